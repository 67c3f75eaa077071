// A card for each player, with the one to move (or the winners) lit up.

import type { Player } from "#rust";
import { markOf, of, playersOf } from "../games/players";
import type { BoardScene } from "../stage/scene";
import { numeral, text } from "../text";
import { h, setAttributes, setText } from "../ui/dom";
import { face } from "../widgets/faces";

export class Scoreboard {
  #cards: Card[] = [];
  readonly element = h("div", {
    class: "scores",
    role: "group",
    "aria-label": text.screen.scores(),
  });

  show(board: BoardScene, isOver: boolean): void {
    if (this.#cards.length !== board.people.length) {
      this.#cards = playersOf(board.people).map((player) => new Card(player));
      this.element.replaceChildren(...this.#cards.map((card) => card.element));
    }
    for (const card of this.#cards) card.show(board, isOver);
  }
}

class Card {
  readonly element: HTMLElement;
  readonly #player: Player;
  readonly #badge = h("span", { class: "badge", "aria-hidden": "true" });
  readonly #name = h("span", { class: "name" });
  readonly #note = h("span", { class: "note" });
  readonly #score = h("span", { class: "score" });

  constructor(player: Player) {
    this.#player = player;
    this.element = h(
      "div",
      { class: `card p${player}` },
      this.#badge,
      h("span", { class: "who" }, this.#name, " ", this.#note),
      " ",
      this.#score,
    );
  }

  #showBadge(mark: string, level: number | undefined): void {
    if (this.#badge.dataset.shows === `${mark} ${level}`) return;
    this.#badge.dataset.shows = `${mark} ${level}`;
    this.#badge.replaceChildren(level ? face(level) : mark);
  }

  show({ view, people, notes, result, isWaiting }: BoardScene, isOver: boolean): void {
    const player = this.#player;
    // A game can also end by resignation, with a move still to be made.
    const isToMove = view.turn === player && !isOver && !isWaiting;
    const movesAgain = isToMove && view.plies.at(-1)?.player === player;
    const turn = movesAgain ? text.screen.again() : isToMove && text.screen.toMove();
    const isWinner = result?.winner === player || result?.tied?.includes(player);
    this.#showBadge(markOf(people, player), of(people, player).level);
    setText(this.#name, of(people, player).name);
    setText(this.#note, [turn, notes && of(notes, player)].filter(Boolean).join(" · "));
    setText(this.#score, numeral(of(view.scores, player)));
    setAttributes(this.element, { "data-lit": isToMove || isWinner });
  }
}
