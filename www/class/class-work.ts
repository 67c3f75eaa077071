// The class's assignment. It is done as homework is, and each task that is done goes to the server.

import type { Attempt } from "../homework/assignment";
import { Homework } from "../homework/homework";
import { classUrl } from "../network/classes";
import { post, type Refusal } from "../network/requests";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { paragraph, text } from "../text";
import type { Member } from "./member";

export class ClassWork {
  readonly homework: Homework;
  readonly start: Action = { label: text.class.work.start(), run: () => this.homework.resume() };
  readonly #stage: Stage;
  readonly #member: Member;
  #sending = new AbortController();
  /** The word that is on its way, or that the server has answered. */
  #sent = "";

  /** Throws if `tasks` is a bad setting. */
  constructor(stage: Stage, member: Member, tasks: string) {
    const { code, token } = member.place;
    this.#stage = stage;
    this.#member = member;
    this.homework = new Homework(stage, tasks, {
      title: () => member.view.assignment || text.homework.tasks(),
      student: `${code} ${token.slice(-6)}`,
      back: member.backToClass,
      collect: () => this.handIn(),
    });
  }

  get isOnStage(): boolean {
    return this.#stage.mode.game?.task?.key === this.homework.assignment.key;
  }

  /** Whether a task is left to do. */
  get isOpen(): boolean {
    return this.homework.assignment.nextTask() !== undefined;
  }

  get isUnsent(): boolean {
    return this.homework.assignment.attempts.some(this.#isUnmarked);
  }

  get summary(): string {
    const { doneCount, tasks } = this.homework.assignment;
    return paragraph(
      text.homework.progress({ done: doneCount, all: tasks.length }),
      this.isUnsent && text.class.work.unsent(),
    );
  }

  /** Takes up the tasks that were done on another device, and sends those that the server lacks. */
  handIn(): void {
    const { assignment } = this.homework;
    const { place, view } = this.#member;
    for (const [task, isDone] of view.done.entries())
      if (isDone) assignment.note(task, { seed: "0", records: [], isDone });
    const word = this.isUnsent && assignment.word("", this.#isUnmarked);
    if (!word || word === this.#sent) return;
    this.stop();
    this.#sent = word;
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    // The marks come back with the class's news.
    post(`${classUrl(place)}/hand-ins`, { token: place.token, word }, signal).catch(
      ({ cause, message }: Refusal) => {
        // That the tasks have changed is about to be the news.
        if (!signal.aborted && cause !== "other_assignment")
          this.#stage.warn(text.class.work.refused({ cause: message }));
      },
    );
  }

  stop(): void {
    this.#sending.abort();
    this.#sent = "";
  }

  readonly #isUnmarked = (attempt: Attempt | undefined, task: number): boolean =>
    Boolean(attempt?.isDone && attempt.records.length > 0) && !this.#member.view.done[task];
}
