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
}

/** A way into a room. Without a token it is a watcher's. */
export interface RoomAccess {
  server: string;
  code: string;
  token?: string | undefined;
  /** Whether the person came to watch, and so is given no seat even if one is free. */
  onlyWatches?: boolean | undefined;
}

export function roomUrl({ server, code }: RoomAccess): string {
  return `${server}/api/rooms/${code}`;
}
