// Stepping through a game while the solver judges it, from the end backwards.

import { chains, type View, viewOf } from "#rust";
import type { Mode, Pair, Scene, Stage } from "../mode";
import { Errands } from "../thinking/errands";
import type { MoveValue, Review } from "../thinking/reports";
import { button, h, setText } from "../ui/dom";
import { checkbox, row } from "../ui/fields";
import { leadGraph } from "./graph";
import { betterMove, decisiveText, describeChains, judgeMove, judgePosition } from "./judgement";
import { MoveList } from "./move-list";

const SECONDS_A_MOVE = 1;
const SECONDS_FOR_VALUES = 3;

export class GameReview implements Mode {
  readonly #stage: Stage;
  readonly #origin: Mode;
  readonly #game: View;
  readonly #names: Pair<string>;
  readonly #judging: Errands;
  readonly #valuing: Errands;
  readonly #graph = h("div");
  readonly #list: MoveList;
  readonly #decisive = button("", () => this.#goTo((this.#review.decisive ?? 0) + 1), {
    class: "link",
  });
  readonly #panel: HTMLElement;
  #review: Review;
  #view: View;
  #values: MoveValue[] = [];
  readonly #overlays = { values: false, chains: false };

  /** “Done” goes back to `origin`. */
  constructor(stage: Stage, origin: Mode, game: View, names: Pair<string>) {
    this.#origin = origin;
    this.#stage = stage;
    this.#game = this.#view = game;
    this.#names = names;
    this.#judging = new Errands(stage);
    this.#valuing = new Errands(stage);
    this.#review = {
      positions: Array(game.plies.length + 1).fill(null),
      moves: [],
      decisive: null,
    };
    this.#list = new MoveList(game.plies, (index) => this.#goTo(index));
    const overlay = (label: string, key: "values" | "chains"): HTMLElement =>
      checkbox(label, false, (isOn) => {
        this.#overlays[key] = isOn;
        this.#goTo(this.#index);
      });
    this.#panel = h(
      "div",
      { class: "column review" },
      h("p", { class: "small" }, this.#decisive),
      this.#graph,
      h("p", { class: "small" }, "Solid is proved; hollow and ≈ are estimates."),
      this.#list.element,
      row(
        overlay("Move values", "values"),
        game.kind === "dots" && overlay("Chains and loops", "chains"),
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
    const overlay = this.#overlays.chains ? chains(view.record) : undefined;
    const step = (label: string, to: number) => ({
      label,
      disabled: to < 0 || to > this.#game.plies.length,
      run: () => this.#goTo(to),
    });
    return {
      view,
      names: this.#names,
      notes: ["", ""],
      playable: false,
      status: judgeMove(this.#review, view, this.#names),
      aside: `${judgePosition(this.#review, view, this.#names)} ${overlay ? describeChains(overlay) : ""}`,
      appendix: this.#panel,
      marks: {
        ...(this.#overlays.values
          ? { values: this.#values }
          : { best: betterMove(this.#review, view) }),
        chains: overlay,
        coordinates: true,
      },
      actions: [
        step("Back", index - 1),
        step("Next", index + 1),
        // Going back in a game is an undo by another name.
        {
          label: "Play from here",
          feature: "undo",
          disabled: !view.turn,
          run: () => this.#playOn(),
        },
        { label: "Done", primary: true, run: () => this.#stage.enter(this.#origin) },
      ],
    };
  }

  play(): void {
    throw new Error("this is a review: choose “Play from here” or “Done” to play");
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
    if (key === "Escape") this.#stage.enter(this.#origin);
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
    this.#stage.announce(`${status} ${aside}`);
  }

  #redraw(): void {
    this.#stage.redraw();
    this.#graph.replaceChildren(
      leadGraph(this.#review, this.#index, this.#names, (index) => this.#goTo(index)),
    );
    this.#list.show(this.#review, this.#index);
    setText(this.#decisive, decisiveText(this.#review));
    this.#decisive.hidden = this.#review.decisive === null;
  }

  #playOn(): void {
    const stage = this.#stage;
    stage.goHome(this.#view.record);
    stage.offer(`Playing on from move ${this.#index}.`, {
      label: "Back to the whole game",
      run: () => stage.goHome(this.#game.record),
    });
  }
}
