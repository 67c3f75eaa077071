// Today's puzzle, which the solver makes from the date.

import type { Kind } from "#rust";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { dailyPuzzle } from "./course";
import { lessonGame } from "./lesson-game";

/** The device's own date, as `2031-05-17`. */
export function today(): string {
  const now = new Date();
  const sameInUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(sameInUtc).toISOString().slice(0, 10);
}

/** The wait for the solver, after which the puzzle opens. */
export class DailySearch implements Mode {
  readonly #stage: Stage;
  readonly #kind: Kind;
  readonly #tasks: PendingTasks;

  constructor(stage: Stage, kind: Kind) {
    this.#stage = stage;
    this.#kind = kind;
    this.#tasks = new PendingTasks(stage);
  }

  start(): void {
    const { routes, library } = this.#stage;
    const date = today();
    this.#tasks.follow({ kind: "daily", game: this.#kind, date }, "urgent", (found) => {
      if (found) routes.openGame(lessonGame(library, dailyPuzzle(date, found.record, found.goal)));
    });
  }

  stop(): void {
    this.#tasks.cancel();
  }

  scene(): Scene {
    return {
      status: text.lessons.daily.searching(),
      actions: [{ label: text.lessons.leave(), run: () => this.#stage.routes.localGame() }],
    };
  }

  play(): void {
    throw new MoveRefused("wait for the puzzle", text.lessons.daily.searching());
  }
}
