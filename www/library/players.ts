// Who plays a kept game, and what they are called.

import { type Kind, kinds, type Player } from "#rust";
import { levelName, levelOf } from "../games/ladder";
import { computer, HUMAN, named, of, type Person, playersOf, unnamed, you } from "../games/players";
import { text } from "../text";
import type { KeptGame, Players } from "./kept-game";

export function mostPlayers(kind: Kind): number {
  return kinds().find((entry) => entry.kind === kind)?.mostPlayers ?? 2;
}

/** As many of `players` as `kind` has room for: the first, but never only the computers. */
export function seatedAt(kind: Kind, { seats, names, time }: Players): Players {
  const most = mostPlayers(kind);
  const firstPerson = seats.indexOf(HUMAN);
  const kept = [...seats.keys()].slice(0, most);
  if (firstPerson >= most) kept[most - 1] = firstPerson;
  return {
    seats: seats.filter((_, index) => kept.includes(index)),
    names: names?.filter((_, index) => kept.includes(index)),
    time,
  };
}

/** Hints, reviews, puzzles and rooms need exactly two players. */
export function isForTwo({ seats }: Players): boolean {
  return seats.length === 2;
}

/** In the order of a match's first round. No two are called the same. */
export function peopleOf(game: KeptGame): Person[] {
  const people = playersOf(game.seats).map((player) => personIn(game, player));
  return people.map((person, index) =>
    people.some((other) => other !== person && other.name === person.name)
      ? { ...person, name: text.story.sameName({ name: person.name, player: index + 1 }) }
      : person,
  );
}

function personIn({ seats, names, earlierRounds, room }: KeptGame, player: Player): Person {
  const name = names?.[player - 1];
  if (room?.seat === player) return you();
  if (name) return named(name);
  if (room) return unnamed(text.story.opponent());
  const level = levelOf(of(seats, player));
  if (level > 0)
    return { ...unnamed(levelName(level)), initial: levelName(level).charAt(0), level };
  const isHuman = of(seats, player) === HUMAN;
  const alike = seats.filter((seat) => (seat === HUMAN) === isHuman);
  if (alike.length === 1) return isHuman ? you() : computer();
  // In a match the players change seats, so they can't be named after them.
  const tag = earlierRounds ? "AB".charAt(player - 1) : String(player);
  return unnamed((isHuman ? text.story.player : text.story.computerTagged)({ tag }));
}
