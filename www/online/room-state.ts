// What a player knows of a room: what the server has stored, and their own moves beyond that.

import { type View, viewAfter, viewOf } from "#rust";
import { text } from "../text";
import { MoveRefused } from "../text/problems";
import type { Room } from "./api";

export class RoomState {
  #room: Room;
  #unconfirmed: string[] = [];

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

  /** The game as the player should see it. */
  get view(): View {
    const view = viewOf(this.#record);
    const { resigned, result } = this.#room;
    return resigned ? { ...view, turn: null, result, legalMoves: [] } : view;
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

  /** Takes back the unconfirmed moves. */
  retract(): void {
    this.#unconfirmed = [];
  }

  /**
   * Takes in a later word on the room. Returns the position after each move that is new in it, and
   * whether it overtook an unconfirmed move, as a resignation or this seat's other window can.
   */
  advance(room: Room): { moves: View[]; isOvertaken: boolean } {
    const { draft } = this;
    const { plies } = viewOf(room.record);
    const first = Math.max(0, plies.length - (room.ply - this.#room.ply));
    this.#room = room;
    this.#adopt(draft);
    const isConfirmed = `${room.round} ${room.record} `.startsWith(`${draft} `);
    return {
      moves: plies.slice(first).map((_, index) => viewOf(room.record, first + index + 1)),
      isOvertaken: draft !== "" && this.draft === "" && !isConfirmed,
    };
  }

  #adopt(draft: string): void {
    const stored = `${this.#room.round} ${this.#room.record} `;
    this.retract();
    try {
      if (draft.startsWith(stored))
        for (const move of draft.slice(stored.length).split(" ")) this.play(move);
    } catch {
      // The game ended first, and the rest of the draft can never be played.
    }
  }
}
