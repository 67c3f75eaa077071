// Stops a tap or a key that was meant for something that has just gone: the second tap on a
// dialog's button, a tap as a dialog closes itself, or one Enter too many.

import { moveOf } from "../board/buttons";
import { h } from "../ui/dom";

/** As long as the gap in a double tap, and longer than it takes to notice a change. */
const COVER_MS = 500;
/** Enter is one of a run until it has been left alone for this long. */
const KEY_RUN_MS = 1000;

export class StrayInput {
  /** Unseen, it takes the taps on a part of the screen that has just changed. */
  readonly #cover = h("div", { class: "cover", hidden: true });
  readonly #app: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #board: HTMLElement;
  #timer = 0;
  #isPressOffBoard = false;
  /** Where the focus went without being sent, and when that or the last stray key happened. */
  #fallen: { onto: Element | null; time: number } | undefined;

  constructor(root: ShadowRoot, app: HTMLElement, board: HTMLElement) {
    this.#root = root;
    this.#app = app;
    this.#board = board;
    app.append(this.#cover);
    const first = { capture: true };
    app.addEventListener("pointerdown", (event) => this.#onPress(event), first);
    app.addEventListener("click", (event) => this.#beforeClick(event), first);
    app.addEventListener("click", (event) => this.#afterClick(event));
    app.addEventListener("keydown", (event) => this.#onKey(event), first);
    // The focus stays where it is.
    this.#cover.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Covers everything for a moment. If a click closed the dialog, that narrows it again. */
  dialogClosed(): void {
    this.#coverUp("");
    this.focusFell();
  }

  focusFell(): void {
    this.#fallen = { onto: this.#root.activeElement, time: performance.now() };
  }

  #onPress(event: PointerEvent): void {
    this.#isPressOffBoard = !event.composedPath().includes(this.#board);
  }

  /** A finger's click goes to what is under it when it lifts, not when it came down. */
  #beforeClick(event: MouseEvent): void {
    const isOnBoard = event.composedPath().includes(this.#board);
    if (isOnBoard && this.#isPressOffBoard && event.detail > 0) event.stopPropagation();
    this.#isPressOffBoard = false;
  }

  #afterClick(event: MouseEvent): void {
    const { target, detail, clientX, clientY } = event;
    if (target === this.#cover) return;
    this.#cover.hidden = true;
    if (detail === 0 || event.composedPath().includes(this.#board)) return;
    this.#fallen = undefined;
    if (this.#root.elementFromPoint(clientX, clientY) === target) return;
    const { left, top } = this.#app.getBoundingClientRect();
    this.#coverUp(`circle(2em at ${clientX - left}px ${clientY - top}px)`);
  }

  #onKey(event: KeyboardEvent): void {
    const fallen = this.#fallen;
    this.#fallen = undefined;
    if (!["Enter", " "].includes(event.key) || !moveOf(event.target)) return;
    const isOfRun = fallen?.onto === event.target && performance.now() - fallen.time < KEY_RUN_MS;
    if (isOfRun) this.focusFell();
    if (isOfRun || event.repeat) event.preventDefault();
  }

  #coverUp(clipPath: string): void {
    this.#cover.style.clipPath = clipPath;
    this.#cover.hidden = false;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#cover.hidden = true;
    }, COVER_MS);
  }
}
