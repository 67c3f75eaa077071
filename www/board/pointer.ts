// Turns taps, clicks and drags on the board into moves. A press is judged by its coordinates and
// not by its target, which a phone's browser shifts to the nearest button.

import { distance, type Point } from "../drawing/geometry";
import type { Picture } from "../games/drawer";
import { moveOf } from "./buttons";
import { handleAt, moveAt, moveDragged, SHORTEST_DRAG, type Surface } from "./places";
import { canScroll } from "./scrolling";

export interface Pointing {
  /** What is on the board now. */
  current(): (Surface & { playable: boolean }) | undefined;
  preview(pointed: string | undefined, drag?: Picture["drag"]): void;
  choose(move: string): void;
}

interface Press {
  /** The board as the person saw it when they pressed. */
  surface: Surface;
  /** Where on the screen, in pixels. */
  pixel: Point;
  /** Where on the board, in the drawer's units. */
  point: Point;
  time: number;
  /** What it plays if it turns out to be a tap. */
  move: string | undefined;
  /** The handle that it took hold of. */
  handle: Point | undefined;
  isDrag: boolean;
}

/** A hand that moves fewer pixels than this is holding still. */
const STILL = 8;
/** A finger that rests this long on a handle means to drag, even where it could scroll. */
const REST_MS = 200;
const DOUBLE_TAP_MS = 500;

export class Pointer {
  readonly #sheet: HTMLElement;
  readonly #board: Pointing;
  #press: Press | undefined;
  /** What the click that follows a release plays, which may be nothing. */
  #released: { move: string | undefined } | undefined;
  #lastTap: Press | undefined;

  constructor(sheet: HTMLElement, board: Pointing) {
    this.#sheet = sheet;
    this.#board = board;
    sheet.addEventListener("pointerdown", (event) => this.#onDown(event));
    sheet.addEventListener("pointermove", (event) => this.#onMove(event));
    sheet.addEventListener("pointerup", (event) => this.#onUp(event));
    sheet.addEventListener("pointercancel", () => this.#endPress());
    sheet.addEventListener("pointerleave", () => this.#endPress());
    sheet.addEventListener("click", (event) => this.#onClick(event));
    const keepFromScrolling = (event: TouchEvent): void => {
      if (this.#press?.isDrag && event.cancelable) event.preventDefault();
    };
    sheet.addEventListener("touchmove", keepFromScrolling, { passive: false });
  }

  #onDown(event: PointerEvent): void {
    // A second finger ends what the first began.
    this.#endPress();
    this.#released = undefined;
    const surface = this.#board.current();
    if (!surface || !event.isPrimary || event.button !== 0) return;
    const point = this.#locate(event, surface);
    this.#press = {
      surface,
      pixel: pixelOf(event),
      point,
      time: event.timeStamp,
      move: moveAt(surface, point),
      handle: surface.playable ? handleAt(surface, point) : undefined,
      isDrag: false,
    };
  }

  #onMove(event: PointerEvent): void {
    const press = this.#press;
    const surface = this.#board.current();
    if (!surface) return;
    const to = this.#locate(event, surface);
    if (press?.handle && !press.isDrag && !isStill(press, event)) {
      if (this.#isScrolling(press, event)) press.handle = undefined;
      else press.isDrag = true;
    }
    if (press?.handle && press.isDrag)
      this.#board.preview(moveDragged(surface, press.handle, to), { from: press.handle, to });
    else if (event.pointerType !== "touch") this.#board.preview(moveAt(surface, to));
  }

  #onUp(event: PointerEvent): void {
    const press = this.#press;
    this.#released = { move: undefined };
    if (press?.isDrag) this.#endPress();
    this.#press = undefined;
    if (!press || press.surface.view.record !== this.#board.current()?.view.record) return;

    const to = this.#locate(event, press.surface);
    if (press.handle && press.isDrag) {
      const move = moveDragged(press.surface, press.handle, to);
      if (move && distance(press.point, to) >= SHORTEST_DRAG) this.#board.choose(move);
    } else if (isStill(press, event) || moveAt(press.surface, to) === press.move) {
      if (!this.#isSlipOfDoubleTap(press)) this.#released = { move: press.move };
      if (this.#released.move) this.#lastTap = press;
    }
  }

  /** Enter, Space and screen readers arrive here too, as clicks on a button with no press. */
  #onClick(event: MouseEvent): void {
    const released = event.detail > 0 ? this.#released : undefined;
    this.#released = undefined;
    const move = released ? released.move : moveOf(event.target);
    if (move) this.#board.choose(move);
  }

  #endPress(): void {
    this.#press = undefined;
    this.#board.preview(undefined);
  }

  /** Whether a finger that has just begun to move means to scroll the page or a zoomed board. */
  #isScrolling({ pixel, time }: Press, event: PointerEvent): boolean {
    if (event.pointerType === "mouse" || event.timeStamp - time >= REST_MS) return false;
    const isAcross = Math.abs(event.clientX - pixel.x) > Math.abs(event.clientY - pixel.y);
    return canScroll(this.#sheet, isAcross ? "x" : "y");
  }

  /** The second tap of a pair can land on another move, if the first was close to the border. */
  #isSlipOfDoubleTap({ pixel, time, move }: Press): boolean {
    const last = this.#lastTap;
    if (!last || move === last.move) return false;
    return time - last.time < DOUBLE_TAP_MS && distance(pixel, last.pixel) < STILL;
  }

  #locate(event: MouseEvent, { drawer, view }: Surface): Point {
    const box = this.#sheet.getBoundingClientRect();
    const scale = drawer.extent(view).width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }
}

function pixelOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function isStill(press: Press, event: MouseEvent): boolean {
  return distance(press.pixel, pixelOf(event)) < STILL;
}
