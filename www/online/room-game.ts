// A room's game as the library keeps it, so that it can be reviewed after the room is gone.

import { firstTwo, HUMAN, swapped } from "../games/players";
import { viewOf } from "../host/views";
import { gameAfter, isPlayed, type KeptGame, type Round } from "../library/kept-game";
import type { Library } from "../library/library";
import { treeOf, wholeLine } from "../library/move-tree";
import { standingOf } from "../library/standing";
import { isBetweenGames, type Room, type RoomAccess, roomUrl } from "./api";

/** No computer plays in a room, so the seed and the time count only in a game that goes on from it. */
export function roomGame(access: RoomAccess, room: Room): KeptGame {
  const { record, code, round, seat, resigned, stopped } = room;
  const earlierRounds = earlierRoundsIn(room);
  // A kept match has its players in the order of its first round.
  const isSwapped = Boolean(earlierRounds?.length);
  const given = room.names?.map((name) => name ?? "");
  const names = given && isSwapped ? swapped(given) : given;
  return {
    ...gameAfter(record, { seats: [HUMAN, HUMAN], names, time: 1 }, "0"),
    // A code is given out again once its room is gone, but a token is not.
    id: `room ${roomUrl(access)} ${round} ${access.token?.slice(-6)}`,
    earlierRounds,
    room: seat && {
      server: access.server,
      code,
      seat: isSwapped ? (seat === 1 ? 2 : 1) : seat,
      resigned,
      stopped,
      class: room.class,
    },
  };
}

/** A fair match that ends in its first game counts as that one game. */
export function earlierRoundsIn(room: Room): Round[] | undefined {
  if (isBetweenGames(room)) return [];
  const first = room.round > 1 && room.earlier?.[0];
  return first ? [{ scores: firstTwo(viewOf(first).scores), moves: treeOf(first) }] : undefined;
}

/** Keeps the game if there is news in it. One that was only watched is not the player's own. */
export function keepRoomGame(library: Library, game: KeptGame): void {
  if (!game.room || !isPlayed(game)) return;
  const kept = library.resume(game.id);
  const isLonger = !kept || wholeLine(game.moves).length > wholeLine(kept.moves).length;
  if (isLonger || (standingOf(game).isFinished && !standingOf(kept).isFinished)) library.save(game);
}
