// For a player who asked to confirm each move: the move that is chosen, and the question about it.

import { place } from "../games/story";
import { prefers } from "../host/preferences";
import type { BoardScene } from "../stage/scene";
import { text } from "../text";
import { button, h } from "../ui/dom";

interface Listener {
  play(move: string): void;
  announce(message: string): void;
  /** The chosen move is another, or none. */
  changed(): void;
}

export class Confirmation {
  readonly element = h("div", { class: "confirmation" });
  readonly #listener: Listener;
  #board: BoardScene | undefined;
  #chosen: string | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get chosen(): string | undefined {
    return this.#chosen;
  }

  /** A choice lasts only as long as the position that it was made in. */
  show(board: BoardScene | undefined): void {
    const isSame = board?.playable && board.view.record === this.#board?.view.record;
    if (!isSame || !prefers("confirmMoves")) this.#forget();
    this.#board = board;
  }

  /** Plays `move`, or asks first. One that can't be played goes straight on, to be refused. */
  choose(move: string): void {
    const board = this.#board;
    const isPlayable = board?.playable && board.view.legalMoves.includes(move);
    if (isPlayable && prefers("confirmMoves") && move !== this.#chosen)
      this.#ask(move, place(board.view, move));
    else this.#listener.play(move);
  }

  /** Returns whether there was a choice to cancel. */
  cancel(): boolean {
    if (this.#chosen === undefined) return false;
    this.#forget();
    this.#listener.changed();
    return true;
  }

  #ask(move: string, place: string): void {
    const say = text.screen.confirmation;
    this.#chosen = move;
    this.element.replaceChildren(
      h("p", {}, say.question({ place })),
      button(say.confirm(), () => this.choose(move), { class: "primary" }),
      button("×", () => this.cancel(), { class: "dismiss", "aria-label": say.cancel() }),
    );
    this.#listener.changed();
    this.#listener.announce(say.chosen({ place }));
  }

  #forget(): void {
    this.#chosen = undefined;
    this.element.replaceChildren();
  }
}
