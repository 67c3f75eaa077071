// Stepping through a game while the solver judges it, from the end backwards.

import { type MoveValue, type Review, type View, viewOf } from "#rust";
import { GAMES } from "../games";
import { numbered, type Person } from "../games/players";
import type { Result } from "../games/story";
import { continuedFrom, type KeptGame, setUpPlies } from "../library/kept-game";
import { wholeLine } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { ActionBar } from "../ui/action-bar";
import { button, h, setText } from "../ui/dom";
import { checkbox, row } from "../ui/fields";
import { leadGraph } from "./graph";
import { betterMove, decisiveText, judgeMove, judgePosition } from "./judgement";
import { MoveList } from "./move-list";
import { toolButtons } from "./tools";

const SECONDS_A_MOVE = 1;
const SECONDS_FOR_VALUES = 3;

export class Analysis implements Mode {
  readonly origin: Mode;
  readonly #stage: Stage;
  readonly #kept: KeptGame;
  readonly #game: View;
  /** How many moves only set the game up. Nobody is judged for those. */
  readonly #first: number;
  readonly #result: Result | undefined;
  readonly #people: Person[];
  readonly #judging: PendingTasks;
  readonly #valuing: PendingTasks;
  readonly #graph = h("div");
  readonly #list: MoveList;
  readonly #decisive = button("", () => this.#goTo(this.#decisiveMove ?? 0, true), {
    class: "link",
  });
  readonly #tools = new ActionBar("actions");
  readonly #panel: HTMLElement;
  #review: Review;
  #view: View;
  /** Whether the board is as it was before the move that is judged, so that another can be tried. */
  #isBeforeMove = false;
  #values: MoveValue[] = [];
  readonly #overlays = { values: false, pattern: false };

  /** “Done” goes back to `origin`. */
  constructor(stage: Stage, origin: Mode, kept: KeptGame) {
    const game = viewOf(wholeLine(kept.moves));
    const { view, people, result } = standingOf(kept);
    const setUp = setUpPlies(kept, game.record);
    // Where nobody here has moved, the moves to review are those that came in a link.
    const hasOwnMoves = setUp < game.plies.length;
    this.origin = origin;
    this.#stage = stage;
    this.#kept = kept;
    this.#game = game;
    this.#view = view;
    this.#first = hasOwnMoves ? setUp : 0;
    this.#people = hasOwnMoves ? people : [numbered(1), numbered(2)];
    this.#result = result;
    this.#judging = new PendingTasks(stage);
    this.#valuing = new PendingTasks(stage);
    this.#review = {
      positions: Array(game.plies.length + 1).fill(null),
      moves: [],
      decisive: null,
    };
    this.#list = new MoveList(game.plies, this.#first, (index) => this.#goTo(index));
    const overlay = (label: string, key: "values" | "pattern"): HTMLElement =>
      checkbox(label, false, (isOn) => {
        this.#overlays[key] = isOn;
        this.#goTo(this.#index, this.#isBeforeMove);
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
      this.#tools.element,
    );
  }

  get #index(): number {
    return this.#view.plies.length;
  }

  /** The position after the move that is judged. */
  get #judged(): View {
    return this.#isBeforeMove ? viewOf(this.#game.record, this.#index + 1) : this.#view;
  }

  get #decisiveMove(): number | undefined {
    const { decisive } = this.#review;
    return decisive !== null && decisive >= this.#first ? decisive : undefined;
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
    const judged = this.#judged;
    const isAtStart = judged.plies.length === this.#first;
    const pattern = this.#overlays.pattern && GAMES[view.kind].overlay?.describe(view);
    const step = (label: string, to: number) => ({
      label,
      disabled: to < this.#first || to > this.#game.plies.length,
      run: () => this.#goTo(to),
    });
    return {
      board: {
        view,
        people: this.#people,
        playable: false,
        result: index === this.#kept.moves.plies ? this.#result : undefined,
        marks: {
          ...(this.#overlays.values
            ? { values: this.#values }
            : { best: isAtStart ? undefined : betterMove(this.#review, judged) }),
          overlay: this.#overlays.pattern,
          coordinates: true,
        },
      },
      status: isAtStart ? text.analysis.theStart() : judgeMove(this.#review, judged, this.#people),
      aside: paragraph(
        this.#isBeforeMove && text.analysis.beforeMove(),
        judgePosition(this.#review, view, this.#people),
        pattern,
      ),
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
    throw new MoveRefused("this is a review", text.analysis.cannotMove());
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

  #goTo(index: number, isBeforeMove = false): void {
    this.#isBeforeMove = isBeforeMove;
    this.#view = viewOf(
      this.#game.record,
      Math.max(this.#first, Math.min(index, this.#game.plies.length)),
    );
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
      leadGraph(
        this.#review.positions.slice(this.#first),
        this.#index - this.#first,
        this.#people,
        (index) => this.#goTo(this.#first + index),
      ),
    );
    this.#list.show(this.#review, this.#judged.plies.length);
    this.#tools.show(toolButtons(this.#stage, this.#kept, this.#view));
    setText(this.#decisive, decisiveText(this.#review));
    this.#decisive.hidden = this.#decisiveMove === undefined;
  }

  #playOn(): void {
    const { routes, library } = this.#stage;
    const reviewed = this.#kept;
    routes.openGame(continuedFrom(reviewed, this.#view.record));
    // A watcher's game is not kept, and a room that was left has its own way back.
    if (this.origin.runsBehind) return;
    this.#stage.offer(text.analysis.playingOn({ number: this.#index + 1 }), {
      label: text.analysis.wholeGame(),
      run: () =>
        reviewed.room
          ? routes.review(reviewed)
          : routes.openGame(library.find(reviewed.id) ?? reviewed),
    });
  }
}
