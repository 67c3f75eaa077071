// The `move` and `gameover` events. A listener may play the next move, and all the other listeners
// still hear of the moves in order.

import type { View } from "#rust";
import type { Result } from "./games/story";
import type { GameOverDetail, MoveDetail } from "./gridplay";

export class Events {
  readonly #host: HTMLElement;
  /** The first is being dispatched. */
  readonly #queue: Event[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Tells of the last move in `view`, and of the end if it was the last of the game. */
  moved(
    view: View,
    { move, player }: Omit<MoveDetail, keyof GameOverDetail>,
    result?: Result,
  ): void {
    const moved = event("move", { ...standing(view), move, player });
    const match: GameOverDetail["match"] = result?.totals && {
      totals: [...result.totals],
      winner: result.winner,
    };
    const over = event("gameover", { ...standing(view), ...(match && { match }) });
    this.#send(view.turn ? [moved] : [moved, over]);
  }

  ended(view: View): void {
    this.#send([event("gameover", standing(view))]);
  }

  #send(events: Event[]): void {
    const isInListener = this.#queue.length > 0;
    this.#queue.push(...events);
    if (isInListener) return;
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      this.#host.dispatchEvent(next);
      this.#queue.shift();
    }
  }
}

function standing({ record, scores }: View): GameOverDetail {
  return { record, scores: [...scores] };
}

function event(type: string, detail: GameOverDetail | MoveDetail): Event {
  return new CustomEvent(type, { detail, bubbles: true, composed: true });
}
