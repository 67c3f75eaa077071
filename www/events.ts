// The `move` and `gameover` events. A listener may play the next move, and all the other listeners
// still hear of the moves in order.

import type { Ply, View } from "#rust";
import type { Person } from "./games/players";
import { type Result, winnerBy } from "./games/story";
import type { GameOverDetail, MoveDetail } from "./gridplay";
import { asForTwo, playerStates } from "./public-state";

export class Events {
  readonly #host: HTMLElement;
  /** The first is being dispatched. */
  readonly #queue: Event[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Tells of the last move in `view`, and of the end if it was the last of the game. */
  moved(view: View, { move, player: seat }: Ply, people: Person[], result?: Result): void {
    const { player } = asForTwo(view);
    const isForMore = people.length > 2;
    const players = () => isForMore && { players: playerStates(view, people) };
    const moved = event("move", {
      ...standing(view),
      ...players(),
      move,
      player,
      ...(isForMore && { seat }),
    });
    const match: GameOverDetail["match"] = result?.totals && {
      totals: [...result.totals],
      winner: winnerBy(result.totals[0] - result.totals[1]),
    };
    const over = event("gameover", { ...standing(view), ...players(), ...(match && { match }) });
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

function standing(view: View): GameOverDetail {
  return { record: view.record, scores: asForTwo(view).scores };
}

function event(type: string, detail: GameOverDetail | MoveDetail): Event {
  return new CustomEvent(type, { detail, bubbles: true, composed: true });
}
