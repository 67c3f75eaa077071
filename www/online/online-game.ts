// A game in a room: it passes the player's wishes to the server, and the server's news to the stage.

import { reason } from "../host/rust";
import type { Mode, Scene, Stage } from "../mode";
import { GameReview } from "../review/review";
import type { Admission } from "./admission";
import { post, type Room, roomUrl, type Ticket } from "./api";
import { codeDoor } from "./doors";
import { type Connection, Feed } from "./feed";
import { keepDraft, keepSeat, noteVisit, occupySeat, recallDraft } from "./memory";
import { roomActions } from "./room-actions";
import { invitation, rejoinCodeDialog } from "./room-dialogs";
import { describeRoom } from "./room-scene";
import { RoomState } from "./room-state";

/** What a player can ask for besides a move. */
export type Wish = "resign" | "rematch";

export class OnlineGame implements Mode {
  readonly ticket: Ticket;
  readonly state: RoomState;
  /** What the player has asked for, until the server answers. */
  wish: Wish | undefined;
  readonly #stage: Stage;
  #connection: Connection = "up";
  #visit = new AbortController();
  /** The ply of the move that was sent last. */
  #sentPly: number | undefined;
  #isInviting = false;
  #lastStory = "";
  /** Set while moves that others have already followed are told. */
  #isCatchingUp = false;

  constructor(stage: Stage, { ticket, room }: Admission) {
    this.#stage = stage;
    this.ticket = ticket;
    this.state = new RoomState(room, recallDraft(ticket));
  }

  start(): void {
    const { ticket } = this;
    const stage = this.#stage;
    this.#visit = new AbortController();
    this.#connection = "up";
    this.#sentPly = this.wish = undefined;
    const { signal } = this.#visit;
    noteVisit(stage, ticket, signal);
    if (ticket.token) {
      occupySeat(ticket, signal);
      if (!keepSeat(stage, ticket))
        stage.offer("This browser can’t remember your seat.", {
          label: "Get a rejoin code",
          run: () => stage.open(rejoinCodeDialog(ticket)),
        });
    }
    new Feed(
      ticket,
      {
        // Presence changes without the version.
        onRoom: (room) => room.version >= this.state.room.version && this.#advance(room),
        onConnection: (connection) => this.#setConnection(connection),
      },
      signal,
    );
    this.#update();
    this.#tell(`Room ${[...ticket.code].join(" ")}.`);
    if (this.state.isWaitingForGuest) this.invite();
  }

  stop(): void {
    this.#visit.abort();
  }

  farewell(next: Mode): string | undefined {
    const isStillOnline = next instanceof OnlineGame || next instanceof GameReview;
    if (isStillOnline || this.#connection === "gone") return undefined;
    return `You left room ${this.ticket.code}.`;
  }

  scene(): Scene {
    const scene = describeRoom(this.state, this.#connection);
    return {
      ...scene,
      playable: scene.playable && !this.#isCatchingUp,
      actions: roomActions(this.#stage, this, scene.names, this.#connection === "gone"),
    };
  }

  play(move: string): void {
    if (this.#connection === "gone") throw new Error("the room is gone");
    this.state.play(move);
    this.#update();
    if (this.#connection === "down") this.#stage.announce(this.scene().status);
  }

  /** Shows the room's code, link and QR code. They go away by themselves when the guest comes. */
  invite(): void {
    const onClose = (): void => {
      this.#isInviting = false;
    };
    this.#stage.open({ ...invitation(this.ticket, this.state.isWaitingForGuest), onClose });
    this.#isInviting = true;
  }

  /** Asks a watcher for their rejoin code. */
  rejoin(): void {
    const stage = this.#stage;
    const box = codeDoor(stage, this.ticket.server, "Your rejoin code", (admission) =>
      stage.enter(new OnlineGame(stage, admission)),
    );
    stage.open({ title: "Get your seat back", body: [box] });
  }

  ask(wish: Wish, round: number): void {
    this.wish = wish;
    this.#stage.redraw();
    this.#send(wish, { round }, () => {
      this.wish = undefined;
    });
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    if (connection === "gone") this.stop();
    this.#stage.redraw();
    this.#tell(connection === "up" ? "Connected again." : "");
  }

  #advance(room: Room): void {
    const stage = this.#stage;
    const { room: before, isWaitingForGuest } = this.state;
    const { moves, isOvertaken } = this.state.advance(room);
    this.#update();
    if (isOvertaken && !room.resigned)
      stage.warn("Your move was not played: this seat had already moved in another window.");

    const hasGuestCome = isWaitingForGuest && !this.state.isWaitingForGuest;
    if (hasGuestCome && this.#isInviting) stage.close();
    if (hasGuestCome) this.#tell("Your opponent has joined.");
    if (room.round > before.round) this.#tell("A rematch, with the seats swapped.");

    // A host may take the game off the stage in answer to any of these events.
    const { signal } = this.#visit;
    for (const view of moves) {
      this.#isCatchingUp = view !== moves.at(-1);
      if (!signal.aborted) stage.moved(view);
    }
    if (signal.aborted) return;
    const isNewResignation = room.resigned && (!before.resigned || room.round > before.round);
    if (isNewResignation) stage.ended(this.state.view);
    if (moves.length > 0 && !isNewResignation) this.#lastStory = this.#story;
    else if (this.state.unconfirmed.length === 0) this.#tell();
  }

  /** The one path that every change of the game takes: keep, send, redraw. */
  #update(): void {
    const { draft, room, unconfirmed } = this.state;
    const [move] = unconfirmed;
    const { ply } = room;
    keepDraft(this.ticket, draft);
    if (move && ply !== this.#sentPly) {
      this.#sentPly = ply;
      this.#send("moves", { ply, move }, (refusal) => {
        // Where the room has moved on, its news settles the matter.
        const { room, draft } = this.state;
        if (!refusal || !draft || room.ply !== ply) return;
        this.#sentPly = undefined;
        this.state.retract();
        this.#stage.warn(`Your move was not played: ${refusal}.`);
      });
    }
    this.#stage.redraw();
  }

  /** Sends a request until it is answered, then calls `settle` with the reason if it was refused. */
  async #send(path: string, body: object, settle: (refusal?: string) => void): Promise<void> {
    const { signal } = this.#visit;
    const url = `${roomUrl(this.ticket)}/${path}`;
    const reply = await post(url, { ...body, token: this.ticket.token }, signal).catch(reason);
    if (signal.aborted) return;
    const isRefused = typeof reply === "string";
    settle(isRefused ? reply : undefined);
    if (!isRefused && reply.version > this.state.room.version) this.#advance(reply);
    else this.#update();
  }

  get #story(): string {
    const { headline, status } = this.scene();
    return headline ? `${headline}. ${status}` : status;
  }

  /** Tells the screen reader `news`, and how things stand if that has changed. */
  #tell(news = ""): void {
    const story = this.#story;
    if (news || story !== this.#lastStory) this.#stage.announce(`${news} ${story}`.trim());
    this.#lastStory = story;
  }
}
