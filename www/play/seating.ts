// Who sits where and what they are called, in a single game and in a fair match.
// A fair match is two rounds on one board, with the seats swapped and the totals added.

import type { View } from "#rust";
import { computer, HUMAN, named, type Pair, type Person, swapped, you } from "../games/players";
import { lead, verdict } from "../games/story";
import { paragraph, text } from "../text";
import type { Table } from "./table";

export interface Seating {
  seats: Pair<string>;
  people: Pair<Person>;
}

export function seating({ seats, game }: Table): Seating {
  // In a match the players change seats, so they can't be named after them.
  const people = peopleAt(seats, game.rounds ? ["A", "B"] : ["1", "2"]);
  return game.rounds?.length
    ? { seats: swapped(seats), people: swapped(people) }
    : { seats, people };
}

function peopleAt(seats: Pair<string>, tags: Pair<string>): Pair<Person> {
  const person = (seat: string, tag: string): Person => {
    const areAlike = (seats[0] === HUMAN) === (seats[1] === HUMAN);
    if (!areAlike) return seat === HUMAN ? you() : computer();
    return named((seat === HUMAN ? text.story.player : text.story.computerTagged)({ tag }));
  };
  return [person(seats[0], tags[0]), person(seats[1], tags[1])];
}

/** What a fair match adds to the scene; nothing for a single game. */
export function matchReport(table: Table, view: View): { headline?: string; aside?: string } {
  const { rounds } = table.game;
  if (!rounds) return {};
  const { people } = seating(table);
  const { match } = text.play;
  const [first] = rounds;
  if (!first) {
    if (view.turn) return { aside: match.round({ round: 1 }) };
    return { headline: match.firstRoundResult(verdict(lead(view), people)) };
  }
  const [one, two] = [view.scores[0] + first[1], view.scores[1] + first[0]];
  const aside = match.totals({ first: people[0].name, one, second: people[1].name, two });
  if (view.turn) return { aside: paragraph(match.round({ round: 2 }), aside) };
  return { headline: match.result(verdict(one - two, people)), aside };
}
