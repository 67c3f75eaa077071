// A mode is one way of using the board: a game, a review, a lesson, a room. The stage holds one
// mode at a time. Modes never import each other: the way to another is one of the stage's routes.

import type { Kind, View } from "#rust";
import type { KeptGame } from "../library/kept-game";
import type { Library } from "../library/library";
import type { ClassAddress } from "../network/classes";
import type { Dialog } from "../ui/dialogs";
import type { FullScreen } from "../ui/full-screen";
import type { Action, Scene } from "./scene";
import type { Settings } from "./settings";
import type { Sounds } from "./sounds";

export interface Mode {
  /** Comes on stage, perhaps not for the first time. */
  start(): void;
  /** Leaves the stage, and leaves no timer, search or connection behind. */
  stop(): void;
  scene(): Scene;
  /** The person's move. Throws the reason if it can't be played, and changes nothing. */
  play(move: string): void;
  undo?(): void;
  redo?(): void;
  restart?(): void;
  /** A remark to show, with a way back, when `next` takes the stage. */
  leavingNotice?(next: Mode): string | undefined;
  /** The mode that this one was opened from, and goes back to. */
  readonly origin?: Mode;
  /** Whether it goes on running while a mode that was opened from it is on stage. */
  readonly runsBehind?: boolean;
  /** Is on stage again, having run behind. */
  resume?(): void;
  /** Whether this person is playing someone elsewhere, so that no solver may be shown in front of it. */
  readonly forbidsHints?: boolean;
  /** Whether someone elsewhere is waiting for this person to move. */
  readonly isAwaitedByOthers?: boolean;
  /** The kept game that it plays. */
  readonly game?: KeptGame;
  /** Takes a key pressed anywhere in the element but a text field; returns whether it did. */
  press?(key: string): boolean;
}

/** What a mode or a dialog may ask of the element that it is in. */
export interface Stage {
  readonly settings: Settings;
  /** Tells this element's stored data from that of others, on this page and elsewhere. */
  readonly storageKey: string;
  readonly routes: Routes;
  /** The mode that is on stage. */
  readonly mode: Mode;
  readonly library: Library;
  readonly sounds: Sounds;
  readonly fullScreen: FullScreen;
  /** Saves a change to the game on stage. Go on with the game that this returns. */
  keep(game: KeptGame): KeptGame;
  /** Shows the current mode's scene again. */
  redraw(): void;
  /** Tells the screen reader and the host page of the last move in `view`, once it is drawn. */
  moved(view: View): void;
  /** Tells the host page of a game that ended without a move, by resignation. */
  ended(view: View): void;
  /** Says something to the screen reader alone. */
  announce(text: string): void;
  /** Shows a problem until it is dismissed. */
  warn(text: string): void;
  withdrawWarning(): void;
  /** Shows a remark and what can be done about it, until the next move. */
  offer(text: string, ...actions: Action[]): void;
  /** Marks a win with confetti and a tune. */
  celebrate(): void;
  open(dialog: Dialog): void;
  close(): void;
  /** A still picture of an element with these settings, which lasts until `signal` aborts. */
  preview(settings: Record<string, string>, signal: AbortSignal): HTMLElement;
  enter(mode: Mode): void;
}

/** The ways from one mode to another, which navigation.ts provides. */
export interface Routes {
  /** Goes back to the last game on this device. */
  localGame(): void;
  /** Keeps `game`, and opens it in the mode that it belongs to: play, a lesson or its room. */
  openGame(game: KeptGame): void;
  review(game: KeptGame): void;
  /** Keeps a game that was set up or opened, and shows it: on the analysis board, if that is allowed. */
  study(game: KeptGame): void;
  chooseGameToOpen(): void;
  /** Lets the position in `view` be changed by hand. */
  setUp(view: View): void;
  share(game: KeptGame): void;
  /** A room starts on a new board like that of `view`, or else from that very position. */
  playOnline(view: View, isFromHere?: boolean): void;
  /** Asks for the name to join a class with. */
  joinClass(address: ClassAddress): void;
  /** Shows the idea of the topic with this id, or if that was seen, its first unsolved lesson. */
  lessonOn(topic: string): void;
  dailyPuzzle(kind: Kind): void;
}
