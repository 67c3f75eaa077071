// Which move a place on the board means, or a drag from one place to another.

import type { View } from "#rust";
import { distance, type Point, UNIT } from "../drawing/geometry";
import type { Drawer } from "../games/drawer";

export interface Surface {
  drawer: Drawer;
  view: View;
}

/** A shorter drag could run between the edges of two handles, and mean neither. */
export const SHORTEST_DRAG = 0.5 * UNIT;
/** How far from a handle a drag may start or end. Below half a unit, only one is in reach. */
const REACH = 0.4 * UNIT;

export function moveAt({ drawer, view }: Surface, point: Point): string | undefined {
  const { width, height } = drawer.extent(view);
  const isOnBoard = point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
  return isOnBoard ? drawer.spotNear(view, point)?.name : undefined;
}

export function handleAt({ drawer, view }: Surface, point: Point): Point | undefined {
  return drawer.handles(view).find((handle) => distance(handle, point) <= REACH);
}

/** The move between `handle` and its neighbour at `to`, if there is one. */
export function moveDragged(surface: Surface, handle: Point, to: Point): string | undefined {
  const end = handleAt(surface, to);
  if (!end || distance(handle, end) !== UNIT) return undefined;
  return moveAt(surface, { x: (handle.x + end.x) / 2, y: (handle.y + end.y) / 2 });
}
