// What a puzzle asks of its player.

import type { Player, View } from "#rust";
import { text } from "../text";
import type { PendingTasks } from "../thinking/pending-tasks";
import { finalLead } from "./story";

/** A position that takes longer can't be a puzzle. */
export const SECONDS_TO_PROVE = 10;

/** The margin that `player` ends with, if the position in `view` has this `value`. */
export function finalMargin(player: Player, view: View, value: number): number {
  return finalLead(view, value) * (player === 1 ? 1 : -1);
}

/** `goal` is the final margin that the player must reach, once it is known. */
export function describeGoal(goal: number | undefined): string {
  if (goal === undefined) return text.goal.unknown();
  if (goal === 0) return text.goal.draw();
  return goal > 0 ? text.goal.win({ margin: goal }) : text.goal.lose({ margin: -goal });
}

/**
 * For whoever sets `view` as a puzzle: calls `then` with its goal in words, or with nothing if that
 * can't be proved. It never calls for a game that is over.
 */
export function proveGoal(tasks: PendingTasks, view: View, then: (goal?: string) => void): void {
  const { record, turn } = view;
  if (!turn) return;
  // A student's laptop must prove it again, and may be several times slower than this computer.
  tasks.solve(record, SECONDS_TO_PROVE / 4, "urgent", ({ value, exact }) =>
    then(exact ? describeGoal(finalMargin(turn, view, value)) : undefined),
  );
}
