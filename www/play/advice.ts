// What the solver tells the players of a local game: hints, par, and how hard it looked.

import type { Choice, View } from "#rust";
import type { Person } from "../games/players";
import { finalLead, forecast, isTooEarly, place, verdict } from "../games/story";
import { viewOf } from "../host/views";
import type { Stage } from "../stage/mode";
import { paragraph, text } from "../text";
import type { PendingTasks } from "../thinking/pending-tasks";

const PAR_SECONDS = 2;

/** Advice about one position. The game makes a new one after every change. */
export class Advice {
  /** The suggested move. */
  best: string | undefined;
  /** Stands in for the status line. */
  status: string | undefined;
  aside: string | undefined;
  readonly #stage: Stage;
  readonly #tasks: PendingTasks;

  /** `choice` is how the computer chose the move that led here. */
  constructor(stage: Stage, tasks: PendingTasks, choice?: Choice) {
    this.#stage = stage;
    this.#tasks = tasks;
    if (choice?.nodes) this.aside = text.play.advice.effort({ positions: choice.nodes });
  }

  hint(view: View, people: Person[], seconds: number): void {
    if (this.status) return;
    this.status = text.play.advice.looking();
    this.#stage.redraw();
    this.#tasks.solve(view.record, seconds, "urgent", (choice) => {
      const { best, try: attempt } = text.play.advice;
      this.best = choice.move ?? undefined;
      this.status = paragraph(
        (choice.exact ? best : attempt)({ place: place(view, choice.move ?? "") }),
        forecast(view, finalLead(view, choice.value), choice.exact, people),
      );
      this.aside = undefined;
      this.#stage.redraw();
      this.#stage.announce(this.status);
    });
  }

  /** Par is the result under best play from the game's opening. */
  findPar(record: string, people: Person[]): void {
    this.aside = undefined;
    const opening = viewOf(record);
    if (!opening.turn || people.length > 2 || this.#stage.settings.hide.includes("review")) return;
    this.#tasks.solve(record, PAR_SECONDS, "later", (choice) => {
      if (!choice.exact && isTooEarly(opening)) return;
      const { par, estimatedPar } = text.play.advice;
      const result = verdict(finalLead(opening, choice.value), people);
      this.aside = choice.exact ? par(result) : estimatedPar(result);
      this.#stage.redraw();
    });
  }
}
