// The board: a canvas that paints, under transparent buttons that take the input.

import type { View } from "#rust";
import { Pen } from "../drawing/pen";
import { Swatches } from "../drawing/swatches";
import { GAMES } from "../games";
import type { Picture } from "../games/drawer";
import { isOneMoveOn } from "../games/story";
import type { BoardScene } from "../stage/scene";
import { text } from "../text";
import { h, setAttributes } from "../ui/dom";
import { Buttons, moveOf } from "./buttons";
import { Pointer } from "./pointer";
import { Viewport } from "./viewport";

const ANIMATION_MS = 240;
/** Phones refuse a canvas much larger than this on a side. */
const LARGEST_CANVAS = 4096;

/** Width over height. */
export function aspectOf(view: View): number {
  const { width, height } = GAMES[view.kind].drawer.extent(view);
  return width / height;
}

export class Board {
  readonly #canvas = h("canvas", { "aria-hidden": "true" });
  readonly #buttons = new Buttons();
  readonly #swatches = new Swatches(() => this.#paintSoon());
  readonly #sheet = h(
    "div",
    { class: "sheet" },
    this.#canvas,
    this.#buttons.element,
    this.#swatches.element,
    h("p", { id: "keys", hidden: true }, text.board.keys()),
  );
  readonly #viewport = new Viewport(this.#sheet, () => this.#paint());
  readonly element = this.#viewport.element;
  #picture: Picture | undefined;
  #movedAt = -Infinity;
  #frame = 0;

  constructor(choose: (move: string) => void) {
    new Pointer(this.#sheet, {
      current: () =>
        this.#picture && {
          drawer: GAMES[this.#picture.view.kind].drawer,
          view: this.#picture.view,
          playable: this.#picture.playable,
        },
      preview: (pointed, drag) => this.#preview(pointed, drag),
      choose,
    });
    this.#sheet.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible"))
        this.#preview(moveOf(target));
    });
    this.#sheet.addEventListener("focusout", () => this.#preview(undefined));
  }

  connect(signal: AbortSignal): void {
    this.#viewport.connect(signal);
    this.#watchResolution(signal);
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
  }

  /** `chosen` is a move that waits to be confirmed. */
  show(scene: BoardScene, isTyping: boolean, chosen: string | undefined): void {
    const { view, people, playable, marks = {} } = scene;
    const before = this.#picture;
    const last = view.plies.at(-1)?.move;
    const isNextMove = before && isOneMoveOn(before.view, view);
    if (isNextMove && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.#movedAt = performance.now();

    const legal = new Set(view.legalMoves);
    const { drawer, title } = GAMES[view.kind];
    this.#picture = {
      view,
      people,
      legal,
      playable,
      marks,
      labelled: isTyping || chosen !== undefined || marks.coordinates === true,
      chosen,
      pointed: before?.pointed,
      drag: before?.drag,
      progress: 1,
    };
    const name = text.board.name({ game: title(), width: view.width, height: view.height });
    setAttributes(this.#buttons.element, { "aria-label": name });
    this.#sheet.style.setProperty("--value-height", `${100 * drawer.valueHeight}%`);
    const { width, height } = drawer.extent(view);
    this.#viewport.hold(width, height, drawer.fingerSize);
    // Last, so that new buttons are laid out only at their final size.
    this.#buttons.show(drawer, this.#picture);

    const news =
      marks.best !== before?.marks.best && marks.best ? marks.best : isNextMove ? last : undefined;
    const newsButton = this.#buttons.buttonFor(news);
    if (newsButton) this.#viewport.reveal(newsButton);
    this.#paintSoon();
  }

  focus(): void {
    this.#buttons.focus();
  }

  press(key: string): boolean {
    return this.#buttons.press(key);
  }

  #preview(pointed: string | undefined, drag?: Picture["drag"]): void {
    if (!this.#picture || (pointed === this.#picture.pointed && drag === this.#picture.drag))
      return;
    this.#picture = { ...this.#picture, pointed, drag: this.#picture.playable ? drag : undefined };
    this.#paintSoon();
  }

  /** Zooming, or a move to another monitor, changes the pixel ratio but perhaps not the size. */
  #watchResolution(signal: AbortSignal): void {
    const onChange = (): void => {
      this.#paintSoon();
      this.#watchResolution(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal,
    });
  }

  #paintSoon(): void {
    cancelAnimationFrame(this.#frame);
    if (this.element.isConnected) this.#frame = requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    const { clientWidth, clientHeight } = this.#sheet;
    if (!context || !this.#picture || clientWidth === 0) return;

    const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(clientWidth, clientHeight));
    // Setting the size makes a new canvas, even if it is the same size.
    setAttributes(canvas, {
      width: Math.round(clientWidth * ratio),
      height: Math.round(clientHeight * ratio),
    });
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    const { drawer } = GAMES[this.#picture.view.kind];
    const extent = drawer.extent(this.#picture.view);
    context.scale(canvas.width / extent.width, canvas.height / extent.height);

    const time = Math.min(1, (performance.now() - this.#movedAt) / ANIMATION_MS);
    drawer.paint(new Pen(context, this.#swatches.read()), {
      ...this.#picture,
      progress: 1 - (1 - time) ** 3,
    });
    if (time < 1) this.#paintSoon();
  }
}
