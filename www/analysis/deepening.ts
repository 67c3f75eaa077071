// The solver's thoughts on the position on the board. It asks the same questions again and again,
// each time for longer, until all the answers are proved or its tasks are cancelled.

import type { Choice, MoveValue, View } from "#rust";
import { finalLead } from "../games/story";
import { viewAfter } from "../host/views";
import type { PendingTasks } from "../thinking/pending-tasks";
import type { Priority } from "../thinking/queue";
import type { Findings } from "./findings";

const FIRST_SECONDS = 0.5;
const LONGEST_LINE = 8;
/** How many times longer the values of all the moves take than the value of the position. */
const VALUES_SHARE = 3;

export class Deepening {
  /** Best play from the position. */
  line = { moves: [] as string[], exact: false };
  /** The time for the position's value in this round of questions. */
  seconds = FIRST_SECONDS;
  isFinished = false;
  readonly values = new Map<string, MoveValue>();
  readonly #tasks: PendingTasks;
  readonly #view: View;
  readonly #onNews: () => void;

  constructor(tasks: PendingTasks, view: View, onNews: () => void) {
    this.#tasks = tasks;
    this.#view = view;
    this.#onNews = onNews;
  }

  get areValuesProved(): boolean {
    return this.#view.legalMoves.every((move) => this.values.get(move)?.exact);
  }

  /** After the first answers it may go on for ever, so all other work comes first. */
  get #priority(): Priority {
    return this.seconds === FIRST_SECONDS ? "urgent" : "idle";
  }

  async run(findings: Findings, wantsValues: boolean): Promise<void> {
    const view = this.#view;
    let choice: Choice | undefined;
    while (!this.isFinished) {
      if (!choice?.exact) choice = await this.#solve(view, this.seconds);
      const { value, exact, move: best } = choice;
      findings.learn(view.record, { lead: finalLead(view, value), exact, best }, this.seconds);
      this.#onNews();
      if (wantsValues && !this.areValuesProved) await this.#findValues();
      if (!this.line.exact) await this.#findLine(choice);
      this.isFinished = this.line.exact && (!wantsValues || this.areValuesProved);
      this.seconds *= 2;
      this.#onNews();
    }
  }

  #solve({ record }: View, seconds: number): Promise<Choice> {
    return new Promise((resolve) => this.#tasks.solve(record, seconds, this.#priority, resolve));
  }

  #findValues(): Promise<void> {
    const seconds = VALUES_SHARE * this.seconds;
    const job = { kind: "values", record: this.#view.record, seconds } as const;
    return new Promise((resolve) =>
      this.#tasks.follow(job, this.#priority, (found, done) => {
        for (const entry of found)
          if (!this.values.get(entry.move)?.exact) this.values.set(entry.move, entry);
        this.#onNews();
        if (done) resolve();
      }),
    );
  }

  async #findLine(first: Choice): Promise<void> {
    const moves: string[] = [];
    let [view, { move }, exact] = [this.#view, first, first.exact];
    while (move && moves.push(move) < LONGEST_LINE) {
      view = viewAfter(view.record, move);
      const reply = await this.#solve(view, this.seconds / LONGEST_LINE);
      move = reply.move;
      exact &&= reply.exact;
    }
    this.line = { moves, exact };
  }
}
