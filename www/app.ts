// One element's insides: it reads the settings, keeps one mode on stage, and shows its scene.

import type { View } from "#rust";
import { GameReview } from "./analysis/review";
import { Events } from "./events";
import { commentary } from "./games/story";
import { header } from "./header";
import { openLesson } from "./lessons/lessons-dialog";
import { joinRoom, onlineDialog, resumeRoom } from "./online";
import type { LocalGame } from "./play/local-game";
import { greet, openGame } from "./play/opening";
import { SAVED_UNDER, SaveSlot } from "./play/saved";
import { loaded, startOfLink } from "./play/table";
import { Screen } from "./screen/screen";
import { shareDialog } from "./share/share-dialog";
import type { Mode, Routes, Stage } from "./stage/mode";
import type { Action } from "./stage/scene";
import { type Problems, readSettings, type SettingName, type Settings } from "./stage/settings";
import { text } from "./text";
import { keepThinking } from "./thinking/queue";
import type { Dialog } from "./ui/dialogs";
import { h, hasFocus } from "./ui/dom";
import { adoptStyles } from "./ui/styles";

/** A change to one of these opens another game; a change to any other keeps the one on screen. */
const OPENS_A_GAME: SettingName[] = ["game", "seed", "room", "lesson"];

export class App implements Stage {
  settings: Settings;
  mode: Mode;
  readonly storageKey: string;
  readonly routes: Routes = {
    localGame: (record) => this.#openLocalGame(record),
    review: (origin, game, people) => this.enter(new GameReview(this, origin, game, people)),
    share: (game) => this.open(shareDialog(this, game)),
    playOnline: (view) => this.open(onlineDialog(this, view)),
  };
  readonly #host: HTMLElement;
  readonly #screen: Screen;
  readonly #events: Events;
  /** A preview leaves no trace, and joins no room. */
  readonly #isPreview: boolean;
  #home: LocalGame;
  #isConnected = false;

  constructor(host: HTMLElement, root: ShadowRoot, isPreview = false) {
    this.#isPreview = isPreview;
    this.#host = host;
    this.#events = new Events(host);
    this.storageKey = `${location.pathname} ${identify(host)}`;
    this.#screen = new Screen(root, {
      play: (move) => this.mode.play(move),
      press: (key) => this.mode.press?.(key) ?? false,
    });
    const { settings, problems } = readSettings(host);
    this.settings = settings;
    const slot = this.#saveSlot(problems);
    this.mode = this.#home = openGame(this, slot);
    this.#follow(slot);
    this.#report(problems);
  }

  get view(): View | undefined {
    return this.mode.scene().board?.view;
  }

  /** Comes to life until `signal` aborts. */
  connect(signal: AbortSignal): void {
    this.#isConnected = true;
    keepThinking(signal);
    this.#screen.connect(signal);
    signal.addEventListener("abort", () => {
      this.#isConnected = false;
      this.mode.stop();
    });
    this.mode.start();
    this.redraw();
  }

  /** Takes in the attributes that `changed`. */
  reconfigure(changed: SettingName[]): void {
    const before = this.settings;
    const { settings, problems } = readSettings(this.#host);
    this.settings = settings;
    this.#screen.notices.clear();

    const slot = this.#saveSlot(problems);
    if (changed.some((name) => OPENS_A_GAME.includes(name))) {
      this.#home = openGame(this, slot);
      this.#openLocalGame();
      this.#follow(slot);
    } else if (SAVED_UNDER.some((name) => before[name] !== settings[name])) {
      const wasHome = this.mode === this.#home;
      this.#home = openGame(this, slot, this.#home.table.game);
      if (wasHome) this.#openLocalGame();
    }
    this.#report(problems);
    this.redraw();
  }

  redraw(): void {
    const scene = this.mode.scene();
    this.#screen.show(
      scene,
      this.settings,
      header(this, scene.board?.view.kind, this.#home, this.#screen.entry),
    );
  }

  moved(view: View): void {
    const ply = view.plies.at(-1);
    if (!ply) return;
    this.#screen.notices.withdrawOffer();
    const { board } = this.mode.scene();
    if (board) this.announce(commentary(view, board.people, board.playable));
    this.#events.moved(view, ply);
  }

  ended(view: View): void {
    this.#events.ended(view);
  }

  announce(message: string): void {
    this.#screen.announce(message);
  }

  warn(message: string): void {
    this.#screen.notices.warn(message);
  }

  offer(message: string, ...actions: Action[]): void {
    this.#screen.notices.offer(message, actions);
  }

  open(dialog: Dialog): void {
    this.#screen.dialogs.open(dialog);
  }

  close(): void {
    this.#screen.dialogs.close();
  }

  preview(settings: Record<string, string>, signal: AbortSignal): HTMLElement {
    const host = h("div", { ...settings, theme: this.settings.theme, inert: true });
    const app = new App(host, adoptStyles(host.attachShadow({ mode: "closed" })), true);
    app.#screen.connect(signal);
    app.redraw();
    return host;
  }

  enter(mode: Mode): void {
    const { dialogs } = this.#screen;
    const isChosenInDialog = hasFocus(dialogs.element);
    this.close();
    if (mode === this.mode) return;
    if (this.#isConnected) this.#screen.notices.withdrawOffer();
    const before = this.mode;
    before.stop();
    const notice = before.leavingNotice?.(mode);
    if (notice) this.offer(notice, { label: text.screen.goBack(), run: () => this.enter(before) });
    this.mode = mode;
    if (this.#isConnected) mode.start();
    this.redraw();
    if (isChosenInDialog && !dialogs.isOpen) this.#screen.refocus();
  }

  #openLocalGame(record?: string): void {
    if (record !== undefined) this.#home.change({ game: loaded(this.#home.table.game, record) });
    this.enter(this.#home);
  }

  /** A game that stands in for a broken setting has no slot, so that it replaces nothing. */
  #saveSlot(problems: Problems): SaveSlot | undefined {
    const isStandIn = SAVED_UNDER.some((name) => problems.has(name));
    return isStandIn || this.#isPreview ? undefined : new SaveSlot(this);
  }

  /** Goes where the settings lead: to a lesson, to a room, or nowhere. */
  #follow(slot: SaveSlot | undefined): void {
    const { lesson, room } = this.settings;
    if (lesson)
      openLesson(this, lesson, (startOfLink(this.settings) ?? this.#home.table.game).record);
    if (this.#isPreview) return;
    if (room) joinRoom(this, room);
    else resumeRoom(this);
    if (this.mode === this.#home) greet(this, this.#home, slot);
  }

  #report(problems: Problems): void {
    if (problems.size > 0) this.warn([...problems.values()].join(" "));
  }
}

/** The element's `id`, or else its place among its kind, within each shadow root that it is in. */
function identify(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  const name = element.id ? `#${element.id}` : String(place);
  return root instanceof ShadowRoot ? `${identify(root.host)}/${name}` : name;
}
