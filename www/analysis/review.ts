// Stepping through a game while the solver judges it, from the end backwards.

import { type MoveValue, type Review, type View, viewOf } from "#rust";
import { GAMES } from "../games";
import type { Pair, Person } from "../games/players";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { PendingTasks } from "../thinking/pending-tasks";
import { button, h, setText } from "../ui/dom";
import { checkbox, row } from "../ui/fields";
import { leadGraph } from "./graph";
import { betterMove, decisiveText, judgeMove, judgePosition } from "./judgement";
import { MoveList } from "./move-list";

const SECONDS_A_MOVE = 1;
const SECONDS_FOR_VALUES = 3;

export class GameReview implements Mode {
  readonly origin: Mode;
  readonly #stage: Stage;
  readonly #game: View;
  readonly #people: Pair<Person>;
  readonly #judging: PendingTasks;
  readonly #valuing: PendingTasks;
  readonly #graph = h("div");
  readonly #list: MoveList;
  readonly #decisive = button("", () => this.#goTo((this.#review.decisive ?? 0) + 1), {
    class: "link",
  });
  readonly #panel: HTMLElement;
  #review: Review;
  #view: View;
  #values: MoveValue[] = [];
  readonly #overlays = { values: false, pattern: false };

  /** “Done” goes back to `origin`. */
  constructor(stage: Stage, origin: Mode, game: View, people: Pair<Person>) {
    this.origin = origin;
    this.#stage = stage;
    this.#game = this.#view = game;
    this.#people = people;
    this.#judging = new PendingTasks(stage);
    this.#valuing = new PendingTasks(stage);
    this.#review = {
      positions: Array(game.plies.length + 1).fill(null),
      moves: [],
      decisive: null,
    };
    this.#list = new MoveList(game.plies, (index) => this.#goTo(index));
    const overlay = (label: string, key: "values" | "pattern"): HTMLElement =>
      checkbox(label, false, (isOn) => {
        this.#overlays[key] = isOn;
        this.#goTo(this.#index);
      });
    const pattern = GAMES[game.kind].overlay;
    this.#panel = h(
      "div",
      { class: "column review" },
      h("p", { class: "small" }, this.#decisive),
      this.#graph,
      h("p", { class: "small" }, text.analysis.legend()),
      this.#list.element,
      row(
        overlay(text.analysis.values(), "values"),
        pattern && overlay(pattern.label(), "pattern"),
      ),
    );
  }

  get #index(): number {
    return this.#view.plies.length;
  }

  start(): void {
    const known = (review: Review): number => review.positions.filter(Boolean).length;
    this.#judging.follow(
      { kind: "review", record: this.#game.record, seconds: SECONDS_A_MOVE },
      "later",
      (review) => {
        // On a new thread the job starts again, and has less to say until it catches up.
        if (known(review) <= known(this.#review)) return;
        this.#review = review;
        this.#redraw();
      },
    );
    this.#goTo(this.#index);
  }

  stop(): void {
    this.#judging.cancel();
    this.#valuing.cancel();
  }

  scene(): Scene {
    const view = this.#view;
    const index = this.#index;
    const pattern = this.#overlays.pattern && GAMES[view.kind].overlay?.describe(view);
    const step = (label: string, to: number) => ({
      label,
      disabled: to < 0 || to > this.#game.plies.length,
      run: () => this.#goTo(to),
    });
    return {
      board: {
        view,
        people: this.#people,
        playable: false,
        marks: {
          ...(this.#overlays.values
            ? { values: this.#values }
            : { best: betterMove(this.#review, view) }),
          overlay: this.#overlays.pattern,
          coordinates: true,
        },
      },
      status: judgeMove(this.#review, view, this.#people),
      aside: paragraph(judgePosition(this.#review, view, this.#people), pattern),
      appendix: this.#panel,
      actions: [
        step(text.analysis.back(), index - 1),
        step(text.analysis.next(), index + 1),
        // Going back in a game is an undo by another name.
        {
          label: text.analysis.playFromHere(),
          feature: "undo",
          disabled: !view.turn,
          run: () => this.#playOn(),
        },
        { label: text.analysis.done(), primary: true, run: () => this.#stage.enter(this.origin) },
      ],
    };
  }

  play(): void {
    throw new Error(text.analysis.cannotMove());
  }

  press(key: string): boolean {
    const targets: Record<string, number> = {
      ArrowLeft: this.#index - 1,
      ArrowRight: this.#index + 1,
      Home: 0,
      End: Infinity,
    };
    const target = targets[key];
    if (target !== undefined) this.#goTo(target);
    if (key === "Escape") this.#stage.enter(this.origin);
    return target !== undefined || key === "Escape";
  }

  #goTo(index: number): void {
    this.#view = viewOf(this.#game.record, Math.max(0, Math.min(index, this.#game.plies.length)));
    this.#values = [];
    this.#valuing.cancel();
    if (this.#overlays.values) {
      this.#valuing.follow(
        { kind: "values", record: this.#view.record, seconds: SECONDS_FOR_VALUES },
        "urgent",
        (values) => {
          this.#values = values;
          this.#stage.redraw();
        },
      );
    }
    this.#redraw();
    const { status, aside } = this.scene();
    this.#stage.announce(paragraph(status, aside));
  }

  #redraw(): void {
    this.#stage.redraw();
    this.#graph.replaceChildren(
      leadGraph(this.#review, this.#index, this.#people, (index) => this.#goTo(index)),
    );
    this.#list.show(this.#review, this.#index);
    setText(this.#decisive, decisiveText(this.#review));
    this.#decisive.hidden = this.#review.decisive === null;
  }

  #playOn(): void {
    const stage = this.#stage;
    stage.routes.localGame(this.#view.record);
    stage.offer(text.analysis.playingOn({ number: this.#index }), {
      label: text.analysis.wholeGame(),
      run: () => stage.routes.localGame(this.#game.record),
    });
  }
}
