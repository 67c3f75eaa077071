// Shows one dialog at a time over the element. It is never modal: the host page stays usable.

import { ownsTab } from "../host/tab";
import { text } from "../text";
import { button, h, hasFocus } from "./dom";

/** A sheet that covers the element until it is closed. */
export interface Dialog {
  title: string;
  body: (Node | string)[];
  /** Buttons that stay in view under the body. */
  footer?: HTMLElement[];
  /** Whether closing it would lose work, so that a stray click beside it must not. */
  holdsWork?: boolean;
  /** Whether it opens by itself, so that it must not take the focus from a host page. */
  isUnasked?: boolean;
  /** Hears every key that is pressed inside it. */
  onKey?(event: KeyboardEvent): void;
  onClose?(): void;
}

export class Dialogs {
  readonly element = h("div", { class: "backdrop", hidden: true });
  readonly #covered: HTMLElement;
  readonly #onVanish: () => void;
  #holdsWork = false;
  #opener: Element | null = null;
  #onClose: (() => void) | undefined;

  /**
   * `covered` is what lies under a dialog, out of reach while it is open. `onVanish` is told when
   * one closes in any way but by Escape, and so perhaps under a finger.
   */
  constructor(covered: HTMLElement, onVanish: () => void) {
    this.#covered = covered;
    this.#onVanish = onVanish;
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element && !this.#holdsWork) this.close();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#remove();
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open({ title, body, footer, holdsWork = false, isUnasked, onKey, onClose }: Dialog): void {
    this.#holdsWork = holdsWork;
    this.#onClose?.();
    this.#onClose = onClose;
    if (!this.isOpen) this.#opener = (this.element.getRootNode() as ShadowRoot).activeElement;
    const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
    const dismiss = button("×", () => this.close(), {
      class: "dismiss",
      "aria-label": text.ui.close(),
    });
    const dialog = h(
      "div",
      { class: "dialog", role: "dialog", "aria-labelledby": heading.id },
      h("div", { class: "dialog-head" }, heading, dismiss),
      // It may scroll, so the keyboard must be able to reach it.
      h(
        "div",
        { class: "dialog-body", tabindex: 0, role: "group", "aria-labelledby": heading.id },
        ...body,
      ),
      !!footer?.length && h("div", { class: "dialog-foot" }, ...footer),
    );
    if (onKey) dialog.addEventListener("keydown", onKey);
    this.element.replaceChildren(dialog);
    this.element.hidden = false;
    this.#covered.inert = true;
    if (!isUnasked || this.#opener || ownsTab()) heading.focus({ preventScroll: true });
  }

  close(): void {
    if (!this.isOpen) return;
    this.#remove();
    this.#onVanish();
  }

  #remove(): void {
    const hadFocus = hasFocus(this.element);
    this.#covered.inert = false;
    if (hadFocus && this.#opener instanceof HTMLElement)
      this.#opener.focus({ preventScroll: true });
    this.#onClose?.();
    this.#onClose = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }
}
