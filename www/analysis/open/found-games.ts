// The games in a text or a file, and the kept game that each becomes.

import { type FoundGame, freshSeed, GameFinder, startGame } from "#rust";
import { HUMAN } from "../../games/players";
import { readAddress } from "../../host/address";
import { gameAfter, type KeptGame } from "../../library/kept-game";
import { LONGEST_NAME, readName } from "../../stage/settings";
import { text } from "../../text";

/** A damaged game stands among the others as the error that says so. */
export type Found = FoundGame | Error;

/** The page answers again after each slice of a long table. */
const GAMES_IN_A_SLICE = 2000;

/** Throws if there is not exactly one file, or it is too large or can't be read. */
export function textOf([file, another]: File[]): Promise<string> {
  if (!file || another) throw new Error(text.open.oneFile());
  GameFinder.checkSize(file.size);
  return new Promise((resolve, reject) => {
    // Unlike `file.text()`, this follows the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(text.open.unreadable()));
    reader.readAsText(file);
  });
}

/** Throws if there is no game in `words`, or once `signal` has aborted. */
export async function findGames(words: string, signal?: AbortSignal): Promise<[Found, ...Found[]]> {
  const finder = new GameFinder(words);
  try {
    const first = next(finder);
    if (!first) throw new Error(text.open.none());
    const games: [Found, ...Found[]] = [first];
    for (let game = next(finder); game; game = next(finder)) {
      if (games.push(game) % GAMES_IN_A_SLICE > 0) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (signal?.aborted) break;
    }
    signal?.throwIfAborted();
    return games;
  } finally {
    finder.free();
  }
}

/** A game between people, whoever played it, so that no computer plays on in it. It may throw. */
export function gameOf(found: Found): KeptGame {
  if (found instanceof Error) throw found;
  const { record, names } = found.isLink
    ? linked(found.source)
    : { ...found, record: found.source };
  const players = {
    seats: names.map(() => HUMAN),
    names: names.map((name) => readName(fitted(name))),
    time: 1,
  };
  return { ...gameAfter(record, players, freshSeed()), isAdded: true };
}

/** A long name loses its middle, because the commands of bots differ only near their ends. */
function fitted(name: string): string {
  const letters = [...name];
  const excess = letters.length - LONGEST_NAME;
  if (excess > 0) letters.splice(LONGEST_NAME / 3, excess + 1, "…");
  return letters.join("");
}

function linked(hash: string): { record: string; names: string[] } {
  const link = readAddress({ hash });
  const [game, seed] = [link.get("game") ?? "", link.get("seed")];
  const seats = [1, 2, 3, 4].filter((seat) => seat <= 2 || link.get(`p${seat}`));
  return {
    record: seed ? startGame(game, seed) : game,
    names: seats.map((seat) => link.get(`name${seat}`) ?? ""),
  };
}

function next(finder: GameFinder): Found | undefined {
  try {
    return finder.nextGame();
  } catch (error) {
    return error as Error;
  }
}
