/** One seat of a game. */
export interface PlayerState {
  /** As on the player's card. */
  name: string;
  score: number;
  toMove: boolean;
}

/** The `detail` of a `gameover` event. */
export interface GameOverDetail {
  record: string;
  scores: [number, number];
  /** Only after the second round of a fair match. Players are numbered as in that round. */
  match?: { totals: [number, number]; winner: 1 | 2 | "draw" };
  /** Only with three or four players, when `scores` and `player` read the record as for two. */
  players?: PlayerState[];
}

/** The `detail` of a `move` event. */
export interface MoveDetail extends GameOverDetail {
  move: string;
  player: 1 | 2;
  /** Only with three or four players: who moved, counted from 1. */
  seat?: number;
}

export interface GridPlayEventMap extends HTMLElementEventMap {
  move: CustomEvent<MoveDetail>;
  gameover: CustomEvent<GameOverDetail>;
}

/** The `<grid-play>` element. */
export interface GridPlayElement extends HTMLElement {
  /** Resolves when the game is on screen and takes moves. Rejects where wasm is forbidden. */
  readonly ready: Promise<void>;
  /** The whole game. Setting a bad record throws and changes nothing. */
  record: string;
  readonly scores: [number, number];
  /** `null` when the game is over. */
  readonly turn: 1 | 2 | null;
  /** One for each seat. With three or four, `scores` and `turn` read the record as for two. */
  readonly players: PlayerState[];
  /** In reading order. */
  readonly legalMoves: string[];
  /** The games kept in this browser, last played first. Each record has the moves of Redo too. */
  readonly games: { record: string }[];
  /** Plays as the person would. An illegal move throws and changes nothing. */
  play(move: string): void;
  undo(): void;
  redo(): void;
  /** The hand-in word of the open assignment, or else of the game on screen. */
  handIn(name: string): string;
  /** Starts again on the same board. */
  restart(): void;

  addEventListener<Type extends keyof GridPlayEventMap>(
    type: Type,
    listener: (this: GridPlayElement, event: GridPlayEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-play": GridPlayElement;
  }
}
