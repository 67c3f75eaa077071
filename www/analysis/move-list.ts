// Every move with its cost. The list is one tab stop, and the arrow keys step through it.

import type { Ply, Review } from "#rust";
import { figure, text } from "../text";
import { button, h, hasFocus, setAttributes, setText } from "../ui/dom";

export class MoveList {
  readonly element: HTMLElement;
  readonly #entries: { index: number; button: HTMLElement; cost: HTMLElement }[];
  #shown: number | undefined;

  /** It starts after the `first` moves. An entry's index is the number of moves made. */
  constructor(plies: Ply[], first: number, goTo: (index: number) => void) {
    this.#entries = [undefined, ...plies.slice(first)].map((ply, place) => {
      const index = first + place;
      const cost = h("b");
      const entry = button(
        ply ? `${index}. ${ply.move} ` : text.analysis.start(),
        () => goTo(index),
        {
          class: ply && `p${ply.player}`,
        },
      );
      entry.append(cost);
      return { index, button: entry, cost };
    });
    this.element = h(
      "div",
      { class: "moves", role: "group", "aria-label": text.analysis.moves() },
      ...this.#entries.map((entry) => entry.button),
    );
  }

  show(review: Review, shown: number): void {
    this.#entries.forEach((entry, place) => {
      const { index } = entry;
      const judged = place > 0 ? review.moves[index - 1] : undefined;
      setText(entry.cost, judged?.cost ? figure(-judged.cost, judged.exact) : "");
      setAttributes(entry.cost, { "data-estimate": judged?.exact === false });
      setAttributes(entry.button, {
        "aria-current": index === shown && "step",
        tabindex: index === shown ? 0 : -1,
      });
    });
    const current = this.#entries.find(({ index }) => index === shown)?.button;
    if (!current?.isConnected || shown === this.#shown) return;
    this.#shown = shown;
    // Not scrollIntoView, which would also scroll the host page.
    this.element.scrollTop =
      current.offsetTop - (this.element.clientHeight - current.offsetHeight) / 2;
    if (hasFocus(this.element)) current.focus({ preventScroll: true });
  }
}
