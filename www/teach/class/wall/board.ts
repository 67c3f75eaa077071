// What the wall knows of one pair of pupils, and how it says so.

import type { Pair } from "../../../games/players";
import { text } from "../../../text";
import { type Member, type Pairing, SIDES, type Side } from "../api";

/** A shorter wait is only thinking. */
const STUCK_SECONDS = 30;
/** A wait is told in steps, so that the wall doesn't flicker with numbers. */
const STEP_SECONDS = 10;

/** A pairing with its pupils' names, whose `waiting` is up to date. */
export type Board = Pairing & { names: Pair<string> };

/** The names are the members' own, because an earlier round may be older than a change to one. */
export function boardsOf(pairings: Pairing[], members: Member[], secondsSince: number): Board[] {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const nameOf = (id: number): string => names.get(id) ?? text.teachClass.board.removed();
  return pairings.map((pairing) => ({
    ...pairing,
    names: [nameOf(pairing.members[0]), nameOf(pairing.members[1])],
    waiting: pairing.waiting + secondsSince,
  }));
}

export function isStuck({ result, waiting }: Board): boolean {
  return !result && waiting >= STUCK_SECONDS;
}

/** Those who are away from a game that needs them. */
export function absentFrom({ result, present, names }: Board): string[] {
  return SIDES.filter((side) => !result && !present[side]).map((side) => names[side]);
}

/** The sides as Player 1 and Player 2 of a game. They change seats for a match's second game. */
export function seatingIn(gameIndex: number): [Side, Side] {
  return gameIndex % 2 === 0 ? [0, 1] : [1, 0];
}

export function winnerOf({ result }: Board): Side | undefined {
  return result === "first" ? 0 : result === "second" ? 1 : undefined;
}

/** The arguments of a message that gives a wait. */
export function waitOf({ waiting }: Board): { minutes: number; seconds: number } {
  const seconds = Math.floor(waiting / STEP_SECONDS) * STEP_SECONDS;
  return { minutes: Math.floor(seconds / 60), seconds };
}

/** The one thing about a board that most concerns the teacher. */
export function statusOf(board: Board): string {
  const words = text.teachClass.board;
  const { names, result, turn, games } = board;
  const winner = winnerOf(board);
  const [absent, alsoAbsent] = absentFrom(board);
  if (result) return winner === undefined ? words.draw() : words.won({ name: names[winner] });
  if (absent) return alsoAbsent ? words.bothAway() : words.away({ name: absent });
  if (isStuck(board)) return words.stuck(waitOf(board));
  if (turn === null) return words.betweenGames();
  return games.length > 1 ? words.secondGame() : "";
}
