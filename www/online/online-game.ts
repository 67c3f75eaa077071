// A game in a room: it passes the player's requests to the server, and the server's news to the stage.

import type { KeptGame } from "../library/kept-game";
import { type Connection, Feed } from "../network/feed";
import { pause, Refusal } from "../network/requests";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { text } from "../text";
import { MoveRefused } from "../text/problems";
import { isBetweenGames, isCutShort, type Room, type RoomAccess, roomUrl } from "./api";
import type { OnJoined } from "./join-controls";
import type { Joined } from "./joining";
import { Narrator } from "./narrator";
import { reasonToReturn } from "./news";
import { Outbox, type RoomRequest, sendResignation } from "./outbox";
import { roomActions } from "./room-actions";
import { invitation } from "./room-dialogs";
import { keepRoomGame, roomGame } from "./room-game";
import { describeRoom } from "./room-scene";
import { RoomState, type Wish } from "./room-state";
import { keepDraft, keepResignation, recallDraft, recallResignation } from "./room-storage";
import { holdSeat, ownRoomDialog, seatBackDialog } from "./seat-dialogs";
import { noteVisit } from "./visits";

/** How long the result of a fair match's first game stays on the screen. */
const BETWEEN_GAMES_MS = 4000;

export function playOn(stage: Stage): OnJoined {
  return (joined) => stage.enter(new OnlineGame(stage, joined));
}

export class OnlineGame implements Mode {
  readonly runsBehind = true;
  readonly access: RoomAccess;
  readonly state: RoomState;
  readonly #stage: Stage;
  readonly #narrator: Narrator;
  readonly #startersToken: string | undefined;
  #connection: Connection = "up";
  #visit = new AbortController();
  #outbox: Outbox | undefined;
  #isInviting = false;

  constructor(stage: Stage, { access, room, startersToken }: Joined) {
    this.#stage = stage;
    this.#startersToken = startersToken;
    this.access = access;
    this.state = new RoomState(room, recallDraft(access));
    this.#narrator = new Narrator(stage, this, this.state);
    const resigned = recallResignation(access);
    if (resigned) this.state.ask("resign", resigned);
  }

  get game(): KeptGame {
    return roomGame(this.access, this.state.room);
  }

  get isAwaitedByOthers(): boolean {
    return this.#connection !== "gone" && !this.state.refusal;
  }

  get forbidsHints(): boolean {
    return !!this.state.room.seat && !this.state.isOver;
  }

  start(): void {
    const { access } = this;
    this.#visit = new AbortController();
    this.#connection = "up";
    const { signal } = this.#visit;
    this.claimRoom(signal);
    new Feed<Room>(
      { url: roomUrl(access), token: access.token },
      {
        onNews: (room) => this.#hear(room),
        onConnection: (connection) => this.#setConnection(connection),
      },
      signal,
    );
    this.#outbox = new Outbox(access, (request, answer) => this.#settle(request, answer), signal);
    this.#update();
    this.#narrator.greet();
    void this.#planSecondGame();
    if (!this.state.isWaitingForGuest) return;
    if (access.token) this.invite();
    else if (this.#startersToken) this.chooseSeat();
  }

  resume(): void {
    this.#narrator.catchUp();
  }

  stop(): void {
    this.#visit.abort();
    void sendResignation(this.access, this.state.resignation);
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
      board: { ...board, playable: board.playable && !this.#narrator.isCatchingUp },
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

  ask(wish: Wish, round: number): void {
    this.state.ask(wish, round);
    this.#update();
    if (this.#connection === "down") this.#narrator.say();
  }

  /** Shows the room's code, link and QR code. They go away by themselves when the guest comes. */
  invite(): void {
    const onClose = (): void => {
      this.#isInviting = false;
    };
    this.#stage.open({ ...invitation(this.access, this.state.isWaitingForGuest), onClose });
    this.#isInviting = true;
  }

  /** Shows a watcher the ways to a seat. */
  chooseSeat(): void {
    const stage = this.#stage;
    const token = this.#startersToken;
    stage.open(
      token && this.state.isWaitingForGuest
        ? ownRoomDialog(stage, { ...this.access, token }, playOn(stage))
        : seatBackDialog(stage, this.access.server, playOn(stage)),
    );
  }

  /** Notes the way back to the room and the seat, for a reload or a later visit. */
  protected claimRoom(signal: AbortSignal): void {
    noteVisit(this.#stage, this.access, signal);
    if (this.access.token) holdSeat(this.#stage, this.access, signal);
  }

  /** Either player's request starts it, so that one who is away holds nobody up. */
  async #planSecondGame(): Promise<void> {
    const { signal } = this.#visit;
    const { room } = this.state;
    if (!room.seat || !isBetweenGames(room)) return;
    await pause(BETWEEN_GAMES_MS, signal);
    if (!signal.aborted && isBetweenGames(this.state.room)) this.ask("rematch", room.round);
  }

  #hear(room: Room): void {
    // A room that left the server before our token arrived has no seat.
    if (this.access.token && !room.seat) return;
    // Presence changes without the version.
    if (room.version >= this.state.room.version) this.#advance(room);
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    if (connection === "gone") this.stop();
    this.#stage.redraw();
    this.#narrator.say(connection === "up" ? text.online.news.reconnected() : "");
  }

  #settle(request: RoomRequest, answer: Room | Refusal): void {
    if (!(answer instanceof Refusal)) {
      if (answer.version > this.state.room.version) this.#advance(answer);
      return;
    }
    this.state.retract(request);
    this.#update();
    // That the game is over is about to be the headline.
    if (request.path === "moves" && answer.cause !== "game_over" && answer.cause !== "stopped")
      this.#stage.warn(text.online.news.notPlayed({ cause: answer.message }));
  }

  #advance(room: Room): void {
    const stage = this.#stage;
    const { room: before, isWaitingForGuest } = this.state;
    const isOvertaken = this.state.advance(room);
    this.#update();
    if (isOvertaken && !isCutShort(room))
      stage.warn(text.online.news.notPlayed({ cause: text.online.news.otherWindow() }));
    if (isWaitingForGuest && !this.state.isWaitingForGuest && this.#isInviting) stage.close();
    this.#narrator.catchUp();
    void this.#planSecondGame();

    const remark = stage.mode.origin === this && reasonToReturn(before, room);
    if (!remark) return;
    // A rematch is played on the board that is being analysed.
    if (this.forbidsHints) stage.enter(this);
    else
      stage.offer(remark, {
        label: text.online.actions.backToGame(),
        run: () => stage.enter(this),
      });
    stage.announce(remark);
  }

  /** The one path that every change of the game takes: keep, send, redraw. */
  #update(): void {
    keepDraft(this.access, this.state.draft);
    keepResignation(this.access, this.state.resignation);
    // My games would offer a review of a match's first game, which gives the second away.
    if (this.state.room.games !== 2 || this.state.isOver)
      keepRoomGame(this.#stage.library, this.game);
    this.#outbox?.send(this.state.requests);
    this.#stage.redraw();
  }
}
