// What the solver has found about the positions and the moves of one tree. Each is filed under its
// record, so that lines which begin alike share them.

import type { Cost, Review, Standing, View } from "#rust";
import { isTooEarly } from "../games/story";
import { viewOf } from "../host/views";
import { recordsAlong, sharedPlies, truncated } from "../library/move-tree";
import type { PendingTasks } from "../thinking/pending-tasks";

const SECONDS_A_MOVE = 1;

export interface JudgedMove extends Cost {
  /** The best move in its place. */
  best: string;
  isDecisive: boolean;
}

export class Findings {
  /** By the record that ends with the move. It is `null` where it is too early to tell. */
  readonly moves = new Map<string, JudgedMove | null>();
  readonly positions = new Map<string, Standing & { seconds: number }>();
  readonly #tasks: PendingTasks;
  readonly #played: string;
  readonly #first: number;
  readonly #onNews: () => void;
  /** The line whose moves are being judged. */
  #judging: string | undefined;

  /** Nobody is judged for the `first` moves of the line that was `played`. */
  constructor(tasks: PendingTasks, played: string, first: number, onNews: () => void) {
    this.#tasks = tasks;
    this.#played = played;
    this.#first = first;
    this.#onNews = onNews;
  }

  /** Notes what a search of `seconds` made of a position, unless a better one is known. */
  learn(record: string, standing: Standing, seconds: number): void {
    const known = this.positions.get(record);
    if (!known || (!known.exact && (standing.exact || seconds >= known.seconds)))
      this.positions.set(record, { ...standing, seconds });
  }

  /** Judges the moves that `line` adds to the game, and then the game's own. */
  judge(line: string): void {
    if (line === this.#judging) return;
    const isGame = line === this.#played;
    const from = isGame ? this.#first : sharedPlies(line, this.#played);
    const view = viewOf(line);
    const last = this.#lastUnjudged(view, from);
    if (last < 0) {
      if (!isGame) this.judge(this.#played);
      return;
    }
    this.stop();
    this.#judging = line;
    const record = truncated(line, last + 1);
    this.#tasks.follow({ kind: "review", record, seconds: SECONDS_A_MOVE }, "later", (review) => {
      const known = this.moves.size;
      this.#takeIn(review, view, from);
      if (this.#lastUnjudged(view, from) < 0) {
        this.stop();
        this.judge(this.#played);
      }
      if (this.moves.size > known) this.#onNews();
    });
  }

  stop(): void {
    this.#tasks.cancel();
    this.#judging = undefined;
  }

  #lastUnjudged(line: View, from: number): number {
    return recordsAlong(line.record)
      .slice(1)
      .findLastIndex((record, index) => index >= from && !this.moves.has(record));
  }

  /** A review fills in from the end. Once it is too early to tell, so it is for all moves before. */
  #takeIn({ positions, moves, decisive }: Review, line: View, from: number): void {
    const records = recordsAlong(line.record);
    let isEarly = false;
    for (let index = moves.length - 1; index >= from; index--) {
      const [earlier = "", record = ""] = records.slice(index, index + 2);
      const [move, before, after] = [moves[index], positions[index], positions[index + 1]];
      if (after) this.learn(record, after, SECONDS_A_MOVE);
      if (before) this.learn(earlier, before, SECONDS_A_MOVE);
      isEarly ||= move?.exact === false && isTooEarly(line, index);
      if (isEarly) this.moves.set(record, null);
      else if (move && before?.best)
        this.moves.set(record, { ...move, best: before.best, isDecisive: index === decisive });
      else return;
    }
  }
}
