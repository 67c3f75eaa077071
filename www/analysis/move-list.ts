// Every move with its cost. The list is one tab stop, and the arrow keys step through it.

import type { Ply, Review } from "#rust";
import { figure, text } from "../text";
import { button, h, hasFocus, setAttributes, setText } from "../ui/dom";

export class MoveList {
  readonly element: HTMLElement;
  readonly #entries: { button: HTMLElement; cost: HTMLElement }[];
  #shown: number | undefined;

  /** The first entry is the start, so an entry's index is the number of moves made. */
  constructor(plies: Ply[], goTo: (index: number) => void) {
    this.#entries = [undefined, ...plies].map((ply, index) => {
      const cost = h("b");
      const entry = button(
        ply ? `${index}. ${ply.move} ` : text.analysis.start(),
        () => goTo(index),
        {
          class: ply && `p${ply.player}`,
        },
      );
      entry.append(cost);
      return { button: entry, cost };
    });
    this.element = h(
      "div",
      { class: "moves", role: "group", "aria-label": text.analysis.moves() },
      ...this.#entries.map((entry) => entry.button),
    );
  }

  show(review: Review, shown: number): void {
    this.#entries.forEach((entry, index) => {
      const judged = review.moves[index - 1];
      setText(entry.cost, judged?.cost ? figure(-judged.cost, judged.exact) : "");
      setAttributes(entry.cost, { "data-estimate": judged?.exact === false });
      setAttributes(entry.button, {
        "aria-current": index === shown && "step",
        tabindex: index === shown ? 0 : -1,
      });
    });
    const current = this.#entries[shown]?.button;
    if (!current?.isConnected || shown === this.#shown) return;
    this.#shown = shown;
    // Not scrollIntoView, which would also scroll the host page.
    this.element.scrollTop =
      current.offsetTop - (this.element.clientHeight - current.offsetHeight) / 2;
    if (hasFocus(this.element)) current.focus({ preventScroll: true });
  }
}
