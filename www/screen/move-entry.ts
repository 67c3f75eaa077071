// The box for typing a move. Unless it is pinned, it shows only while it has the focus.

import type { View } from "#rust";
import { GAMES } from "../games";
import { recall, remember } from "../host/storage";
import { text } from "../text";
import { button, h, hasFocus } from "../ui/dom";
import { field, textBox } from "../ui/fields";

const PINNED = "typing";

export class MoveEntry {
  readonly element: HTMLElement;
  readonly #input: HTMLInputElement;
  readonly #onToggle: () => void;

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
    this.element.classList.toggle("pinned", recall(PINNED) === "yes");
    this.element.addEventListener("focusin", onToggle);
    this.element.addEventListener("focusout", () => queueMicrotask(onToggle));
  }

  get isPinned(): boolean {
    return this.element.classList.contains("pinned");
  }

  set isPinned(isPinned: boolean) {
    this.element.classList.toggle("pinned", isPinned);
    remember(PINNED, isPinned ? "yes" : "no");
    this.#onToggle();
  }

  get isShown(): boolean {
    return this.isPinned || hasFocus(this.element);
  }

  show(view: View): void {
    this.#input.placeholder = GAMES[view.kind].sentences.moveExample();
  }

  focus(): void {
    this.#input.focus();
  }
}
