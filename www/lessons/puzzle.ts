// One lesson being played. The solver defends and checks each of the student's moves: any move that
// keeps the goal stands, and after one that doesn't, the solver plays both sides to show why.

import { type Choice, type Player, type View, viewAfter, viewOf } from "#rust";
import { describeGoal, finalMargin, SECONDS_TO_PROVE } from "../games/goal";
import type { Person } from "../games/players";
import { lead, narrate, place, resultOf, verdict } from "../games/story";
import { isPlayed, type KeptGame, type LessonProgress, withMoves } from "../library/kept-game";
import { atCursor, type MoveTree, pliesIn, visiting } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { OWN_PUZZLE } from "../stage/settings";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { h } from "../ui/dom";
import { handInDialog } from "../widgets/hand-in-dialog";
import { course, type Lesson, lessonAfter, markSolved, ownPuzzle } from "./course";
import { lessonGame } from "./opening";

const PAUSE_MS = 650;

export class Puzzle implements Mode {
  readonly #stage: Stage;
  readonly #lesson: Lesson;
  readonly #tasks: PendingTasks;
  readonly #student: Player;
  readonly #people: Person[];
  readonly #explanation: HTMLElement;
  readonly #goalText = h("p");
  readonly #panel: HTMLElement;
  #game: KeptGame;
  #view: View;
  #isStudentsTurn = false;

  constructor(stage: Stage, game: KeptGame) {
    const lesson = course().find(({ id }) => id === game.lesson?.id) ?? ownPuzzle(game.start);
    const { view, people } = standingOf(game);
    this.#stage = stage;
    this.#game = game;
    this.#lesson = lesson;
    this.#tasks = new PendingTasks(stage);
    this.#view = view;
    this.#student = viewOf(game.start).turn ?? 1;
    this.#people = people;
    this.#explanation = h("p", { hidden: true }, lesson.explanation);
    const title = h(
      "p",
      {},
      h("b", {}, lesson.title),
      h("span", { class: "small" }, ` · ${lesson.topic}`),
    );
    this.#panel = h("div", { class: "column lesson" }, title, this.#goalText, this.#explanation);
  }

  get game(): KeptGame {
    return this.#game;
  }

  get #goal(): number | undefined {
    return this.#game.lesson?.goal;
  }

  get #mistake(): number | undefined {
    return this.#game.lesson?.mistake;
  }

  get #isOwn(): boolean {
    return this.#lesson.id === OWN_PUZZLE;
  }

  start(): void {
    this.#showGoal();
    this.#proceed();
    this.#stage.announce(
      text.lessons.introduction({ title: this.#lesson.title, goal: describeGoal(this.#goal) }),
    );
  }

  stop(): void {
    this.#tasks.cancel();
  }

  scene(): Scene {
    const view = this.#view;
    const people = this.#people;
    const status = narrate(view, people, this.#isStudentsTurn ? undefined : "");
    const mistake = view.plies[(this.#mistake ?? 0) - 1]?.move;
    const missed = mistake && text.lessons.missed({ place: place(view, mistake) });
    const result = verdict(lead(view), people);
    const ending = missed
      ? {
          headline: text.lessons.notQuite(),
          status: paragraph(missed, text.lessons.fromThere(result)),
        }
      : { headline: text.lessons.solved(), status: text.story.resultSentence(result) };
    const playing = { status: missed ? paragraph(missed, text.lessons.watch()) : status };
    return {
      board: {
        view,
        people,
        result: resultOf(view, people),
        notes: this.#student === 1 ? ["", "solver"] : ["solver", ""],
        playable: this.#isStudentsTurn,
        marks: { coordinates: this.#mistake !== undefined },
      },
      ...(view.turn ? playing : ending),
      panel: this.#panel,
      actions: this.#actions(),
    };
  }

  play(move: string): void {
    const after = viewAfter(this.#view.record, move);
    if (!this.#isStudentsTurn)
      throw new MoveRefused("wait for the computer to move", text.story.waitForComputer());
    this.#advance(after);
  }

  /** Takes back the mistake, or else the student's last move. */
  undo(): void {
    const plies = this.#view.plies.slice(0, this.#mistake);
    const last = plies.findLastIndex((ply) => ply.player === this.#student);
    this.#goBack(Math.max(last, pliesIn(this.#game.start)));
  }

  restart(): void {
    this.#goBack(pliesIn(this.#game.start));
  }

  leavingNotice(next: Mode): string | undefined {
    const isWorthReturning = this.#isOwn
      ? this.#goal !== undefined
      : isPlayed(this.#game) && this.#view.turn;
    return isWorthReturning && !next.game?.lesson ? text.lessons.left() : undefined;
  }

  #actions(): Action[] {
    const stage = this.#stage;
    const next = lessonAfter(this.#lesson);
    const isSolved = !this.#view.turn && !this.#mistake;
    const actions: (Action | false | undefined)[] = [
      { label: text.lessons.leave(), run: () => stage.routes.localGame() },
      this.#explanation.hidden &&
        !!this.#lesson.explanation && {
          label: text.lessons.explain(),
          feature: "hints",
          run: () => this.#explain(),
        },
      !!this.#mistake && { label: text.lessons.takeBack(), run: () => this.undo() },
      { label: text.lessons.startAgain(), primary: !!this.#mistake, run: () => this.restart() },
      isSolved &&
        this.#isOwn && {
          label: text.lessons.handIn(),
          feature: "share",
          primary: true,
          run: () => stage.open(handInDialog(this.#view.record)),
        },
      isSolved &&
        next && {
          label: text.lessons.next(),
          feature: "lessons",
          primary: true,
          run: () => stage.routes.openGame(lessonGame(stage.library, next)),
        },
    ];
    return actions.filter((action) => !!action);
  }

  #keep(moves: MoveTree, progress: Partial<LessonProgress> = {}): void {
    const lesson = { id: this.#lesson.id, ...this.#game.lesson, ...progress };
    this.#game = this.#stage.keep({ ...withMoves(this.#game, moves), lesson });
    this.#view = viewOf(atCursor(moves));
  }

  #goBack(plies: number): void {
    this.#keep({ ...this.#game.moves, plies }, { mistake: undefined });
    this.start();
  }

  #advance(view: View): void {
    this.#keep(visiting(this.#game.moves, view.record));
    this.#proceed();
    this.#stage.moved(view);
    if (!view.turn) this.#stage.announce(this.scene().headline ?? "");
  }

  /** Asks the solver about the position on the board, and goes on as its answer says. */
  #proceed(): void {
    this.#tasks.cancel();
    this.#isStudentsTurn = false;
    const due = performance.now() + PAUSE_MS;
    const { turn, plies, record } = this.#view;
    if (!turn) {
      this.#judge({ value: 0, exact: true });
      if (!this.#mistake) this.#succeed();
    } else if (
      turn === this.#student &&
      plies.at(-1)?.player !== turn &&
      this.#goal !== undefined &&
      !this.#mistake
    ) {
      // The solver's own move can't have changed the outcome.
      this.#isStudentsTurn = true;
    } else {
      this.#tasks.solve(record, SECONDS_TO_PROVE, "urgent", (choice) => this.#answer(choice, due));
    }
    this.#stage.redraw();
  }

  #answer(choice: Choice, due: number): void {
    if (this.#goal === undefined && !choice.exact) {
      this.#stage.routes.localGame();
      this.#stage.warn(text.goal.tooOpen());
      return;
    }
    this.#judge(choice);
    this.#isStudentsTurn = this.#view.turn === this.#student && !this.#mistake;
    const play = (): void => this.#advance(viewAfter(this.#view.record, choice.move ?? ""));
    if (!this.#isStudentsTurn) this.#tasks.after(due - performance.now(), play);
    this.#stage.redraw();
  }

  #judge({ value, exact }: Pick<Choice, "value" | "exact">): void {
    const margin = finalMargin(this.#student, this.#view, value);
    const goal = this.#goal ?? margin;
    if (this.#goal === undefined) this.#keep(this.#game.moves, { goal });
    this.#showGoal();
    if (this.#mistake || !exact || margin >= goal) return;
    this.#keep(this.#game.moves, { mistake: this.#view.plies.length });
    this.#stage.announce(this.scene().status);
  }

  #succeed(): void {
    if (!this.#isOwn) markSolved(this.#lesson.id);
    this.#explanation.hidden = false;
  }

  #explain(): void {
    this.#explanation.hidden = false;
    this.#stage.announce(this.#lesson.explanation ?? "");
    this.#stage.redraw();
  }

  #showGoal(): void {
    this.#goalText.textContent = describeGoal(this.#goal);
  }
}
