// A game as the library keeps it, and the ways to make one game from another.
// It is plain data that is never changed in place. A function that gives a new id adds a game.

import {
  freshSeed,
  type Kind,
  nextSeed,
  type Player,
  quickStart,
  startGame,
  type View,
} from "#rust";
import { firstTwo, type Pair } from "../games/players";
import { viewOf } from "../host/views";
import { atCursor, type MoveTree, passesThrough, pliesIn, treeOf, wholeLine } from "./move-tree";
import { seatedAt } from "./players";

export interface Players {
  /** `human` or a computer's level for each of two to four players, in the order of a match's first round. */
  seats: string[];
  /** In the same order. An empty name is none. */
  names?: string[] | undefined;
  /** The seconds that the solver may take. */
  time: number;
}

export interface KeptGame extends Players {
  id: string;
  /** When its last move was made, in milliseconds since 1970. */
  playedAt: number;
  seed: string;
  /** The position where it was set. The moves before this are not the players'. */
  start: string;
  moves: MoveTree;
  /** By round, from 0: the lines of the analysis board, its main line first. They were never played. */
  variations?: Record<number, string[]> | undefined;
  /** Only a fair match has these: two rounds on one board, with the seats swapped. */
  earlierRounds?: Round[] | undefined;
  /** Whether two computers are held. */
  isPaused?: boolean | undefined;
  /** Whether other players took the seats in the middle of it. */
  hasChangedSeats?: boolean | undefined;
  /** Whether the player set it up or opened it, so that it is kept even with no move. */
  isAdded?: boolean | undefined;
  lesson?: LessonProgress | undefined;
  room?: RoomSeat | undefined;
  task?: TaskTry | undefined;
}

export interface Round {
  scores: Pair<number>;
  /** Format 1 saved only the scores. */
  moves?: MoveTree | undefined;
}

export interface LessonProgress {
  /** The `lesson` setting that opens it. */
  id: string;
  /** The final margin to reach, once it is known. */
  goal?: number | undefined;
  /** How many moves had been made once the goal was given away. */
  mistake?: number | undefined;
  /** The day of a daily puzzle, as `2031-05-17`. */
  date?: string | undefined;
}

/** What makes a game a try at a task of an assignment. */
export interface TaskTry {
  /** Tells one student's work on one assignment from any other. */
  key: string;
  /** The `tasks` setting. */
  tasks: string;
  index: number;
}

export interface RoomSeat {
  server: string;
  code: string;
  /** In a match, the seat of the first round. */
  seat: Player;
  resigned: Player | null;
  /** Whether a teacher ended the game, so that it is scored as it stands. */
  stopped?: boolean | undefined;
  /** The code of the class that it was played in. */
  class?: string | undefined;
}

/** A new game at the position where it is set, for as many of `players` as it has room for. */
export function gameAt(start: string, players: Players, seed: string): KeptGame {
  return {
    id: freshSeed(),
    playedAt: now(),
    ...seatedAt(viewOf(start).kind, players),
    seed,
    start,
    moves: treeOf(start),
  };
}

/** A new game in which the moves of `record` count as played. It throws if that is a bad one. */
export function gameAfter(record: string, players: Players, seed: string): KeptGame {
  return {
    ...gameAt(viewOf(record, 0).record, players, seed),
    moves: treeOf(viewOf(record).record),
  };
}

/** The game that a `game` setting and a seed begin with. */
export function deal(setting: string, players: Players, seed: string): KeptGame {
  const record = startGame(setting, seed);
  // A link to a finished game can only be played again from its first move.
  return (viewOf(record).turn ? gameAt : gameAfter)(record, players, seed);
}

/** Another deal of the same kind and size, for the same players. A quick start gives another. */
export function nextGame(game: KeptGame): KeptGame {
  const view = viewOf(game.start);
  const seed = nextSeed(game.seed);
  const dealt = deal(boardSetting({ ...view, isQuickStart: isQuickStart(view) }, seed), game, seed);
  return game.earlierRounds ? asMatch(dealt) : dealt;
}

/** The `game` setting for a new board. A game that has no quick start gets its usual one. */
export function boardSetting(
  board: Pick<View, "kind" | "width" | "height"> & { isQuickStart: boolean },
  seed: string,
): string {
  const setting = `${board.kind} ${board.width}x${board.height}`;
  return (board.isQuickStart && quickStart(setting, seed)) || setting;
}

/** Whether the board began with some of its moves already made, by nobody. */
export function isQuickStart({ spots }: View): boolean {
  return spots.some(({ isGiven }) => isGiven);
}

export function asMatch(game: KeptGame): KeptGame {
  return { ...game, earlierRounds: [] };
}

/** A new game on the same board. A match begins again with its first round. */
export function restarted(game: KeptGame): KeptGame {
  const again = gameAt(game.start, game, game.seed);
  return game.earlierRounds ? asMatch(again) : again;
}

/** A new game on this device that is `game` as far as `record`, in the same round. */
export function continuedFrom(game: KeptGame, record: string): KeptGame {
  const start = passesThrough(record, game.start) ? game.start : record;
  const { earlierRounds, hasChangedSeats } = game;
  return {
    ...gameAt(start, game, game.seed),
    earlierRounds,
    hasChangedSeats,
    moves: treeOf(record),
  };
}

export function copied(game: KeptGame): KeptGame {
  return { ...game, id: freshSeed() };
}

/** The same game after a move, or with its cursor elsewhere. */
export function withMoves(game: KeptGame, moves: MoveTree): KeptGame {
  return { ...game, moves, playedAt: now() };
}

/** The same match, at the start of its second round. */
export function inSecondRound(game: KeptGame): KeptGame {
  const first = { scores: firstTwo(viewOf(atCursor(game.moves)).scores), moves: game.moves };
  return { ...withMoves(game, treeOf(game.start)), earlierRounds: [first] };
}

/** The match as it stood after its first round, if it has gone on and those moves are known. */
export function firstRound(game: KeptGame): KeptGame | undefined {
  const moves = game.earlierRounds?.[0]?.moves;
  const room = game.room && { ...game.room, resigned: null, stopped: false };
  return moves && { ...game, moves, earlierRounds: [], room };
}

/** Whether anyone has moved. */
export function isPlayed({ start, moves, earlierRounds }: KeptGame): boolean {
  return moves.lines.some((line) => line !== start) || Boolean(earlierRounds?.length);
}

/** A board that was only dealt is not, until someone plays or tries a move on it. */
export function isWorthKeeping(game: KeptGame): boolean {
  const tried = Object.values(game.variations ?? {}).flat();
  return isPlayed(game) || !!game.isAdded || tried.some((line) => line !== game.start);
}

/** The record of each round that has a move, the last first, with the moves that Redo would play. */
export function recordsOf({ start, moves, earlierRounds = [] }: KeptGame): string[] {
  const earlier = earlierRounds.flatMap((round) => (round.moves ? [wholeLine(round.moves)] : []));
  const isAtHalfTime = earlier.length > 0 && wholeLine(moves) === start;
  return isAtHalfTime ? earlier : [wholeLine(moves), ...earlier];
}

/** The record of each round as it stands on the board, the first first. */
export function recordsPlayed({ moves, earlierRounds = [] }: KeptGame): string[] {
  return [...earlierRounds.flatMap((round) => round.moves ?? []), moves].map(atCursor);
}

/** How many of the moves in `record` only set the game up. */
export function setUpPlies({ start }: KeptGame, record: string): number {
  return passesThrough(record, start) ? pliesIn(start) : 0;
}

export function kindOf({ start }: KeptGame): Kind {
  return viewOf(start).kind;
}

let latest = 0;

/** Never the same twice, so that games keep their order however quickly they follow each other. */
function now(): number {
  latest = Math.max(Date.now(), latest + 1);
  return latest;
}
