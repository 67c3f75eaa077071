// What a puzzle asks of its player, and why a position may not be one.

import type { Player, View } from "#rust";
import { finalLead } from "../play/advice";

export const SECONDS_TO_PROVE = 10;

export const TOO_OPEN =
  "This position is too open for the solver to prove, so it can’t be a puzzle. Choose a later one.";

/** The margin that `player` ends with, if the position in `view` has this `value`. */
export function finalMargin(player: Player, view: View, value: number): number {
  return finalLead(view, value) * (player === 1 ? 1 : -1);
}

/** `goal` is the final margin that the player must reach, once it is known. */
export function describeGoal(goal: number | undefined): string {
  if (goal === undefined) return "Working out the goal…";
  if (goal === 0) return "Goal: hold the draw.";
  return goal > 0 ? `Goal: win by ${goal}.` : `Goal: lose by no more than ${-goal}.`;
}
