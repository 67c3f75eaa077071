// The box for typing a move. Unless it is pinned, it shows only while it has the focus.

import type { View } from "#rust";
import { GAMES } from "../games";
import { prefers } from "../host/preferences";
import { text } from "../text";
import { button, h, hasFocus, setAttributes } from "../ui/dom";
import { field, textBox } from "../ui/fields";

export class MoveEntry {
  readonly element: HTMLElement;
  readonly #input: HTMLInputElement;
  readonly #onToggle: () => void;
  /** Whether a click that took the focus away is still going on. */
  #isHeld = false;

  /** `attempt` plays a move and returns whether it could. */
  constructor(attempt: (move: string) => boolean, onToggle: () => void) {
    const submit = (): void => {
      if (attempt(this.#input.value)) this.#input.value = "";
      else this.#input.select();
    };
    this.#input = textBox(submit);
    this.#onToggle = onToggle;
    // Enter does the same, so the button needs no tab stop.
    this.element = h(
      "div",
      { class: "entry" },
      field(text.screen.typeMove(), this.#input),
      button(text.screen.playTyped(), submit, { tabindex: -1 }),
    );
    this.element.addEventListener("focusin", onToggle);
    this.element.addEventListener("focusout", () => queueMicrotask(onToggle));
  }

  /** Hiding the box in the middle of a click would move what is being clicked, so it waits. */
  connect(signal: AbortSignal): void {
    const hold = (isHeld: boolean): void => {
      if (isHeld === this.#isHeld) return;
      this.#isHeld = isHeld;
      this.#onToggle();
    };
    const options = { capture: true, signal };
    window.addEventListener("mousedown", () => hold(hasFocus(this.element)), options);
    window.addEventListener("mouseup", () => setTimeout(() => hold(false)), options);
  }

  get isShown(): boolean {
    return prefers("typing") || this.#isHeld || hasFocus(this.element);
  }

  show(view: View): void {
    this.element.classList.toggle("pinned", prefers("typing") || this.#isHeld);
    setAttributes(this.#input, { placeholder: GAMES[view.kind].sentences.moveExample() });
  }

  focus(): void {
    this.#input.focus();
  }
}
