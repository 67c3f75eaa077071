// Both scores on one line, with the player to move (or the winner) lit up.

import type { Player } from "#rust";
import { of, type Scene } from "../mode";
import { h, setAttributes, setText } from "../ui/dom";
import { numeral } from "../words";

export class Scoreboard {
  readonly #cards = [new Card(1), new Card(2)];
  readonly element = h(
    "div",
    { class: "scores", role: "group", "aria-label": "Scores" },
    ...this.#cards.map((card) => card.element),
  );

  show(scene: Scene): void {
    for (const card of this.#cards) card.show(scene);
  }
}

class Card {
  readonly element: HTMLElement;
  readonly #player: Player;
  readonly #name = h("span", { class: "name" });
  readonly #note = h("span", { class: "note" });
  readonly #score = h("span", { class: "score" });

  constructor(player: Player) {
    this.#player = player;
    const badge = h("span", { class: "badge", "aria-hidden": "true" }, String(player));
    this.element = h(
      "div",
      { class: `card p${player}` },
      badge,
      h("span", { class: "who" }, this.#name, " ", this.#note),
      " ",
      this.#score,
    );
  }

  show({ view, names, notes, headline, isWaiting }: Scene): void {
    const player = this.#player;
    // A game can also end by resignation, with a move still to be made.
    const isToMove = view.turn === player && !headline && !isWaiting;
    const movesAgain = isToMove && view.plies.at(-1)?.player === player;
    const turn = movesAgain ? "again!" : isToMove && "to move";
    setText(this.#name, of(names, player));
    setText(this.#note, [turn, of(notes, player)].filter(Boolean).join(" · "));
    setText(this.#score, numeral(of(view.scores, player)));
    setAttributes(this.element, { "data-lit": isToMove || view.result === player });
  }
}
