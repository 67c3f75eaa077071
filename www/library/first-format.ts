// Moves games from format 1, which saved one game and one shelved game under each link.

import { readSeed } from "#rust";
import type { Pair } from "../games/players";
import { forget, recall, storedKeys } from "../host/storage";
import { text } from "../text";
import { readNumber, readRecord, readRound, readSeats, whyUnreadable } from "./format";
import { gameAt, type KeptGame, type Players } from "./kept-game";
import type { Library } from "./library";
import { treeOf } from "./move-tree";
import { RecentGames } from "./recent-games";

interface SavedGame {
  opening: string;
  record: string;
  seed: string;
  rounds?: Pair<number>[];
}

/** The page's path, the element, and the link. Each + is for a save before it that was unreadable. */
const KEY = /^game (\S*) (.*?) (\["[^[]*\])\+*$/;

/**
 * Moves every save of the elements that `isOwn` accepts into the library. One that can't be read
 * stays where it is, and the reason is returned under its link.
 */
export function moveFirstFormat(
  library: Library,
  isOwn: (path: string, element: string) => boolean,
): Map<string, string> {
  const problems = new Map<string, string>();
  for (const key of storedKeys("game ").sort()) {
    const [, path = "", element = "", link] = key.match(KEY) ?? [];
    if (!link || !isOwn(path, element)) continue;
    try {
      const games = readSave(key).map((game) => library.save(game));
      for (const game of games) new RecentGames(library, link).note(game);
      if (games.every((game) => library.isStored(game))) forget(key);
    } catch (error) {
      problems.set(link, whyUnreadable(error));
    }
  }
  return problems;
}

/** The game that was on screen comes last. */
function readSave(key: string): KeptGame[] {
  const { version, seats, time, game, shelved } = JSON.parse(recall(key) ?? "");
  if (version > 1) throw new Error(text.library.newer());
  const players = { seats: readSeats(seats, game.opening), time: readNumber(time) };
  // An id that follows from the key makes it harmless to move a save twice.
  const current = (): KeptGame => ({ ...readSavedGame(game, players), id: key });
  if (!shelved) return [current()];
  return [{ ...readSavedGame(shelved, players), id: `${key} shelved` }, current()];
}

function readSavedGame({ opening, record, seed, rounds }: SavedGame, players: Players): KeptGame {
  return {
    ...gameAt(readRecord(opening), players, readSeed(seed.trim())),
    moves: treeOf(readRecord(record)),
    earlierRounds: rounds?.map((scores) => readRound({ scores })),
  };
}
