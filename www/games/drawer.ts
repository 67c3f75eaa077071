// What the board asks of each game. A drawer knows where things go and how they look, and no rule.
// It works in its own units, a hundred to a square or box, which the board scales to fit.

import type { Spot, View } from "#rust";
import type { Pen } from "../board/pen";
import type { Marks, Pair } from "../mode";

export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Drawer {
  /** The side of a spot's button. */
  readonly target: number;
  /** The fewest pixels to a square or box that suit a finger. */
  readonly fingerSize: number;
  extent(view: View): { width: number; height: number };
  centre(spot: Point): Point;
  /** The spot that a tap between the buttons means, if any. */
  spotNear(view: View, point: Point): Spot | undefined;
  /** The places that a move can be dragged from and to. */
  handles(view: View): Point[];
  /** A button's name: the spot's place, value and state. */
  describe(spot: Spot, picture: Picture): string;
  paint(pen: Pen, picture: Picture): void;
}

export interface Picture {
  view: View;
  names: Pair<string>;
  legal: Set<string>;
  playable: boolean;
  marks: Marks;
  /** Whether the person is typing, and needs the board's letters and numbers. */
  labelled: boolean;
  /** The move under the pointer or the keyboard's focus. */
  pointed: string | undefined;
  /** A drag in progress. */
  drag: { from: Point; to: Point } | undefined;
  /** How far the last move's animation has come, from 0 to 1. */
  progress: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function nearest<T>(items: T[], distanceTo: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || distanceTo(item) < distanceTo(best) ? item : best),
    undefined,
  );
}
