// Where Undo and Redo stop: at a person's turns, or at every move if only computers play.

import { HUMAN, of } from "../games/players";
import { viewOf } from "../host/views";
import { type MoveTree, pliesIn, wholeLine } from "../library/move-tree";

export interface Stops {
  /** How many moves would be on the board after Undo, or `undefined` if there is no way back. */
  back: number | undefined;
  forward: number | undefined;
}

/** Undo leaves the first `fewest` moves where they are. */
export function stops(moves: MoveTree, seats: string[], fewest: number): Stops {
  const line = wholeLine(moves);
  const turns = viewOf(line, undefined, seats.length).plies.flatMap(({ player }, index) =>
    index >= fewest && (of(seats, player) === HUMAN || !seats.includes(HUMAN)) ? [index] : [],
  );
  return {
    back: turns.findLast((plies) => plies < moves.plies),
    forward: [...turns, pliesIn(line)].find((plies) => plies > moves.plies),
  };
}
