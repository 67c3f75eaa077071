// Tells the screen reader and the host page what happens in a room, each thing once.

import type { Mode, Stage } from "../stage/mode";
import { paragraph, text } from "../text";
import type { Room } from "./api";
import { newsSince } from "./news";
import { peopleIn } from "./room-scene";
import type { RoomState } from "./room-state";

export class Narrator {
  /** Set while moves that others have already followed are told. */
  isCatchingUp = false;
  readonly #stage: Stage;
  readonly #game: Mode;
  readonly #state: RoomState;
  #toldRoom: Room;
  #toldStory = "";

  constructor(stage: Stage, game: Mode, state: RoomState) {
    this.#stage = stage;
    this.#game = game;
    this.#state = state;
    this.#toldRoom = state.room;
  }

  /** Says where the person is. Nobody needs the code of a class's room. */
  greet(): void {
    const { room } = this.#state;
    const [first, second] = peopleIn(room);
    this.say(
      room.class
        ? text.online.news.paired({ first: first.name, second: second.name })
        : text.online.news.entered({ code: [...room.code].join(" ") }),
    );
  }

  /** Tells what the server has stored since the last time. While another mode is in front, it waits. */
  catchUp(): void {
    if (!this.#isInFront) return;
    const { room } = this.#state;
    const { hasGuestCome, isNewRound, moves, hasEndedEarly } = newsSince(this.#toldRoom, room);
    this.#toldRoom = room;
    if (hasGuestCome) this.say(room.seat ? text.online.news.joined() : "");
    if (isNewRound) this.say(room.class ? text.online.match.begun() : text.online.news.rematch());

    // A host may take the game off the stage in answer to any of these events.
    for (const view of moves) {
      this.isCatchingUp = view !== moves.at(-1);
      if (this.#isInFront) this.#stage.moved(view);
    }
    if (hasEndedEarly && this.#isInFront) this.#stage.ended(this.#state.view);
    if (moves.length > 0 && !hasEndedEarly) this.#toldStory = this.#story;
    else if (this.#state.unconfirmed.length === 0) this.say();
  }

  /** Tells the screen reader `news`, and how things stand if that has changed. */
  say(news = ""): void {
    if (!this.#isInFront) return;
    const story = this.#story;
    if (news || story !== this.#toldStory) this.#stage.announce(paragraph(news, story));
    this.#toldStory = story;
  }

  get #isInFront(): boolean {
    return this.#stage.mode === this.#game;
  }

  get #story(): string {
    const { headline, status } = this.#game.scene();
    return headline ? text.online.status.withHeadline({ headline, status }) : status;
  }
}
