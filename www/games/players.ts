// The players, and what sentences call them.

import type { Player } from "#rust";
import { text } from "../text";

/** One value for each player, Player 1's first, where there can only be two. */
export type Pair<T> = [T, T];

/** The `p1` to `p4` of a person. Any other is the level of a computer. */
export const HUMAN = "human";

/** A player in a sentence. Its fields are the arguments that messages take. */
export interface Person {
  name: string;
  /** Messages select on this, because "you" and "the computer" have a grammar of their own. */
  who: "you" | "computer" | "other";
  /** The first letter of a name that the player gave. */
  initial?: string | undefined;
  /** A computer's place on the ladder, which gives it a face. */
  level?: number;
}

const PLAYERS: Player[] = [1, 2, 3, 4];

/** The players of a list that has one value for each. */
export function playersOf(list: unknown[]): Player[] {
  return PLAYERS.slice(0, list.length);
}

export function of<T>(list: T[], player: Player): T {
  const value = list[player - 1];
  if (value === undefined) throw new RangeError(`there is no player ${player}`);
  return value;
}

export function firstTwo<T>(list: T[]): Pair<T> {
  return [of(list, 1), of(list, 2)];
}

export function swapped<T>(list: T[]): Pair<T> {
  return [of(list, 2), of(list, 1)];
}

export function you(): Person {
  return { name: text.story.you(), who: "you" };
}

export function computer(): Person {
  return { name: text.story.computer(), who: "computer" };
}

export function numbered(player: Player): Person {
  return unnamed(text.story.player({ tag: String(player) }));
}

/** Someone who gave no name, and is called something like "Player 2" or "Opponent". */
export function unnamed(label: string): Person {
  return { name: label, who: "other" };
}

export function named(name: string): Person {
  return { name, who: "other", initial: initialOf(name) };
}

/** What stands for a player on their card and on the board. No two players have the same. */
export function markOf(people: Person[], player: Player): string {
  const { initial } = of(people, player);
  if (!initial) return String(player);
  const isShared = people.filter((other) => other.initial === initial).length > 1;
  return isShared ? `${initial}${player}` : initial;
}

/** A letter with its accents, or a whole emoji. Never a digit, which could be another's number. */
function initialOf(name: string): string | undefined {
  const characters = [...new Intl.Segmenter().segment(name.toUpperCase().normalize())];
  const isInitial = /^[\p{L}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
  return characters.find(({ segment }) => isInitial.test(segment))?.segment;
}
