// How a game looks on the board. A drawer knows where things go and how they look, and no rule.
// It works in its own units, a hundred to a square or box, which the board scales to fit.

import type { MoveValue, Spot, View } from "#rust";
import type { Point } from "../drawing/geometry";
import type { Pen } from "../drawing/pen";
import type { Person } from "./players";

export interface Drawer<V extends View = View> {
  /** The side of a spot's button. */
  readonly target: number;
  /** The fewest pixels to a square or box that suit a finger. */
  readonly fingerSize: number;
  /** How far down a spot's button its value goes, from 0 to 1. */
  readonly valueHeight: number;
  extent(view: V): { width: number; height: number };
  centre(spot: Point): Point;
  /** The spot that a tap at `point` means, if any. */
  spotNear(view: V, point: Point): Spot | undefined;
  /** The places that a move can be dragged from and to. */
  handles(view: V): Point[];
  /** A button's name: the spot's place, value and state. */
  describe(spot: Spot, picture: Picture<V>): string;
  /** The spots whose descriptions may have changed, where `after` is one move on from `before`. */
  changedSpots(before: V, after: V): Spot[];
  paint(pen: Pen, picture: Picture<V>): void;
}

export interface Picture<V extends View = View> {
  view: V;
  people: Person[];
  legal: Set<string>;
  playable: boolean;
  marks: Marks;
  /** Whether moves are being named, so that the board needs its letters and numbers. */
  labelled: boolean;
  /** The move that waits to be confirmed. */
  chosen: string | undefined;
  /** The move under the pointer or the keyboard's focus. */
  pointed: string | undefined;
  /** A drag in progress. */
  drag: { from: Point; to: Point } | undefined;
  /** How far the last move's animation has come, from 0 to 1. */
  progress: number;
}

/** Advice drawn on the board. */
export interface Marks {
  /** Whether to letter and number the grid, because the words name moves by it. */
  coordinates?: boolean;
  /** A move to point out. */
  best?: string | undefined;
  /** A move that was a mistake. */
  wrong?: string | undefined;
  /** The places that a mistake gives away. */
  lost?: string[] | undefined;
  /** Moves that are on the board before the server has stored them. */
  unconfirmed?: string[] | undefined;
  /** Places that are taken, and that a tap frees again. */
  removable?: string[];
  /** What each move leads to. */
  values?: MoveValue[] | undefined;
  /** Whether to draw the game's own overlay. */
  overlay?: boolean;
}
