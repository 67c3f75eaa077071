// How a kept game stands: who sits where, what they are called, and who has won.

import { type View, viewOf } from "#rust";
import { computer, HUMAN, named, type Pair, type Person, swapped, you } from "../games/players";
import { lead, type Result, resultOf, verdict, winnerBy } from "../games/story";
import { text } from "../text";
import type { KeptGame } from "./kept-game";
import { atCursor } from "./move-tree";

export interface Standing {
  view: View;
  /** These and the totals are in this round's order, Player 1's first. */
  seats: Pair<string>;
  people: Pair<Person>;
  /** From a match's second round on. */
  totals: Pair<number> | undefined;
  /** Of the game, or in a match of its first round or of the whole. */
  result: Result | undefined;
  /** Whether a match waits for its second round. */
  isBetweenRounds: boolean;
  isFinished: boolean;
}

export function standingOf(game: KeptGame): Standing {
  const view = viewOf(atCursor(game.moves));
  const first = game.earlierRounds?.[0]?.scores;
  const seats = first ? swapped(game.seats) : game.seats;
  const people = first ? swapped(peopleOf(game)) : peopleOf(game);
  const totals: Standing["totals"] = first && [
    view.scores[0] + first[1],
    view.scores[1] + first[0],
  ];
  const result = resultIn(game, view, people, totals);
  const isBetweenRounds = result !== undefined && game.earlierRounds?.length === 0;
  const isFinished = result !== undefined && !isBetweenRounds;
  return { view, seats, people, totals, result, isBetweenRounds, isFinished };
}

function resultIn(
  { earlierRounds, room }: KeptGame,
  view: View,
  people: Pair<Person>,
  totals: Pair<number> | undefined,
): Result | undefined {
  const single = resultOf(view, people, room?.resigned);
  if (!single || !earlierRounds) return single;
  const { match } = text.library;
  const round = verdict(lead(view), people);
  if (!totals)
    return {
      ...single,
      headline: match.firstRound(round),
      sentence: match.firstRoundSentence(round),
    };
  const margin = totals[0] - totals[1];
  const whole = verdict(margin, people);
  return {
    winner: winnerBy(margin),
    headline: match.result(whole),
    sentence: match.sentence(whole),
    totals,
  };
}

function peopleOf({ seats, names, earlierRounds, room }: KeptGame): Pair<Person> {
  const areAlike = (seats[0] === HUMAN) === (seats[1] === HUMAN);
  const person = (index: 0 | 1): Person => {
    const name = names?.[index];
    if (room?.seat === index + 1) return you();
    if (name) return named(name);
    if (room) return named(text.story.opponent());
    const isHuman = seats[index] === HUMAN;
    if (!areAlike) return isHuman ? you() : computer();
    // In a match the players change seats, so they can't be named after them.
    const tag = earlierRounds ? "AB".charAt(index) : String(index + 1);
    return named((isHuman ? text.story.player : text.story.computerTagged)({ tag }));
  };
  return [person(0), person(1)];
}
