// The two players, and what sentences call them.

import type { Player } from "#rust";
import { text } from "../text";

/** One value for each player, Player 1's first. */
export type Pair<T> = [T, T];

/** The `p1` or `p2` of a person. Any other is the level of a computer. */
export const HUMAN = "human";

/** A player in a sentence. Its fields are the arguments that messages take. */
export interface Person {
  name: string;
  /** Messages select on this, because "you" and "the computer" have a grammar of their own. */
  who: "you" | "computer" | "other";
}

export function of<T>(pair: Pair<T>, player: Player): T {
  return player === 1 ? pair[0] : pair[1];
}

export function swapped<T>([one, two]: Pair<T>): Pair<T> {
  return [two, one];
}

export function you(): Person {
  return { name: text.story.you(), who: "you" };
}

export function computer(): Person {
  return { name: text.story.computer(), who: "computer" };
}

export function numbered(player: Player): Person {
  return named(text.story.player({ tag: String(player) }));
}

export function named(name: string): Person {
  return { name, who: "other" };
}
