// A game in a room: it passes the player's requests to the server, and the server's news to the stage.

import type { KeptGame } from "../library/kept-game";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { MoveRefused, reason } from "../text/problems";
import { post, type Room, type RoomAccess, roomUrl } from "./api";
import { type Connection, Feed } from "./feed";
import { codeBox } from "./join-controls";
import type { Joined } from "./joining";
import { roomActions } from "./room-actions";
import { invitation, rejoinCodeDialog } from "./room-dialogs";
import { keepRoomGame, roomGame } from "./room-game";
import { describeRoom } from "./room-scene";
import { RoomState } from "./room-state";
import { keepDraft, keepSeat, noteVisit, recallDraft } from "./room-storage";
import { lockSeat } from "./seat-lock";

/** What a player can ask for besides a move. */
export type RoomRequest = "resign" | "rematch";

export class OnlineGame implements Mode {
  readonly access: RoomAccess;
  readonly state: RoomState;
  /** What the player has asked for, until the server answers. */
  request: RoomRequest | undefined;
  readonly #stage: Stage;
  #connection: Connection = "up";
  #visit = new AbortController();
  /** The ply of the move that was sent last. */
  #sentPly: number | undefined;
  #isInviting = false;
  #lastStory = "";
  /** Set while moves that others have already followed are told. */
  #isCatchingUp = false;

  constructor(stage: Stage, { access, room }: Joined) {
    this.#stage = stage;
    this.access = access;
    this.state = new RoomState(room, recallDraft(access));
  }

  get game(): KeptGame {
    return roomGame(this.access, this.state.room);
  }

  start(): void {
    const { access } = this;
    const stage = this.#stage;
    this.#visit = new AbortController();
    this.#connection = "up";
    this.#sentPly = this.request = undefined;
    const { signal } = this.#visit;
    noteVisit(stage, access, signal);
    if (access.token) {
      lockSeat(access, signal);
      if (!keepSeat(stage, access))
        stage.offer(text.online.rejoin.cannotRemember(), {
          label: text.online.rejoin.get(),
          run: () => stage.open(rejoinCodeDialog(access)),
        });
    }
    new Feed(
      access,
      {
        // Presence changes without the version.
        onRoom: (room) => room.version >= this.state.room.version && this.#advance(room),
        onConnection: (connection) => this.#setConnection(connection),
      },
      signal,
    );
    this.#update();
    this.#tell(text.online.news.entered({ code: [...access.code].join(" ") }));
    if (this.state.isWaitingForGuest) this.invite();
  }

  stop(): void {
    this.#visit.abort();
  }

  leavingNotice(next: Mode): string | undefined {
    const isStillOnline = next instanceof OnlineGame || next.origin === this;
    if (isStillOnline || this.#connection === "gone") return undefined;
    return text.online.news.left({ code: this.access.code });
  }

  scene(): Scene {
    const { board, ...words } = describeRoom(this.state, this.#connection);
    return {
      ...words,
      board: { ...board, playable: board.playable && !this.#isCatchingUp },
      actions: roomActions(this.#stage, this, this.#connection === "gone"),
    };
  }

  play(move: string): void {
    if (this.#connection === "gone")
      throw new MoveRefused("the room is gone", text.online.cannotMove.gone());
    this.state.play(move);
    this.#update();
    if (this.#connection === "down") this.#stage.announce(this.scene().status);
  }

  /** Shows the room's code, link and QR code. They go away by themselves when the guest comes. */
  invite(): void {
    const onClose = (): void => {
      this.#isInviting = false;
    };
    this.#stage.open({ ...invitation(this.access, this.state.isWaitingForGuest), onClose });
    this.#isInviting = true;
  }

  /** Asks a watcher for their rejoin code. */
  rejoin(): void {
    const stage = this.#stage;
    const box = codeBox(stage, this.access.server, text.online.rejoin.title(), (joined) =>
      stage.enter(new OnlineGame(stage, joined)),
    );
    stage.open({ title: text.online.rejoin.getSeatBack(), body: [box] });
  }

  ask(request: RoomRequest, round: number): void {
    this.request = request;
    this.#stage.redraw();
    this.#send(request, { round }, () => {
      this.request = undefined;
    });
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    if (connection === "gone") this.stop();
    this.#stage.redraw();
    this.#tell(connection === "up" ? text.online.news.reconnected() : "");
  }

  #advance(room: Room): void {
    const stage = this.#stage;
    const { room: before, isWaitingForGuest } = this.state;
    const { moves, isOvertaken } = this.state.advance(room);
    this.#update();
    if (isOvertaken && !room.resigned)
      stage.warn(text.online.news.notPlayed({ cause: text.online.news.otherWindow() }));

    const hasGuestCome = isWaitingForGuest && !this.state.isWaitingForGuest;
    if (hasGuestCome && this.#isInviting) stage.close();
    if (hasGuestCome) this.#tell(text.online.news.joined());
    if (room.round > before.round) this.#tell(text.online.news.rematch());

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
    keepDraft(this.access, draft);
    keepRoomGame(this.#stage.library, this.game);
    if (move && ply !== this.#sentPly) {
      this.#sentPly = ply;
      this.#send("moves", { ply, move }, (refusal) => {
        // Where the room has moved on, its news settles the matter.
        const { room, draft } = this.state;
        if (!refusal || !draft || room.ply !== ply) return;
        this.#sentPly = undefined;
        this.state.retract();
        this.#stage.warn(text.online.news.notPlayed({ cause: refusal }));
      });
    }
    this.#stage.redraw();
  }

  /** Sends a request until it is answered, then calls `settle` with the reason if it was refused. */
  async #send(path: string, body: object, settle: (refusal?: string) => void): Promise<void> {
    const { signal } = this.#visit;
    const url = `${roomUrl(this.access)}/${path}`;
    const reply = await post(url, { ...body, token: this.access.token }, signal).catch(reason);
    if (signal.aborted) return;
    const isRefused = typeof reply === "string";
    settle(isRefused ? reply : undefined);
    if (!isRefused && reply.version > this.state.room.version) this.#advance(reply);
    else this.#update();
  }

  get #story(): string {
    const { headline, status } = this.scene();
    return headline ? text.online.status.withHeadline({ headline, status }) : status;
  }

  /** Tells the screen reader `news`, and how things stand if that has changed. */
  #tell(news = ""): void {
    const story = this.#story;
    if (news || story !== this.#lastStory) this.#stage.announce(paragraph(news, story));
    this.#lastStory = story;
  }
}
