// What a player knows of a room: what the server has stored, and what they have done beyond that.

import type { View } from "#rust";
import { of } from "../games/players";
import { viewAfter, viewOf } from "../host/views";
import { text } from "../text";
import { MoveRefused } from "../text/problems";
import { isBetweenGames, isCutShort, type Room } from "./api";
import type { RoomRequest } from "./outbox";

/** What a player can ask for besides a move. */
export type Wish = "resign" | "rematch";

export class RoomState {
  #room: Room;
  #unconfirmed: string[] = [];
  #asked: { path: Wish; round: number } | undefined;

  /** `draft` is what an earlier visit left. Only the part that still fits the room is taken up. */
  constructor(room: Room, draft: string) {
    this.#room = room;
    this.#adopt(draft);
  }

  /** The latest that the server has said. */
  get room(): Room {
    return this.#room;
  }

  /** This player's moves that the server has not confirmed, oldest first. Dots allows several. */
  get unconfirmed(): string[] {
    return this.#unconfirmed;
  }

  /** The round and the record with the unconfirmed moves, as text to keep; empty without any. */
  get draft(): string {
    return this.#unconfirmed.length > 0 ? `${this.#room.round} ${this.#record}` : "";
  }

  /** What the player has asked for in this round, if the server has yet to store it. */
  get wish(): Wish | undefined {
    const { seat, round, turn, rematch } = this.#room;
    if (!seat || this.#asked?.round !== round) return undefined;
    if (this.#asked.path === "resign") return turn ? "resign" : undefined;
    return of(rematch, seat) ? undefined : "rematch";
  }

  /** The round that the player has resigned, if the server has yet to store that. */
  get resignation(): number | undefined {
    return this.wish === "resign" ? this.#room.round : undefined;
  }

  /** What the server must be sent now. */
  get requests(): RoomRequest[] {
    const { round, ply } = this.#room;
    const moves = this.#unconfirmed.slice(0, 1);
    return [
      ...moves.map((move) => ({ path: "moves" as const, round, ply, move })),
      ...(this.wish ? [{ path: this.wish, round }] : []),
    ];
  }

  /** The game as the player should see it. */
  get view(): View {
    const view = viewOf(this.#record);
    const { result } = this.#room;
    return isCutShort(this.#room) ? { ...view, turn: null, result, legalMoves: [] } : view;
  }

  /** Whether the game is over, and in a fair match both are. */
  get isOver(): boolean {
    return !this.#room.turn && !isBetweenGames(this.#room);
  }

  get isWaitingForGuest(): boolean {
    return this.#room.seats.includes("open");
  }

  /** Why the player may not move now, if they may not. */
  get refusal(): MoveRefused | undefined {
    const say = text.online.cannotMove;
    const { seat } = this.#room;
    const { turn } = this.view;
    if (!seat) return new MoveRefused("you are only watching", say.watching());
    if (!turn) return new MoveRefused("the game is over", say.over());
    if (this.resignation) return new MoveRefused("you have resigned", say.resigned());
    if (this.isWaitingForGuest)
      return new MoveRefused("wait for your opponent to join", say.noOpponent());
    return turn === seat
      ? undefined
      : new MoveRefused("wait for your opponent to move", say.notYourTurn());
  }

  get #record(): string {
    return [this.#room.record, ...this.#unconfirmed].join(" ");
  }

  /** Adds an unconfirmed move, or throws the reason and changes nothing. */
  play(move: string): void {
    if (this.refusal) throw this.refusal;
    const { record } = viewAfter(this.#record, move);
    this.#unconfirmed = record.slice(this.#room.record.length + 1).split(" ");
  }

  ask(wish: Wish, round: number): void {
    this.#asked = { path: wish, round };
  }

  /** Gives up a request that the server has refused. A move takes those after it along. */
  retract({ path }: RoomRequest): void {
    if (path === "moves") this.#unconfirmed = [];
    else this.#asked = undefined;
  }

  /**
   * Takes in a later word on the room. Returns whether it overtook an unconfirmed move, as a
   * resignation or this seat's other window can.
   */
  advance(room: Room): boolean {
    const { draft } = this;
    this.#room = room;
    this.#adopt(draft);
    const isConfirmed = `${room.round} ${room.record} `.startsWith(`${draft} `);
    return draft !== "" && this.draft === "" && !isConfirmed;
  }

  #adopt(draft: string): void {
    const stored = `${this.#room.round} ${this.#room.record} `;
    this.#unconfirmed = [];
    try {
      if (draft.startsWith(stored))
        for (const move of draft.slice(stored.length).split(" ")) this.play(move);
    } catch {
      // The game ended first, and the rest of the draft can never be played.
    }
  }
}
