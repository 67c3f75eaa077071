// The state of play on this device, and the ways to go from one game to another.
// It is plain data that is never changed in place, and it is also what is saved.

import { freshSeed, type Kind, nextSeed, startGame, viewOf } from "#rust";
import { GAMES } from "../games";
import type { Pair } from "../games/players";
import { fixedStart, type Settings } from "../stage/settings";

export interface Game {
  /** The record that a restart goes back to. */
  opening: string;
  record: string;
  seed: string;
  /** In a fair match, the scores of the rounds before this one. */
  rounds?: Pair<number>[];
}

export interface Table {
  seats: Pair<string>;
  time: number;
  game: Game;
  /** The game under the other tab. */
  shelved?: Game;
}

/** The game that a `game` setting and a seed begin with. */
export function deal(setting: string, seed: string): Game {
  const record = startGame(setting, seed);
  // A link to a finished game can only be played again from its first move.
  const opening = viewOf(record).turn ? record : viewOf(record, 0).record;
  return { opening, record, seed };
}

export function isUnderWay(game: Game): boolean {
  return game.record !== game.opening;
}

/** The one game that these settings stand for, unless they only ask for a kind and a size. */
export function startOfLink(settings: Settings): Game | undefined {
  const record = fixedStart(settings);
  return record === undefined ? undefined : deal(record, settings.seed ?? freshSeed());
}

/** Another deal, of the same kind and size unless `setting` asks for others. */
export function nextGame(
  { record, seed, rounds }: Game,
  setting?: string,
  isMatch = rounds !== undefined,
): Game {
  const { kind, width, height } = viewOf(record);
  const dealt = deal(setting ?? `${kind} ${width}x${height}`, nextSeed(seed));
  return isMatch ? { ...dealt, rounds: [] } : dealt;
}

/** The same board again. A match that is over goes back to its first round. */
export function restarted(game: Game): Game {
  const isMatchOver = game.rounds && !viewOf(game.record).turn;
  return { ...game, record: game.opening, ...(isMatchOver && { rounds: [] }) };
}

/** In a fair match, the same board with the seats swapped. */
export function nextRound(game: Game): Game {
  return { ...game, record: game.opening, rounds: [viewOf(game.record).scores] };
}

/** The game in `record`, which throws if it is a bad one. */
export function loaded({ seed }: Game, record: string): Game {
  return { opening: viewOf(record, 0).record, record: viewOf(record).record, seed };
}

/** Shelves the game for the one under the other tab. */
export function switchedTo(table: Table, kind: Kind): Table {
  const { game, shelved } = table;
  const isUnderTab = ({ record }: Game): boolean => GAMES[viewOf(record).kind].tab === kind;
  if (isUnderTab(game)) return table;
  const wanted = shelved && isUnderTab(shelved) ? shelved : deal(kind, nextSeed(game.seed));
  return { ...table, game: wanted, shelved: game };
}
