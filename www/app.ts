// One element's insides. It puts the modes together: it reads the settings, keeps one mode on
// stage, shows its scene, and gives each mode the routes to the others.

import type { View } from "#rust";
import { GameReview } from "./analysis/review";
import { Events } from "./events";
import { commentary } from "./games/story";
import { header } from "./header";
import { identify } from "./host/identity";
import { setTabNews } from "./host/tab";
import { DailySearch } from "./lessons/daily";
import { openTopic } from "./lessons/navigation";
import { Puzzle } from "./lessons/puzzle";
import { openLibrary } from "./library";
import {
  copied,
  gameAfter,
  isPlayed,
  type KeptGame,
  kindOf,
  type Players,
  withMoves,
} from "./library/kept-game";
import type { Library } from "./library/library";
import { passesThrough, visiting, wholeLine } from "./library/move-tree";
import { seatedAt } from "./library/players";
import { isWonHere } from "./library/progress";
import { onlineDialog, openRoom, returnToRoom } from "./online";
import { LINK_SETTINGS, Opening } from "./opening";
import { greet } from "./play/greeting";
import { LocalGame } from "./play/local-game";
import { Screen } from "./screen/screen";
import { shareDialog } from "./share/share-dialog";
import type { Mode, Routes, Stage } from "./stage/mode";
import type { Action, BoardScene } from "./stage/scene";
import {
  DAILY_PUZZLE,
  type Problems,
  playersIn,
  readSettings,
  type SettingName,
  type Settings,
} from "./stage/settings";
import { Sounds, tuneFor } from "./stage/sounds";
import { paragraph, text } from "./text";
import { reason } from "./text/problems";
import { keepThinking } from "./thinking/queue";
import type { Dialog } from "./ui/dialogs";
import { h, hasFocus } from "./ui/dom";
import { FullScreen } from "./ui/full-screen";
import { adoptStyles } from "./ui/styles";

/** A change to one of these opens another game; a change to any other keeps the one on screen. */
const OPENS_A_GAME: SettingName[] = ["game", "seed", "room", "lesson", "view"];

export class App implements Stage {
  settings: Settings;
  mode: Mode;
  readonly storageKey: string;
  readonly library: Library;
  readonly sounds = new Sounds(() => this.settings);
  readonly fullScreen: FullScreen;
  readonly routes: Routes = {
    localGame: () => this.#openGame(this.#opening.localGame()),
    openGame: (game) => this.#openGame(game),
    review: (game) => this.enter(new GameReview(this, this.mode.origin ?? this.mode, game)),
    share: (game) => this.open(shareDialog(this, game)),
    lessonOn: (topic) => openTopic(this, topic),
    dailyPuzzle: (kind) => this.enter(new DailySearch(this, kind)),
    playOnline: (view) => this.open(onlineDialog(this, view)),
  };
  readonly #host: HTMLElement;
  readonly #screen: Screen;
  readonly #events: Events;
  /** A preview leaves no trace, and joins no room. */
  readonly #isPreview: boolean;
  /** Why saves of an earlier release can't be opened, by link. */
  readonly #oldSaveProblems: Map<string, string>;
  #opening: Opening;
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
    const element = isPreview ? "preview" : identify(host);
    this.storageKey = `${location.pathname} ${element}`;
    const opened = openLibrary(element, (message) =>
      // After the game that caused it has opened, which clears older warnings.
      queueMicrotask(() => this.warn(message)),
    );
    this.library = opened.library;
    this.#oldSaveProblems = opened.problems;

    const { settings, problems } = readSettings(host);
    this.settings = settings;
    this.#opening = new Opening(this.library, settings, problems);
    this.mode = new LocalGame(this, this.#opening.firstGame());
    this.#followSettings(problems);
  }

  get board(): BoardScene | undefined {
    return this.mode.scene().board;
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
    this.redraw();
  }

  /** Takes in the attributes that `changed`. */
  reconfigure(changed: SettingName[]): void {
    const before = this.settings;
    const carried = this.#opening.localGame();
    const { settings, problems } = readSettings(this.#host);
    this.settings = settings;
    this.#opening = new Opening(this.library, settings, problems);
    this.#screen.notices.clear();

    if (changed.some((name) => OPENS_A_GAME.includes(name))) this.#followSettings(problems);
    else {
      const isOtherLink = LINK_SETTINGS.some((name) => before[name] !== settings[name]);
      if (isOtherLink) this.#carryOver(carried, playersIn(before));
      this.#report([...problems.values()]);
    }
    this.redraw();
  }

  /** Opens `record` on this device, or throws and changes nothing. */
  load(record: string): void {
    const last = this.#opening.localGame();
    const loaded = gameAfter(record, last, last.seed);
    const line = wholeLine(loaded.moves);
    // A host that sets the record after each move is showing one game, not many.
    const goesOn =
      last.start === loaded.start &&
      !last.earlierRounds &&
      passesThrough(line, wholeLine(last.moves));
    this.#openGame(goesOn ? withMoves(last, visiting(last.moves, line)) : loaded);
  }

  keep(game: KeptGame): KeptGame {
    if (this.#isPreview) return game;
    const kept = this.library.save(game);
    if (kept.id !== game.id) this.#opening.recent.note(kept);
    return kept;
  }

  redraw(): void {
    const scene = this.mode.scene();
    this.#screen.show(scene, this.settings, header(this, this.#opening, scene.board?.view.kind));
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
    this.close();
    if (mode === this.mode) return;
    const [before, after] = [running(this.mode), running(mode)];
    if (this.#isConnected) notices.clear();
    for (const left of before.filter((one) => !after.includes(one))) {
      left.stop();
      const notice = left.leavingNotice?.(mode);
      if (notice)
        this.offer(notice, { label: text.screen.goBack(), run: () => this.#goBackTo(left) });
    }
    this.mode = mode;
    if (this.#isConnected) for (const one of after) if (!before.includes(one)) one.start();
    this.redraw();
    if (this.#isConnected && before.includes(mode)) mode.resume?.();
    if (isChosenInDialog && !dialogs.isOpen) this.#screen.refocus();
  }

  #goBackTo(mode: Mode): void {
    if (mode instanceof LocalGame || mode instanceof Puzzle) this.#openGame(mode.game);
    else this.enter(mode);
  }

  #openGame(game: KeptGame, isAnnounced = true): void {
    if (game.room) {
      returnToRoom(this, game.room);
      return;
    }
    const kept = this.keep(game);
    if (!this.#isPreview) this.#opening.recent.note(kept);
    const mode = kept.lesson ? new Puzzle(this, kept) : new LocalGame(this, kept);
    this.enter(mode);
    if (isAnnounced && mode instanceof LocalGame) mode.announce();
  }

  /** Goes where the settings lead: to a game, a lesson or a room. */
  #followSettings(problems: Problems): void {
    const opening = this.#opening;
    const warnings = [...problems.values()];
    const resumed = opening.recent.game();
    const cause = opening.recent.problem ?? (!resumed && this.#oldSaveProblems.get(opening.link));
    if (cause) warnings.push(text.library.unreadable({ cause }));

    let lesson: KeptGame | undefined;
    try {
      lesson = opening.lesson();
    } catch (error) {
      warnings.push(reason(error));
    }
    const game = lesson ?? resumed ?? opening.firstGame();
    this.#openGame(game, this.#isConnected);
    if (this.#isPreview) return;
    if (this.settings.lesson === DAILY_PUZZLE && !lesson)
      this.routes.dailyPuzzle(kindOf(opening.firstGame()));
    openRoom(this);
    if (this.mode instanceof LocalGame) greet(this, game, game === resumed);
    this.#report(warnings);
  }

  /** Other players go on from the same position, unless they have a game of their own here. */
  #carryOver(game: KeptGame, before: Players): void {
    const own = this.#opening.recent.game();
    const players = playersIn(this.settings);
    const isSame = (key: keyof Players) =>
      JSON.stringify(before[key]) === JSON.stringify(players[key]);
    const withNewPlayers = { ...copied(game), ...seatedAt(kindOf(game), players) };
    const next = isSame("seats")
      ? { ...game, time: players.time, names: (isSame("names") ? game : withNewPlayers).names }
      : own && isPlayed(own)
        ? own
        : withNewPlayers;
    if (this.mode instanceof LocalGame) this.#openGame(next, false);
    else this.#opening.recent.note(this.keep(next));
  }

  #report(warnings: string[]): void {
    if (warnings.length > 0) this.warn(paragraph(...warnings));
  }
}

/** The modes that run while `mode` is on stage. */
function running(mode: Mode): Mode[] {
  return mode.origin?.runsBehind ? [mode.origin, mode] : [mode];
}
