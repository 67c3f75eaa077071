// Turns taps, clicks and drags on the board into moves.

import type { View } from "#rust";
import { distance, nearest, type Point, UNIT } from "../drawing/geometry";
import type { Drawer, Picture } from "../games/drawer";
import { moveOf } from "./buttons";

export interface Pointing {
  /** What is on the board now. */
  current(): { drawer: Drawer; view: View } | undefined;
  preview(pointed: string | undefined, drag?: Picture["drag"]): void;
  choose(move: string): void;
}

/** Below this length a drag is a tap by an unsteady hand; from it on, it can mean a line. */
const SHORTEST_DRAG = 0.5 * UNIT;
/** How far from the other dot a drag may end. */
const SLACK = 0.5 * UNIT;

export function listenToPointer(sheet: HTMLElement, board: Pointing): void {
  let dragStart: Point | undefined;
  let hasDragged = false;

  const locate = (event: MouseEvent): Point => {
    const current = board.current();
    const box = sheet.getBoundingClientRect();
    const scale = current ? current.drawer.extent(current.view).width / box.width : 1;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  const moveNear = (point: Point): string | undefined => {
    const current = board.current();
    return current?.drawer.spotNear(current.view, point)?.name;
  };
  const handleNear = (point: Point): Point | undefined => {
    const current = board.current();
    return nearest(current?.drawer.handles(current.view) ?? [], (handle) =>
      distance(handle, point),
    );
  };
  const moveDragged = (from: Point, to: Point): string | undefined => {
    const end = handleNear(to);
    if (!end || distance(from, end) !== UNIT || distance(end, to) > SLACK) return undefined;
    return moveNear({ x: (from.x + end.x) / 2, y: (from.y + end.y) / 2 });
  };
  const endDrag = (): void => {
    dragStart = undefined;
    board.preview(undefined);
  };

  sheet.addEventListener("pointerdown", (event) => {
    hasDragged = false;
    const isOnHandle = event.target instanceof Element && event.target.matches(".handle");
    if (!isOnHandle || event.button !== 0) return;
    dragStart = handleNear(locate(event));
    event.target.setPointerCapture(event.pointerId);
  });

  sheet.addEventListener("pointermove", (event) => {
    const to = locate(event);
    if (dragStart) {
      hasDragged ||= distance(dragStart, to) >= SHORTEST_DRAG;
      board.preview(moveDragged(dragStart, to), { from: dragStart, to });
    } else if (event.pointerType !== "touch") {
      board.preview(moveOf(event.target) ?? moveNear(to));
    }
  });

  sheet.addEventListener("pointerup", (event) => {
    if (!dragStart) return;
    const move = hasDragged ? moveDragged(dragStart, locate(event)) : undefined;
    endDrag();
    if (move) board.choose(move);
  });
  sheet.addEventListener("pointercancel", endDrag);
  sheet.addEventListener("pointerleave", endDrag);

  // Enter, Space and screen readers arrive here too, as clicks on a button.
  sheet.addEventListener("click", (event) => {
    const move = moveOf(event.target) ?? (hasDragged ? undefined : moveNear(locate(event)));
    if (move) board.choose(move);
  });
}
