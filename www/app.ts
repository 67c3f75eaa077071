// One element's insides: the stage. It reads the settings, keeps one mode running, shows its scene,
// and tells of its moves. navigation.ts decides which mode that is.

import type { View } from "#rust";
import { Classroom } from "./class";
import { Events } from "./events";
import { commentary } from "./games/story";
import { header } from "./header";
import { identify } from "./host/identity";
import { opensAGame, type SettingName } from "./host/setting-names";
import { adoptStyles } from "./host/styles";
import { setTabNews } from "./host/tab";
import { openLibrary } from "./library";
import { type KeptGame, recordsOf } from "./library/kept-game";
import type { Library } from "./library/library";
import { isWonHere } from "./library/progress";
import { Navigation } from "./navigation";
import { LINK_SETTINGS } from "./opening";
import { LocalGame } from "./play/local-game";
import { settingsDialog } from "./play/settings-dialog";
import { type PublicState, publicState } from "./public-state";
import { Screen } from "./screen/screen";
import type { Mode, Stage } from "./stage/mode";
import type { Action, BoardScene, Scene } from "./stage/scene";
import { type Problems, readSettings, type Settings } from "./stage/settings";
import { Sounds, tuneFor } from "./stage/sounds";
import { LANGUAGE, paragraph, text } from "./text";
import { reason } from "./text/problems";
import { keepThinking } from "./thinking/queue";
import type { Dialog } from "./ui/dialogs";
import { h, hasFocus } from "./ui/dom";
import { FullScreen } from "./ui/full-screen";
import { gameHandInDialog } from "./widgets/hand-in-dialog";
import { LANGUAGE_LIST } from "./widgets/language-list";

export class App implements Stage {
  settings: Settings;
  mode: Mode;
  routes: Navigation;
  readonly language = LANGUAGE;
  readonly storageKey: string;
  readonly library: Library;
  readonly sounds = new Sounds(() => this.settings);
  readonly fullScreen: FullScreen;
  readonly #host: HTMLElement;
  readonly #screen: Screen;
  readonly #events: Events;
  readonly #isPreview: boolean;
  /** Why saves of an earlier release can't be opened, by link. */
  readonly #oldSaveProblems: Map<string, string>;
  #isConnected = false;

  constructor(host: HTMLElement, root: ShadowRoot, isPreview = false) {
    this.#isPreview = isPreview;
    this.#host = host;
    this.fullScreen = new FullScreen(host);
    this.#events = new Events(host);
    this.#screen = new Screen(root, {
      play: (move) => this.mode.play(move),
      press: (key) => this.mode.press?.(key) ?? false,
    });
    const element = isPreview ? { path: location.pathname, name: "preview" } : identify(host);
    this.storageKey = `${element.path} ${element.name}`;
    const opened = openLibrary(element, (message) =>
      // After the game that caused it has opened, which clears older warnings.
      queueMicrotask(() => this.warn(message)),
    );
    this.library = opened.library;
    this.#oldSaveProblems = opened.problems;

    const { settings, problems } = readSettings(host);
    this.settings = settings;
    this.routes = new Navigation(this, new Classroom(this), problems, isPreview);
    this.mode = new LocalGame(this, this.routes.opening.firstGame());
    this.#followSettings(problems);
  }

  get board(): BoardScene | undefined {
    return this.mode.scene().board;
  }

  get state(): PublicState | undefined {
    const { board } = this;
    return board && publicState(board.view, board.people);
  }

  get keptRecords(): string[] {
    return this.library.list().flatMap(recordsOf);
  }

  /** Comes to life until `signal` aborts. */
  connect(signal: AbortSignal): void {
    this.#isConnected = true;
    keepThinking(signal);
    this.sounds.connect(this.#host, signal);
    this.#screen.connect(signal);
    signal.addEventListener("abort", () => {
      this.#isConnected = false;
      for (const mode of running(this.mode)) mode.stop();
    });
    for (const mode of running(this.mode)) mode.start();
    this.routes.classroom.connect(signal);
    this.redraw();
  }

  /** Has replaced `last`, an app in another language, in which the keyboard was on `focused`. */
  takeOver(last: App, focused: Element | null): void {
    last.close();
    last.routes.homework?.close();
    this.sounds.takeOver(last.sounds);
    // The player never left, and needs no welcome back.
    this.#screen.notices.withdrawOffer();
    if (focused?.id === LANGUAGE_LIST) {
      // The dialog gives the focus back to the button that had it.
      this.#screen.focusOnSettings();
      this.open(settingsDialog(this));
      this.#screen.dialogs.element.querySelector<HTMLElement>(`#${LANGUAGE_LIST}`)?.focus();
    } else if (focused) this.#screen.refocus();
  }

  /** Opens a record that was set too early to be refused with an error. */
  loadOrWarn(record: string): void {
    try {
      this.routes.load(record);
    } catch (error) {
      this.warn(text.settings.unusableRecord({ cause: reason(error) }));
    }
  }

  /** Takes in the attributes that `changed`. */
  reconfigure(changed: SettingName[]): void {
    const before = this.settings;
    const last = this.routes.opening.localGame();
    const { settings, problems } = readSettings(this.#host);
    this.settings = settings;
    this.routes.homework?.close();
    this.routes = new Navigation(this, this.routes.classroom, problems, this.#isPreview);
    this.#screen.notices.clear();

    if (opensAGame(changed)) this.#followSettings(problems);
    else {
      if (LINK_SETTINGS.some((name) => before[name] !== settings[name]))
        this.routes.carryOver(last, before);
      this.#report(problems);
    }
    this.redraw();
  }

  keep(game: KeptGame): KeptGame {
    return this.routes.keep(game);
  }

  redraw(): void {
    // `connect` draws, once the screen knows its shape. Sooner, it would all be laid out twice.
    if (!this.#isConnected && !this.#isPreview) return;
    const scene = this.#withHandIn(this.mode.scene());
    this.#screen.show(scene, this.settings, header(this, this.routes, scene.board?.view.kind));
    if (this.#isPreview) return;
    const isAwaited = running(this.mode).some((mode) => mode.isAwaitedByOthers);
    setTabNews(isAwaited ? text.screen.yourTurnTitle() : undefined);
  }

  moved(view: View): void {
    const ply = view.plies.at(-1);
    if (!ply) return;
    this.#screen.notices.withdrawOffer();
    const { board } = this.mode.scene();
    const result = board?.view.record === view.record ? board.result : undefined;
    if (board) this.announce(commentary(view, board.people, board.playable, result));
    if (result && this.mode.game && isWonHere(this.mode.game)) this.celebrate();
    this.sounds.play(tuneFor(view, result, board?.people));
    this.#events.moved(view, ply, board?.people ?? [], result);
  }

  ended(view: View): void {
    const { board } = this.mode.scene();
    this.sounds.play(tuneFor(view, board?.result, board?.people));
    this.#events.ended(view);
  }

  announce(message: string): void {
    this.#screen.announce(message);
  }

  warn(message: string): void {
    this.#screen.notices.warn(message);
  }

  withdrawWarning(): void {
    this.#screen.notices.withdrawWarning();
  }

  offer(message: string, ...actions: Action[]): void {
    this.#screen.notices.offer(message, actions);
  }

  celebrate(): void {
    this.#screen.celebrate();
    this.sounds.play("win");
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
    const { dialogs, notices } = this.#screen;
    const isChosenInDialog = hasFocus(dialogs.element);
    // A room opens again after each choice of a language, and the player may not have finished choosing.
    if (!dialogs.element.querySelector(`#${LANGUAGE_LIST}:focus`)) this.close();
    if (mode === this.mode) return;
    const [before, after] = [running(this.mode), running(mode)];
    if (this.#isConnected) notices.clear();
    for (const left of before.filter((one) => !after.includes(one))) {
      left.stop();
      const notice = left.leavingNotice?.(mode);
      if (notice)
        this.offer(notice, { label: text.screen.goBack(), run: () => this.routes.goBackTo(left) });
    }
    this.mode = mode;
    if (this.#isConnected) for (const one of after) if (!before.includes(one)) one.start();
    this.redraw();
    if (this.#isConnected && before.includes(mode)) mode.resume?.();
    if (isChosenInDialog && !dialogs.isOpen) this.#screen.refocus();
  }

  /** Whatever mode a game ends in, it can be handed in. A task has the button all along, and a class needs none. */
  #withHandIn(scene: Scene): Scene {
    const { game } = this.mode;
    if (!game || game.task || game.room?.class || !scene.board?.result) return scene;
    const handIn: Action = {
      label: text.widgets.handIn.open(),
      look: "link",
      run: () => this.open(gameHandInDialog(game)),
    };
    return { ...scene, nextSteps: [...(scene.nextSteps ?? []), handIn] };
  }

  #followSettings(problems: Problems): void {
    const warnings = this.routes.followSettings(this.#oldSaveProblems, this.#isConnected);
    this.#report(problems, ...warnings);
  }

  #report(problems: Problems, ...others: string[]): void {
    const warnings = [...Array.from(problems.values(), ({ message }) => message), ...others];
    if (warnings.length > 0) this.warn(paragraph(...warnings));
  }
}

/** The modes that run while `mode` is on stage. */
function running(mode: Mode): Mode[] {
  return mode.origin?.runsBehind ? [mode.origin, mode] : [mode];
}
