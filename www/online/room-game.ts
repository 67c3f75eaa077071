// A room's game as the library keeps it, so that it can be reviewed after the room is gone.

import { HUMAN } from "../games/players";
import { gameAfter, isPlayed, type KeptGame } from "../library/kept-game";
import type { Library } from "../library/library";
import { wholeLine } from "../library/move-tree";
import { type Room, type RoomAccess, roomUrl } from "./api";

/** No computer plays in a room, so the seed and the time count only in a game that goes on from it. */
export function roomGame(access: RoomAccess, room: Room): KeptGame {
  const { record, code, round, seat, resigned } = room;
  const names = room.names?.map((name) => name ?? "");
  return {
    ...gameAfter(record, { seats: [HUMAN, HUMAN], names, time: 1 }, "0"),
    // A code is given out again once its room is gone, but a token is not.
    id: `room ${roomUrl(access)} ${round} ${access.token?.slice(-6)}`,
    room: seat && { server: access.server, code, seat, resigned },
  };
}

/** Keeps the game if there is news in it. One that was only watched is not the player's own. */
export function keepRoomGame(library: Library, game: KeptGame): void {
  if (!game.room || !isPlayed(game)) return;
  const kept = library.resume(game.id);
  const isLonger = !kept || wholeLine(game.moves).length > wholeLine(kept.moves).length;
  if (isLonger || (game.room.resigned && !kept.room?.resigned)) library.save(game);
}
