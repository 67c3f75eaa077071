// The strips beside the status line: one for a problem, one for an offer.

import type { Action } from "../mode";
import { button, h } from "./dom";

export class Notices {
  readonly #problem = h("div");
  readonly #offer = h("div");
  readonly element = h("div", { class: "notices" }, this.#problem, this.#offer);

  warn(text: string): void {
    const dismiss = dismissButton(() => this.#problem.replaceChildren());
    this.#problem.replaceChildren(
      h("div", { class: "notice problem" }, h("p", { role: "alert" }, text), dismiss),
    );
  }

  offer(text: string, actions: Action[]): void {
    if (actions.length === 0) return;
    const buttons = actions.map((action) =>
      button(action.label, () => {
        this.withdrawOffer();
        action.run();
      }),
    );
    const dismiss = dismissButton(() => this.withdrawOffer());
    this.#offer.replaceChildren(
      h("div", { class: "notice" }, h("p", {}, text), ...buttons, dismiss),
    );
  }

  withdrawOffer(): void {
    this.#offer.replaceChildren();
  }

  clear(): void {
    this.#problem.replaceChildren();
    this.withdrawOffer();
  }
}

function dismissButton(onClick: () => void): HTMLElement {
  return button("×", onClick, { class: "dismiss", "aria-label": "Dismiss" });
}
