// Positions as the rules describe them. The parts of the page ask for the same one in turn, and a
// large board has over a thousand objects to make, so the last is shared. Never change a view.

import { viewAfter as makeViewAfter, viewOf as makeViewOf, type View } from "#rust";

let last: View | undefined;

/** The position of `record`, or the one after only its first `plies` moves. A bad record throws. */
export function viewOf(record: string, plies?: number, seats = 2): View {
  if (plies !== undefined || last?.record !== record || last.scores.length !== seats)
    last = makeViewOf(record, plies, seats);
  return last;
}

/** The position after one more move. An illegal move throws the reason. */
export function viewAfter(record: string, move: string, seats = 2): View {
  last = makeViewAfter(record, move, seats);
  return last;
}
