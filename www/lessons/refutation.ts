// Best play after a mistake, which the student steps through. The solver plays both sides, so
// these moves are never part of the kept game.

import type { View } from "#rust";
import { GAMES } from "../games";
import { SECONDS_TO_PROVE } from "../games/goal";
import type { Person } from "../games/players";
import { lastMove, lead, verdict } from "../games/story";
import type { Loss } from "../games/teaching";
import { viewAfter, viewOf } from "../host/views";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { paragraph, text } from "../text";
import type { PendingTasks } from "../thinking/pending-tasks";

export class Refutation {
  /** The position that is shown. */
  view: View;
  /** Known once the solver has come to the end. */
  loss: Loss | undefined;
  readonly #stage: Stage;
  readonly #people: Person[];
  readonly #mistake: number;
  #line: View;

  /** `view` is the position just after the mistake. */
  constructor(stage: Stage, tasks: PendingTasks, view: View, people: Person[]) {
    this.#stage = stage;
    this.#people = people;
    this.#mistake = view.plies.length;
    this.view = this.#line = view;
    this.#extend(tasks);
  }

  /** What the mistake gave away, and how the game then ends. */
  get explanation(): string | undefined {
    const { loss } = this;
    return (
      loss && paragraph(loss.words, text.lessons.fromThere(verdict(lead(this.#line), this.#people)))
    );
  }

  /** The step that is shown. */
  get caption(): string {
    const { view } = this;
    if (view.plies.length > this.#mistake) return lastMove(view, this.#people);
    return view.turn ? text.lessons.watch() : GAMES[view.kind].sentences.whyItEnded(view);
  }

  actions(): Action[] {
    const plies = this.view.plies.length;
    const { back, next } = text.lessons.steps;
    return [
      { label: back(), disabled: plies === this.#mistake, run: () => this.#show(plies - 1) },
      {
        label: next(),
        disabled: plies === this.#line.plies.length,
        run: () => this.#show(plies + 1),
      },
    ];
  }

  #show(plies: number): void {
    this.view = viewOf(this.#line.record, plies);
    this.#stage.announce(lastMove(this.view, this.#people, true));
    this.#stage.redraw();
  }

  #extend(tasks: PendingTasks): void {
    const line = this.#line;
    if (!line.turn) {
      this.loss = GAMES[line.kind].teaching.givenAway(line, this.#mistake);
      this.#stage.announce(this.explanation ?? "");
      return;
    }
    tasks.solve(line.record, SECONDS_TO_PROVE, "urgent", ({ move }) => {
      this.#line = viewAfter(line.record, move ?? "");
      this.#extend(tasks);
      this.#stage.redraw();
    });
  }
}
