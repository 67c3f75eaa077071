// Places on a board, in the drawers' own units.

/** The side of a square or a box. */
export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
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
