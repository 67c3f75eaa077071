// One puzzle being played. The solver defends and checks each of the student's moves: any move that
// keeps the goal stands, and play stops at one that doesn't.

import type { Choice, Player, View } from "#rust";
import { describeGoal, finalMargin, SECONDS_TO_PROVE } from "../games/goal";
import type { Person } from "../games/players";
import { viewAfter, viewOf } from "../host/views";
import { isPlayed, type KeptGame, type LessonProgress, withMoves } from "../library/kept-game";
import { atCursor, type MoveTree, pliesIn, visiting } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { OWN_PUZZLE } from "../stage/settings";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { Demonstration } from "./demonstration";
import { PuzzleCard } from "./puzzle-card";
import { type AfterSolving, type PuzzleContext, usualContext } from "./puzzle-context";
import { afterMistake, inPlay, solved } from "./puzzle-scene";
import { Refutation } from "./refutation";

const PAUSE_MS = 650;

export class Puzzle implements Mode {
  readonly #stage: Stage;
  readonly #context: PuzzleContext;
  readonly #tasks: PendingTasks;
  readonly #student: Player;
  readonly #people: Person[];
  readonly #card: PuzzleCard;
  #game: KeptGame;
  #view: View;
  #isStudentsTurn = false;
  #refutation: Refutation | undefined;
  #ending: AfterSolving | undefined;

  constructor(stage: Stage, game: KeptGame, context = usualContext(stage, game)) {
    const { topic, subtitle } = context.lesson;
    this.#stage = stage;
    this.#context = context;
    this.#game = game;
    this.#tasks = new PendingTasks(stage);
    // A game may have been kept with moves after its mistake.
    this.#view = viewOf(atCursor(game.moves), game.lesson?.mistake);
    this.#student = viewOf(game.start).turn ?? 1;
    this.#people = standingOf(game).people;
    this.#card = new PuzzleCard(
      context.lesson,
      topic && context.showsAnswers
        ? () => stage.enter(new Demonstration(stage, { topic, subtitle }, this.#game))
        : undefined,
    );
    this.#card.showGoal(this.#goal);
  }

  get game(): KeptGame {
    return this.#game;
  }

  get #goal(): number | undefined {
    return this.#game.lesson?.goal;
  }

  get #isMistaken(): boolean {
    return this.#game.lesson?.mistake !== undefined;
  }

  start(): void {
    const { title } = this.#context.lesson;
    this.#stage.announce(text.lessons.introduction({ title, goal: describeGoal(this.#goal) }));
    this.#proceed();
  }

  stop(): void {
    this.#tasks.cancel();
  }

  scene(): Scene {
    const [view, people] = [this.#view, this.#people];
    const report = this.#isMistaken
      ? afterMistake(view, people, this.#refutation)
      : this.#ending
        ? solved(view, people, this.#ending)
        : inPlay(view, people, this.#isStudentsTurn);
    return { ...report, panel: this.#card.element, actions: this.#actions() };
  }

  play(move: string): void {
    if (this.#isMistaken)
      throw new MoveRefused("take the mistake back first", text.lessons.takeBackFirst());
    const after = viewAfter(this.#view.record, move);
    if (!this.#isStudentsTurn)
      throw new MoveRefused("wait for the computer to move", text.story.waitForComputer());
    this.#advance(after);
  }

  /** Takes back the student's last move. */
  undo(): void {
    const last = this.#view.plies.findLastIndex((ply) => ply.player === this.#student);
    this.#goBack(Math.max(last, pliesIn(this.#game.start)));
  }

  restart(): void {
    this.#goBack(pliesIn(this.#game.start));
  }

  leavingNotice(next: Mode): string | undefined {
    const isWorthReturning =
      this.#context.lesson.id === OWN_PUZZLE
        ? this.#goal !== undefined
        : isPlayed(this.#game) && this.#view.turn && !this.#isMistaken;
    return isWorthReturning && !next.game?.lesson ? text.lessons.left() : undefined;
  }

  #actions(): Action[] {
    const { lesson, showsAnswers, leave } = this.#context;
    const explain: Action = {
      label: text.lessons.explain(),
      feature: "hints",
      disabled: this.#card.isExplained,
      run: () => this.#explain(),
    };
    const takeBack = { label: text.lessons.takeBack(), primary: true, run: () => this.undo() };
    return [
      { label: text.lessons.leave(), run: leave },
      ...(showsAnswers && lesson.explanation && !this.#ending ? [explain] : []),
      { label: text.lessons.startAgain(), run: () => this.restart() },
      ...(this.#refutation?.actions() ?? []),
      ...(this.#isMistaken ? [takeBack] : (this.#ending?.actions ?? [])),
    ];
  }

  #keep(moves: MoveTree, progress: Partial<LessonProgress> = {}): void {
    const lesson = { id: this.#context.lesson.id, ...this.#game.lesson, ...progress };
    this.#game = this.#stage.keep({ ...withMoves(this.#game, moves), lesson });
    this.#view = viewOf(atCursor(moves));
    this.#card.showGoal(this.#goal);
  }

  #goBack(plies: number): void {
    this.#keep({ ...this.#game.moves, plies }, { mistake: undefined });
    this.start();
  }

  #advance(view: View): void {
    this.#keep(visiting(this.#game.moves, view.record));
    this.#proceed();
    this.#stage.moved(view);
    if (view.turn) return;
    const { headline, status } = this.scene();
    this.#stage.announce(paragraph(headline, status));
  }

  /** Asks the solver about the position on the board, and goes on as its answer says. */
  #proceed(): void {
    this.#tasks.cancel();
    this.#isStudentsTurn = false;
    this.#refutation = this.#ending = undefined;
    const due = performance.now() + PAUSE_MS;
    const { turn, plies, record } = this.#view;
    if (!turn) this.#judge({ value: 0, exact: true });

    if (this.#isMistaken) this.#refute();
    else if (!turn) this.#succeed();
    // The solver's own move can't have changed the outcome.
    else if (turn === this.#student && plies.at(-1)?.player !== turn && this.#goal !== undefined)
      this.#isStudentsTurn = true;
    else
      this.#tasks.solve(record, SECONDS_TO_PROVE, "urgent", (choice) => this.#answer(choice, due));
    this.#stage.redraw();
  }

  #answer(choice: Choice, due: number): void {
    if (this.#goal === undefined && !choice.exact) {
      this.#context.leave();
      this.#stage.warn(text.goal.tooOpen());
      return;
    }
    this.#judge(choice);
    const play = (): void => this.#advance(viewAfter(this.#view.record, choice.move ?? ""));
    if (this.#isMistaken) this.#refute();
    else if (this.#view.turn === this.#student) this.#isStudentsTurn = true;
    else this.#tasks.after(due - performance.now(), play);
    this.#stage.redraw();
  }

  #judge({ value, exact }: Pick<Choice, "value" | "exact">): void {
    const margin = finalMargin(this.#student, this.#view, value);
    const goal = this.#goal ?? margin;
    if (this.#goal === undefined) this.#keep(this.#game.moves, { goal });
    if (this.#isMistaken || !exact || margin >= goal) return;
    this.#keep(this.#game.moves, { mistake: this.#view.plies.length });
  }

  #refute(): void {
    this.#stage.announce(this.scene().status);
    if (this.#context.showsAnswers)
      this.#refutation = new Refutation(this.#stage, this.#tasks, this.#view, this.#people);
  }

  #succeed(): void {
    this.#ending = this.#context.onSolved();
    this.#card.explain();
  }

  #explain(): void {
    this.#card.explain();
    this.#stage.announce(this.#context.lesson.explanation ?? "");
    this.#stage.redraw();
  }
}
