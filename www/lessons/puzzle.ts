// One lesson being played. The solver defends and checks each of the student's moves: any move that
// keeps the goal stands, and after one that doesn't, the solver plays both sides to show why.

import { type Player, type View, viewAfter, viewOf } from "#rust";
import type { Action, Mode, Pair, Scene, Stage } from "../mode";
import { handInDialog } from "../share/hand-in-dialog";
import { Errands } from "../thinking/errands";
import type { Choice } from "../thinking/reports";
import { h } from "../ui/dom";
import { inMidSentence, lead, narrate, place, sentence, verdict } from "../words";
import { type Lesson, lessonAfter, markSolved } from "./course";
import { describeGoal, finalMargin, SECONDS_TO_PROVE, TOO_OPEN } from "./goal";

const PAUSE_MS = 650;

export class Puzzle implements Mode {
  readonly #stage: Stage;
  readonly #lesson: Lesson;
  readonly #errands: Errands;
  readonly #student: Player;
  readonly #names: Pair<string>;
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
    this.#errands = new Errands(stage);
    this.#goal = lesson.goal;
    this.#view = viewOf(lesson.record);
    this.#student = this.#view.turn ?? 1;
    this.#names = this.#student === 1 ? ["You", "Computer"] : ["Computer", "You"];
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
    this.#stage.announce(`${this.#lesson.title}. ${this.#goalText.textContent}`);
  }

  stop(): void {
    this.#errands.cancel();
  }

  scene(): Scene {
    const view = this.#view;
    const names = this.#names;
    const story = narrate(view, names, this.#isStudentsTurn ? undefined : "");
    const wrong =
      this.#mistake &&
      sentence(`${place(view, this.#mistake.plies.at(-1)?.move ?? "")} misses the goal`);
    const result = inMidSentence(verdict(lead(view), names));
    const ending = wrong
      ? { headline: "Not quite", status: `${wrong} With best play from there: ${result}.` }
      : { headline: "Solved!", status: sentence(result) };
    const playing = { status: wrong ? `${wrong} Watch how best play goes on.` : story.status };
    return {
      view,
      names,
      notes: this.#student === 1 ? ["", "solver"] : ["solver", ""],
      playable: this.#isStudentsTurn,
      ...(view.turn ? playing : ending),
      marks: { coordinates: this.#mistake !== undefined },
      panel: this.#panel,
      actions: this.#actions(),
    };
  }

  play(move: string): void {
    const after = viewAfter(this.#view.record, move);
    if (!this.#isStudentsTurn) throw new Error("wait for the computer to move");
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
      { label: "Leave", run: () => stage.goHome() },
      this.#explanation.hidden &&
        !!this.#lesson.explanation && {
          label: "Explain",
          feature: "hints",
          run: () => this.#explain(),
        },
      !!this.#mistake && { label: "Take it back", run: () => this.undo() },
      { label: "Start again", primary: !!this.#mistake, run: () => this.restart() },
      isSolved &&
        !this.#lesson.id && {
          label: "Hand in",
          feature: "share",
          primary: true,
          run: () => stage.open(handInDialog(this.#view.record)),
        },
      isSolved &&
        next && {
          label: "Next lesson",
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
    this.#errands.cancel();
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
      this.#errands.solve(record, SECONDS_TO_PROVE, "urgent", (choice) =>
        this.#answer(choice, due),
      );
    }
    this.#stage.redraw();
  }

  #answer(choice: Choice, due: number): void {
    if (this.#goal === undefined && !choice.exact) {
      this.#stage.goHome();
      this.#stage.warn(TOO_OPEN);
      return;
    }
    this.#judge(choice);
    this.#isStudentsTurn = this.#view.turn === this.#student && !this.#mistake;
    const play = (): void => this.#advance(viewAfter(this.#view.record, choice.move ?? ""));
    if (!this.#isStudentsTurn) this.#errands.after(due - performance.now(), play);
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
