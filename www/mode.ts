// The seam between what is being done (a game, a review, a lesson) and the screen that shows it.
// A mode describes a scene and the screen draws it, so neither knows the other's insides.

import type { Player, View } from "#rust";
import type { Feature, Settings } from "./settings";
import type { MoveValue } from "./thinking/reports";

/** One value for each player, Player 1's first. */
export type Pair<T> = [T, T];

export function of<T>(pair: Pair<T>, player: Player): T {
  return player === 1 ? pair[0] : pair[1];
}

/** One way of using the board. Exactly one is on the stage at a time. */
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
  farewell?(next: Mode): string | undefined;
  /** Takes a key pressed anywhere in the element but a text field; returns whether it did. */
  press?(key: string): boolean;
}

/** Everything on the screen at one moment. */
export interface Scene {
  view: View;
  /** The players, as a sentence starts with them: "You", "Computer", "Player 1". */
  names: Pair<string>;
  /** A few words under each name. */
  notes: Pair<string>;
  /** Whether the person may move now. */
  playable: boolean;
  /** Whether play has yet to begin, so that it is nobody's turn. */
  isWaiting?: boolean | undefined;
  /** A large line above the status, for the end of a game. */
  headline?: string | undefined;
  /** What just happened, and what to do next. */
  status: string;
  /** Whether the status is bad news. */
  isTrouble?: boolean | undefined;
  /** Small print under the status. */
  aside?: string | undefined;
  actions: Action[];
  marks?: Marks | undefined;
  /** Goes beside or below the board. Keep it the same element, and focus stays inside it. */
  panel?: HTMLElement | undefined;
  /** Like the panel, but after the actions, because it is long. */
  appendix?: HTMLElement | undefined;
}

export interface Action {
  label: string;
  run(): void;
  /** Tells the button from its neighbours when its label changes. */
  id?: string;
  /** The word of the `hide` setting that removes it. */
  feature?: Feature;
  disabled?: boolean;
  primary?: boolean;
}

/** Advice drawn on the board. */
export interface Marks {
  /** Whether to letter and number the grid, because the words name lines by it. */
  coordinates?: boolean;
  /** A move to point out. */
  best?: string | undefined;
  /** Moves that are on the board before the server has stored them. */
  unconfirmed?: string[] | undefined;
  /** What each move leads to. */
  values?: MoveValue[] | undefined;
  chains?: { kind: "chain" | "loop"; boxes: string[] }[] | undefined;
}

/** A sheet that covers the element until it is closed. */
export interface Dialog {
  title: string;
  body: (Node | string)[];
  /** Buttons that stay in view under the body. */
  footer?: HTMLElement[];
  /** Whether closing it would lose work, so that a stray click beside it must not. */
  holdsWork?: boolean;
  onClose?(): void;
}

/** What a mode or a dialog may ask of the element that it is in. */
export interface Stage {
  readonly settings: Settings;
  /** Tells this element's stored data from that of others, on this page and elsewhere. */
  readonly storageKey: string;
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
  /** Shows a remark and what can be done about it, until the next move. */
  offer(text: string, ...actions: Action[]): void;
  open(dialog: Dialog): void;
  close(): void;
  /** A still picture of an element with these settings, which lasts until `signal` aborts. */
  preview(settings: Record<string, string>, signal: AbortSignal): HTMLElement;
  enter(mode: Mode): void;
  /** Goes back to the game on this device, which becomes `record` if one is given. */
  goHome(record?: string): void;
}
