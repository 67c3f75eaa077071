// The timers and searches that a mode is waiting for, which can all be called off at once.
// That is why an undo or a new game never leaves a stray move behind.

import type { Choice, Job, Report } from "#rust";
import { text } from "../text";
import { enqueue, type Priority } from "./queue";

/** What a job of this kind finds. */
type Found<Kind extends Job["kind"]> = Extract<Report, { kind: Kind }>["found"];

export class PendingTasks {
  readonly #warn: (message: string) => void;
  #current = new AbortController();

  constructor(stage: { warn(message: string): void }) {
    this.#warn = (message) => stage.warn(message);
  }

  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
  }

  after(milliseconds: number, then: () => void): void {
    const timer = setTimeout(then, milliseconds);
    this.#current.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** Calls `onReport` now and then with the result so far, and a last time when it is `done`. */
  follow<J extends Job>(
    job: J,
    priority: Priority,
    onReport: (found: Found<J["kind"]>, done: boolean) => void,
  ): void {
    enqueue(
      {
        job,
        priority,
        listen: (progress) => {
          if ("error" in progress) this.#warn(text.screen.cannotThink({ cause: progress.error }));
          else if (progress.report)
            onReport(progress.report.found as Found<J["kind"]>, progress.done);
        },
      },
      this.#current.signal,
    );
  }

  /** Calls `then` with the best move in `record` and its value, proved if `seconds` are enough. */
  solve(record: string, seconds: number, priority: Priority, then: (choice: Choice) => void): void {
    this.follow(
      { kind: "solve", record, seconds },
      priority,
      (choice, done) => done && then(choice),
    );
  }
}
