// The board: a canvas that paints, under transparent buttons that take the input.

import { dots } from "../games/dots/drawer";
import type { Drawer, Picture } from "../games/drawer";
import { maxit } from "../games/maxit/drawer";
import type { Scene } from "../mode";
import { h, setAttributes } from "../ui/dom";
import { GAME_TITLES } from "../words";
import { Buttons, moveOf } from "./buttons";
import { Swatches } from "./palette";
import { Pen } from "./pen";
import { listenToPointer } from "./pointer";
import { Viewport } from "./viewport";

const DRAWERS = { maxit, "maxit-classic": maxit, dots };
const ANIMATION_MS = 240;
/** Phones refuse a canvas much larger than this on a side. */
const LARGEST_CANVAS = 4096;
const KEYS =
  "Arrow keys move and Enter plays. S reads the score, L the last move, M the legal moves. T types a move.";

export class Board {
  readonly #canvas = h("canvas", { "aria-hidden": "true" });
  readonly #buttons = new Buttons();
  readonly #swatches = new Swatches(() => this.#paintSoon());
  readonly #sheet = h(
    "div",
    // As an application, the board gets the arrow keys that a screen reader would keep for itself.
    { class: "sheet", role: "application", "aria-describedby": "keys" },
    this.#canvas,
    this.#buttons.element,
    this.#swatches.element,
    h("p", { id: "keys", hidden: true }, KEYS),
  );
  readonly #viewport = new Viewport(this.#sheet, () => this.#paint());
  readonly element = this.#viewport.element;
  #drawer: Drawer = maxit;
  #picture: Picture | undefined;
  #movedAt = -Infinity;
  #frame = 0;

  constructor(choose: (move: string) => void) {
    listenToPointer(this.#sheet, {
      current: () => this.#picture && { drawer: this.#drawer, view: this.#picture.view },
      preview: (pointed, drag) => this.#preview(pointed, drag),
      choose,
    });
    this.#sheet.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible"))
        this.#preview(moveOf(target));
    });
    this.#sheet.addEventListener("focusout", () => this.#preview(undefined));
  }

  /** Width over height. */
  get aspect(): number {
    if (!this.#picture) return 1;
    const { width, height } = this.#drawer.extent(this.#picture.view);
    return width / height;
  }

  connect(signal: AbortSignal): void {
    this.#viewport.connect(signal);
    this.#watchResolution(signal);
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
  }

  show({ view, names, playable, marks = {} }: Scene, isTyping: boolean): void {
    const before = this.#picture;
    const last = view.plies.at(-1)?.move;
    const isNextMove = view.record === `${before?.view.record} ${last}`;
    if (isNextMove && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.#movedAt = performance.now();

    const legal = new Set(view.legalMoves);
    this.#drawer = DRAWERS[view.kind];
    this.#picture = {
      view,
      names,
      legal,
      playable,
      marks,
      labelled: isTyping || marks.coordinates === true,
      pointed: before?.pointed,
      drag: before?.drag,
      progress: 1,
    };
    setAttributes(this.#sheet, {
      "aria-label": `${GAME_TITLES[view.kind]} board, ${view.width} by ${view.height}`,
      "data-kind": view.kind,
    });
    this.#buttons.show(this.#drawer, this.#picture);

    const { width, height } = this.#drawer.extent(view);
    this.#viewport.hold(width, height, this.#drawer.fingerSize);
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
    // Setting the size also wipes the canvas.
    canvas.width = Math.round(clientWidth * ratio);
    canvas.height = Math.round(clientHeight * ratio);
    const extent = this.#drawer.extent(this.#picture.view);
    context.scale(canvas.width / extent.width, canvas.height / extent.height);

    const time = Math.min(1, (performance.now() - this.#movedAt) / ANIMATION_MS);
    this.#drawer.paint(new Pen(context, this.#swatches.read()), {
      ...this.#picture,
      progress: 1 - (1 - time) ** 3,
    });
    if (time < 1) this.#paintSoon();
  }
}
