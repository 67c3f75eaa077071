// One lesson being played. The solver defends and checks each of the student's moves: any move that
// keeps the goal stands, and after one that doesn't, the solver plays both sides to show why.

import { type Choice, type Player, type View, viewAfter, viewOf } from "#rust";
import { describeGoal, finalMargin, SECONDS_TO_PROVE } from "../games/goal";
import { computer, type Pair, type Person, you } from "../games/players";
import { lead, narrate, place, verdict } from "../games/story";
import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { PendingTasks } from "../thinking/pending-tasks";
import { h } from "../ui/dom";
import { handInDialog } from "../widgets/hand-in-dialog";
import { type Lesson, lessonAfter, markSolved } from "./course";

const PAUSE_MS = 650;

export class Puzzle implements Mode {
  readonly #stage: Stage;
  readonly #lesson: Lesson;
  readonly #tasks: PendingTasks;
  readonly #student: Player;
  readonly #people: Pair<Person>;
  readonly #explanation: HTMLElement;
  readonly #goalText = h("p");
  readonly #panel: HTMLElement;
  #goal: number | undefined;
  #view: View;
  #isStudentsTurn = false;
  /** The position just after the move that gave the goal away. */
  #mistake: View | undefined;

  constructor(stage: Stage, lesson: Lesson) {
    this.#stage = stage;
    this.#lesson = lesson;
    this.#tasks = new PendingTasks(stage);
    this.#goal = lesson.goal;
    this.#view = viewOf(lesson.record);
    this.#student = this.#view.turn ?? 1;
    this.#people = this.#student === 1 ? [you(), computer()] : [computer(), you()];
    this.#explanation = h("p", { hidden: true }, lesson.explanation);
    const title = h(
      "p",
      {},
      h("b", {}, lesson.title),
      h("span", { class: "small" }, ` · ${lesson.topic}`),
    );
    this.#panel = h("div", { class: "column lesson" }, title, this.#goalText, this.#explanation);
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
    const story = narrate(view, people, this.#isStudentsTurn ? undefined : "");
    const mistake = this.#mistake?.plies.at(-1)?.move;
    const missed = mistake && text.lessons.missed({ place: place(view, mistake) });
    const result = verdict(lead(view), people);
    const ending = missed
      ? {
          headline: text.lessons.notQuite(),
          status: paragraph(missed, text.lessons.fromThere(result)),
        }
      : { headline: text.lessons.solved(), status: text.story.resultSentence(result) };
    const playing = { status: missed ? paragraph(missed, text.lessons.watch()) : story.status };
    return {
      board: {
        view,
        people,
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
    if (!this.#isStudentsTurn) throw new Error(text.story.waitForComputer());
    this.#advance(after);
  }

  /** Takes back the mistake, or else the student's last move. */
  undo(): void {
    const plies = (this.#mistake ?? this.#view).plies;
    const last = plies.findLastIndex((ply) => ply.player === this.#student);
    this.#goBack(Math.max(last, viewOf(this.#lesson.record).plies.length));
  }

  restart(): void {
    this.#goBack(viewOf(this.#lesson.record).plies.length);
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
        !this.#lesson.id && {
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
          run: () => stage.enter(new Puzzle(stage, next)),
        },
    ];
    return actions.filter((action) => !!action);
  }

  #goBack(plies: number): void {
    this.#view = viewOf(this.#view.record, plies);
    this.#mistake = undefined;
    this.start();
  }

  #advance(view: View): void {
    this.#view = view;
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
    this.#goal ??= margin;
    this.#showGoal();
    if (this.#mistake || !exact || margin >= this.#goal) return;
    this.#mistake = this.#view;
    this.#stage.announce(this.scene().status);
  }

  #succeed(): void {
    if (this.#lesson.id) markSolved(this.#lesson.id);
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
