// The game that is analysed, as the board presents it.

import { HUMAN, type Person } from "../games/players";
import type { KeptGame } from "../library/kept-game";
import { type MoveTree, passesThrough, pliesIn, wholeLine } from "../library/move-tree";
import { standingOf } from "../library/standing";

export interface Subject {
  moves: MoveTree;
  /** How many moves only set the game up. */
  first: number;
  people: Person[];
}

/** `tree` has the game's variations as well. */
export function subjectOf(game: KeptGame, tree: MoveTree): Subject {
  const { moves, start } = game;
  // The moves of a link were made by the players that it names, and not by you or the computer.
  if (wholeLine(moves) === start)
    return { moves, first: 0, people: standingOf({ ...game, seats: [HUMAN, HUMAN] }).people };
  const isSetUp =
    moves.plies >= pliesIn(start) && tree.lines.every((line) => passesThrough(line, start));
  return { moves, first: isSetUp ? pliesIn(start) : 0, people: standingOf(game).people };
}
