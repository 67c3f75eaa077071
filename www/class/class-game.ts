// A pupil's game in a round: a game in a room, with the class around it.

import type { Joined } from "../online/joining";
import { OnlineGame } from "../online/online-game";
import type { Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { text } from "../text";
import { leaveAction } from "./leave-dialog";
import type { Member } from "./member";

export class ClassGame extends OnlineGame {
  readonly #stage: Stage;
  readonly #member: Member;
  readonly #round: number;

  constructor(stage: Stage, joined: Joined, member: Member) {
    super(stage, joined);
    this.#stage = stage;
    this.#member = member;
    this.#round = member.view.round;
  }

  override start(): void {
    this.#member.isInFront = true;
    super.start();
  }

  override stop(): void {
    this.#member.isInFront = false;
    super.stop();
  }

  override leavingNotice(): string | undefined {
    const member = this.#member;
    const isAwaited = !member.hasLeft && member.roomToPlay === this.access.code;
    return isAwaited ? text.class.status.playing() : undefined;
  }

  override scene(): Scene {
    const scene = super.scene();
    const member = this.#member;
    return {
      ...scene,
      aside: `${text.class.round({ round: this.#round })} · ${scene.aside}`,
      nextSteps: this.state.isOver ? [{ ...member.backToClass, primary: true }] : [],
      actions: [...scene.actions, leaveAction(this.#stage, member)],
    };
  }

  /** The class remembers the way here. A seat that the browser kept would be the next child's too. */
  protected override claimRoom(): void {}
}
