// The strips beside the status line: one for a problem, one for an offer.

import { text } from "../text";
import type { Button } from "./action-bar";
import { button, h } from "./dom";

export class Notices {
  readonly #problem = h("div");
  readonly #offer = h("div");
  readonly element = h("div", { class: "notices" }, this.#problem, this.#offer);

  warn(message: string): void {
    const dismiss = dismissButton(() => this.withdrawWarning());
    this.#problem.replaceChildren(
      h("div", { class: "notice problem" }, h("p", { role: "alert" }, message), dismiss),
    );
  }

  offer(message: string, actions: Button[]): void {
    const buttons = actions.map((action) =>
      button(action.label, () => {
        this.withdrawOffer();
        action.run();
      }),
    );
    const dismiss = dismissButton(() => this.withdrawOffer());
    this.#offer.replaceChildren(
      h("div", { class: "notice" }, h("p", {}, message), ...buttons, dismiss),
    );
  }

  withdrawOffer(): void {
    this.#offer.replaceChildren();
  }

  withdrawWarning(): void {
    this.#problem.replaceChildren();
  }

  clear(): void {
    this.withdrawWarning();
    this.withdrawOffer();
  }
}

function dismissButton(onClick: () => void): HTMLElement {
  return button("×", onClick, { class: "dismiss", "aria-label": text.ui.dismiss() });
}
