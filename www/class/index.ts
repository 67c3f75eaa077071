// A pupil's side of a class. Its games are rooms of online/, and its tasks those of homework/.
//   places              which pupil this tab is, and which this browser has been
//   requests, joining   getting a place, and the mode that asks for a name or a pass
//   member              follows the class, whichever mode is on stage, and takes the pupil to each game
//   lobby, class-game   the modes between games and during one
//   class-work          the assignment, and its way to the server

import type { Stage } from "../stage/mode";
import { type ClassLink, Joining } from "./joining";
import { Member } from "./member";
import { recallVisit, type Visit } from "./places";

/** The class that one element is in, if any. It outlasts modes and changes of the settings. */
export class Classroom {
  readonly #stage: Stage;
  #member: Member | undefined;

  constructor(stage: Stage) {
    const visit = recallVisit(stage);
    this.#stage = stage;
    this.#member = visit && new Member(stage, visit);
  }

  get member(): Member | undefined {
    return this.#member?.hasLeft ? undefined : this.#member;
  }

  /** Follows the class until `signal` aborts. */
  connect(signal: AbortSignal): void {
    this.member?.start();
    signal.addEventListener("abort", () => this.member?.stop());
  }

  /** Goes where the `join` setting leads, or back to the class if a reload interrupted it. */
  followSettings(isNewLink: boolean): void {
    const { join, pass } = this.#stage.settings;
    const { member } = this;
    if (join && (pass || join !== member?.place.code)) this.join({ code: join, pass });
    else if (member?.isInFront || (join && isNewLink)) member?.open();
  }

  join(link: ClassLink): void {
    const onJoined = (visit: Visit): void => {
      this.member?.stop();
      this.#member = new Member(this.#stage, visit);
      this.#member.start();
      this.#member.open();
    };
    this.#stage.enter(new Joining(this.#stage, link, onJoined));
  }
}
