// A room as the server describes it, and its address. docs/api.md has the requests.

import type { Player } from "#rust";
import type { Pair } from "../games/players";

export interface Room {
  code: string;
  record: string;
  version: number;
  ply: number;
  round: number;
  turn: Player | null;
  result: Player | "draw" | null;
  resigned: Player | null;
  rematch: Pair<boolean>;
  seats: Pair<"open" | "present" | "away">;
  /** A server of release 0.1 has none. */
  names?: Pair<string | null>;
  seat?: Player;
  /** The code of the class that it is a game of. Only such a room has the fields below. */
  class?: string;
  /** 2 for a fair match, whose second game is the room's second round. */
  games?: number;
  /** The records of the match's finished games before this one. */
  earlier?: string[];
  /** Once there is nothing left to play. */
  match_result?: Player | "draw" | null;
  /** Whether the teacher ended it, so that it is scored as it stands. */
  stopped?: boolean;
}

/** A way into a room. Without a token it is a watcher's. */
export interface RoomAccess {
  server: string;
  code: string;
  token?: string | undefined;
  /** Whether the person came to watch, and so is given no seat even if one is free. */
  onlyWatches?: boolean | undefined;
}

/** Whether a fair match waits for its second game. */
export function isBetweenGames({ games, turn, match_result }: Room): boolean {
  return games === 2 && !turn && !match_result;
}

/** Whether a player or the teacher ended the game, or its match. */
export function isCutShort({ resigned, stopped }: Room): boolean {
  return Boolean(resigned || stopped);
}

export function roomUrl({ server, code }: RoomAccess): string {
  return `${server}/api/rooms/${code}`;
}
