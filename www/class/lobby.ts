// Where a pupil waits for the next game, and finds the assignment.

import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { h, setText } from "../ui/dom";
import { leaveAction } from "./leave-dialog";
import type { Member } from "./member";

export class Lobby implements Mode {
  readonly #stage: Stage;
  readonly #member: Member;
  readonly #title = h("p", { class: "small", dir: "auto" });
  readonly #greeting = h("h2", { tabindex: -1 });
  readonly #panel = h("div", { class: "lobby" }, this.#title, this.#greeting);
  #announced = "";

  constructor(stage: Stage, member: Member) {
    this.#stage = stage;
    this.#member = member;
  }

  start(): void {
    this.#member.isInFront = true;
    this.#announced = "";
    this.announce();
  }

  stop(): void {
    this.#member.isInFront = false;
  }

  scene(): Scene {
    const member = this.#member;
    const { view, work, isOffline } = member;
    setText(this.#title, view.title);
    setText(this.#greeting, text.class.greeting(view));
    const next: Action | undefined = member.roomToPlay
      ? { label: text.class.toGame(), run: () => member.open() }
      : work?.start;
    return {
      panel: this.#panel,
      status: isOffline ? text.online.status.retrying() : this.#status(),
      isTrouble: isOffline,
      aside: paragraph(view.round > 0 && text.class.points(view), work?.summary),
      nextSteps: next && [{ ...next, primary: true }],
      actions: [
        { label: text.class.playComputer(), run: () => member.playComputer() },
        leaveAction(this.#stage, member),
      ],
    };
  }

  play(): void {
    throw new MoveRefused("there is no game yet", text.class.noGame());
  }

  /** Tells the screen reader how things stand, if the lobby is on stage and that has changed. */
  announce(): void {
    if (this.#stage.mode !== this) return;
    const { status, aside } = this.scene();
    const story = paragraph(status, aside);
    if (story !== this.#announced) this.#stage.announce(story);
    this.#announced = story;
  }

  #status(): string {
    const { view, work, roomToPlay } = this.#member;
    const say = text.class.status;
    if (roomToPlay) return say.playing();
    if (view.playing && view.bye) return say.bye();
    if (work?.isOpen) return text.class.news.tasksSet();
    if (view.playing) return view.room ? say.gameOver() : say.late();
    return paragraph(view.round > 0 && text.class.news.roundOver(view), say.waiting());
  }
}
