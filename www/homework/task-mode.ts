// A task being played. A game or a puzzle does the playing, and this puts the assignment around it.

import type { KeptGame } from "../library/kept-game";
import { pliesIn } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Mode } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { text } from "../text";
import { button, h, setAttributes, setChild, setText } from "../ui/dom";
import { row } from "../ui/fields";
import { describeTask } from "../widgets/task-words";
import type { Homework } from "./homework";
import { reachesGoal } from "./task-games";

type Playing = Mode & { readonly game: KeptGame };

export class TaskMode implements Mode {
  readonly #homework: Homework;
  readonly #playing: Playing;
  readonly #index: number;
  readonly #taskButtons: HTMLElement[];
  readonly #title = h("b");
  readonly #progress = h("span", { class: "small" });
  readonly #puzzlePanel = h("div");
  readonly #panel: HTMLElement;

  constructor(homework: Homework, playing: Playing, index: number) {
    const { tasks } = homework.assignment;
    const task = tasks[index];
    this.#homework = homework;
    this.#playing = playing;
    this.#index = index;
    this.#taskButtons = tasks.map((_, other) =>
      button(String(other + 1), () => homework.open(other), {
        "aria-current": other === index && "step",
      }),
    );
    this.#panel = h(
      "div",
      { class: "column homework" },
      row(
        h("p", {}, this.#title, " ", this.#progress),
        h(
          "div",
          { class: "tasks", role: "group", "aria-label": text.homework.tasks() },
          ...this.#taskButtons,
        ),
      ),
      task?.kind === "beat" ? h("p", {}, describeTask(task)) : this.#puzzlePanel,
    );
  }

  get game(): KeptGame {
    return this.#playing.game;
  }

  start(): void {
    this.#playing.start();
  }

  stop(): void {
    this.#playing.stop();
  }

  scene(): Scene {
    const scene = this.#playing.scene();
    const { isFinished, isBetweenRounds } = standingOf(this.game);
    const isOver = isFinished || this.game.lesson?.mistake !== undefined;
    setText(this.#title, this.#homework.title());
    this.#showTasks();
    setChild(this.#puzzlePanel, scene.panel);
    return {
      ...scene,
      aside: isFinished ? this.#verdict() : scene.aside,
      panel: this.#panel,
      nextSteps: isBetweenRounds ? scene.nextSteps : isOver ? [this.#nextStep()] : [],
      actions: [
        this.#undoAction(scene),
        { label: text.homework.startAgain(), run: () => this.restart() },
        this.#finish(text.widgets.handIn.open()),
      ],
    };
  }

  play(move: string): void {
    this.#playing.play(move);
  }

  undo(): void {
    this.#undoAction(this.#playing.scene()).run();
  }

  redo(): void {
    this.#playing.redo?.();
  }

  restart(): void {
    this.#homework.retry(this.#index);
  }

  leavingNotice(next: Mode): string | undefined {
    // A class has its own way back to its tasks.
    return next.game?.task || this.#homework.collector ? undefined : text.homework.left();
  }

  /** A game has its own button, which stops at the task's position. So does a puzzle's method. */
  #undoAction({ actions }: Scene): Action {
    const { moves, start } = this.game;
    const own: Action = {
      label: text.play.undo(),
      feature: "undo",
      disabled: moves.plies <= pliesIn(start),
      run: () => this.#playing.undo?.(),
    };
    return actions.find(({ feature }) => feature === "undo") ?? own;
  }

  #finish(label: string): Action {
    return this.#homework.collector?.back ?? { label, run: () => this.#homework.handIn() };
  }

  #nextStep(): Action {
    const homework = this.#homework;
    const next = homework.assignment.nextTask(this.#index);
    if (next === undefined) return { ...this.#finish(text.homework.handInAll()), primary: true };
    if (next === this.#index)
      return { label: text.homework.tryAgain(), primary: true, run: () => this.restart() };
    return { label: text.homework.nextTask(), primary: true, run: () => homework.open(next) };
  }

  #verdict(): string {
    const { assignment, isReported } = this.#homework;
    if (assignment.nextTask() === undefined)
      return isReported ? text.homework.allDoneAndReported() : text.homework.allDone();
    if (!assignment.attempts[this.#index]?.isDone) return text.homework.notDone();
    return reachesGoal(this.game) ? text.homework.done() : text.homework.doneEarlier();
  }

  #showTasks(): void {
    const { attempts, doneCount, tasks } = this.#homework.assignment;
    setText(this.#progress, text.homework.progress({ done: doneCount, all: tasks.length }));
    for (const [index, task] of tasks.entries()) {
      const isDone = attempts[index]?.isDone ?? false;
      const label = (isDone ? text.homework.doneTask : text.homework.task)({
        number: index + 1,
        task: describeTask(task),
      });
      const element = this.#taskButtons[index];
      if (element)
        setAttributes(element, { "data-done": isDone, "aria-label": label, title: label });
    }
  }
}
