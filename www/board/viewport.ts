// Sizes the board to its space, and lets one that is too fine for a finger be zoomed and scrolled.

import { UNIT } from "../drawing/geometry";
import { text } from "../text";

import { button, disabledIf, h, setAttributes } from "../ui/dom";

/** A tiny board is not blown up beyond this many pixels to a square. */
const LARGEST_SQUARE = 190;
const ZOOM_STEP = 1.6;

export class Viewport {
  readonly #sheet: HTMLElement;
  readonly #scroller: HTMLElement;
  readonly #space: HTMLElement;
  readonly #zoomOut = button("−", () => this.#zoomBy(-1), { "aria-label": text.board.zoomOut() });
  readonly #zoomIn = button("+", () => this.#zoomBy(1), { "aria-label": text.board.zoomIn() });
  readonly #tools = h("div", { class: "zoom", hidden: true }, this.#zoomOut, this.#zoomIn);
  readonly element: HTMLElement;
  readonly #onResize: () => void;
  #board = { width: 1, height: 1, fingerSize: 0 };
  #steps = 0;

  constructor(sheet: HTMLElement, onResize: () => void) {
    this.#sheet = sheet;
    this.#onResize = onResize;
    this.#scroller = h("div", { class: "scroller" }, sheet);
    this.#space = h("div", { class: "space" }, this.#scroller);
    this.element = h("div", { class: "board" }, this.#space, this.#tools);
  }

  connect(signal: AbortSignal): void {
    const observer = new ResizeObserver(() => this.#resize());
    // The tools take room from the board, so it is the whole that is watched.
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Makes room for a board of this extent. */
  hold(width: number, height: number, fingerSize: number): void {
    if (width === this.#board.width && height === this.#board.height) return;
    this.#board = { width, height, fingerSize };
    this.#steps = 0;
    // In pixels it would change with the size, and every button's style would be worked out again.
    this.#sheet.style.setProperty("--square", `${(100 * UNIT) / width}cqw`);
    this.#fit();
  }

  /** Scrolls the board, and never the page, until `target` is in view. */
  reveal(target: HTMLElement): void {
    if (this.#steps === 0) return;
    const space = this.#scroller.getBoundingClientRect();
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (left >= space.left && right <= space.right && top >= space.top && bottom <= space.bottom)
      return;
    this.#scroller.scrollBy(
      (left + right - space.left - space.right) / 2,
      (top + bottom - space.top - space.bottom) / 2,
    );
  }

  #fit(): void {
    const { width, height, fingerSize } = this.#board;
    const scaleIn = (space: HTMLElement): number =>
      Math.min(space.clientWidth / width, space.clientHeight / height, LARGEST_SQUARE / UNIT);
    this.#tools.hidden = scaleIn(this.element) * UNIT >= fingerSize;
    if (this.#tools.hidden) this.#steps = 0;

    const scale = scaleIn(this.#space) * ZOOM_STEP ** this.#steps;
    this.#sheet.style.width = `${Math.floor(width * scale)}px`;
    this.#sheet.style.height = `${Math.floor(height * scale)}px`;
    setAttributes(this.#scroller, { "data-zoomed": this.#steps > 0 });
    setAttributes(this.#zoomOut, disabledIf(this.#steps === 0));
    setAttributes(this.#zoomIn, disabledIf(scale * UNIT >= 1.2 * fingerSize));
  }

  #resize(): void {
    const before = this.#sheet.style.cssText;
    this.#fit();
    if (this.#sheet.style.cssText !== before) this.#onResize();
  }

  #zoomBy(steps: 1 | -1): void {
    if ((steps > 0 ? this.#zoomIn : this.#zoomOut).getAttribute("aria-disabled") === "true") return;
    const scroller = this.#scroller;
    const x = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    const y = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    this.#steps += steps;
    this.#resize();
    // What was in the middle stays there.
    scroller.scrollTo(
      x * scroller.scrollWidth - scroller.clientWidth / 2,
      y * scroller.scrollHeight - scroller.clientHeight / 2,
    );
  }
}
