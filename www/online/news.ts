// What has happened between two words from the server on a room.

import type { View } from "#rust";
import { of } from "../games/players";
import { viewOf } from "../host/views";
import { text } from "../text";
import { isCutShort, type Room } from "./api";
import { peopleIn } from "./room-scene";

export interface News {
  hasGuestCome: boolean;
  isNewRound: boolean;
  /** The position after each new move of this round. */
  moves: View[];
  /** Whether it was resigned or stopped with moves left to play. */
  hasEndedEarly: boolean;
}

export function newsSince(before: Room, room: Room): News {
  const { plies, turn } = viewOf(room.record);
  const first = Math.max(0, plies.length - (room.ply - before.ply));
  const isNewRound = room.round > before.round;
  return {
    hasGuestCome: before.seats.includes("open") && !room.seats.includes("open"),
    isNewRound,
    moves: plies.slice(first).map((_, index) => viewOf(room.record, first + index + 1)),
    hasEndedEarly: turn !== null && isCutShort(room) && (!isCutShort(before) || isNewRound),
  };
}

/** Why someone who is looking at something else, such as Review, may want to come back. */
export function reasonToReturn(before: Room, room: Room): string | undefined {
  if (room.round > before.round) return text.online.news.rematchBegun();
  if (!room.seat) return undefined;
  const other = room.seat === 1 ? 2 : 1;
  if (of(room.rematch, other) && !of(before.rematch, other))
    return text.online.status.askedForRematch(of(peopleIn(room), other));
  return undefined;
}
