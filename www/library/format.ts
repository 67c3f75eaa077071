// A kept game as text. The format is a promise: later releases must read what this one writes.

import { readSeat, readSeed, readTasks } from "#rust";
import { viewOf } from "../host/views";
import { text } from "../text";
import { reason } from "../text/problems";
import type { KeptGame, Round } from "./kept-game";
import { type MoveTree, pliesIn, wholeLine } from "./move-tree";

const VERSION = 2;

export function writeGame(game: KeptGame): string {
  return JSON.stringify({ version: VERSION, ...game });
}

/** Throws if the text is damaged or from a later release. `whyUnreadable` words the error. */
export function readGame(json: string): KeptGame {
  const { version, ...game }: KeptGame & { version: number } = JSON.parse(json);
  if (version > VERSION) throw new Error(text.library.newer());
  // The types are only hoped for. A field of another type fails at its `trim` or `map`.
  const { variations, lesson, room, task } = game;
  return {
    ...game,
    id: game.id.trim(),
    playedAt: readNumber(game.playedAt),
    seats: readSeats(game.seats, game.start),
    names: game.names?.map((name) => name.trim()),
    time: readNumber(game.time),
    seed: readSeed(game.seed.trim()),
    start: readRecord(game.start),
    moves: readTree(game.moves),
    variations: variations && readVariations(variations),
    earlierRounds: game.earlierRounds?.map(readRound),
    lesson: lesson && {
      ...lesson,
      id: lesson.id.trim(),
      date: lesson.date && readDate(lesson.date),
    },
    task: task && { ...task, tasks: readTaskSetting(task.tasks.trim()) },
    room: room && { ...room, server: room.server.trim(), code: room.code.trim() },
  };
}

export function whyUnreadable(error: unknown): string {
  const isDamaged = error instanceof TypeError || error instanceof SyntaxError;
  return isDamaged ? text.library.damaged() : reason(error);
}

/** The `tasks` setting in its standard form. It throws if that is a bad one. */
export function readTaskSetting(setting: string): string {
  return readTasks(setting)
    .map((task) => task.text)
    .join(";");
}

export function readRecord(record: string): string {
  return viewOf(record.trim()).record;
}

/** Also throws if the game in `record` is not for that many. */
export function readSeats(seats: string[], record: string): string[] {
  const known = seats.map((seat) => readSeat(seat.trim()));
  viewOf(record.trim(), 0, known.length);
  return known;
}

export function readRound({ scores: [one, two], moves }: Round): Round {
  return { scores: [readNumber(one), readNumber(two)], moves: moves && readTree(moves) };
}

export function readNumber(value: number): number {
  if (!Number.isFinite(value)) throw new TypeError();
  return value;
}

function readDate(date: string): string {
  if (Number.isNaN(Date.parse(`${date}T12:00`))) throw new TypeError();
  return date;
}

function readVariations(rounds: Record<number, string[]>): Record<number, string[]> {
  return Object.fromEntries(
    Object.entries(rounds).map(([round, lines]) => [round, lines.map(readRecord)]),
  );
}

function readTree({ lines, line, plies }: MoveTree): MoveTree {
  const tree = { lines: lines.map(readRecord), line, plies };
  const isOnLine = Number.isInteger(plies) && plies >= 0 && plies <= pliesIn(wholeLine(tree));
  if (!isOnLine) throw new TypeError();
  return tree;
}
