// How a kept game stands: who sits where, what they are called, and who has won.

import type { View } from "#rust";
import { of, type Pair, type Person, swapped } from "../games/players";
import { lead, type Result, resultAsItStands, resultOf, verdict, winnerBy } from "../games/story";
import { viewOf } from "../host/views";
import { text } from "../text";
import type { KeptGame, RoomSeat, Round } from "./kept-game";
import { atCursor } from "./move-tree";
import { peopleOf } from "./players";

export interface Standing {
  view: View;
  /** These and the totals are in this round's order, Player 1's first. */
  seats: string[];
  /** The names that were given. An empty one is none. */
  names: string[];
  people: Person[];
  /** From a match's second round on. */
  totals: Pair<number> | undefined;
  /** Of the game, or in a match of its first round or of the whole. */
  result: Result | undefined;
  /** Whether a match waits for its second round. */
  isBetweenRounds: boolean;
  isFinished: boolean;
}

export function standingOf(game: KeptGame): Standing {
  const view = viewOf(atCursor(game.moves), undefined, game.seats.length);
  const first = game.earlierRounds?.[0]?.scores;
  const seats = first ? swapped(game.seats) : game.seats;
  const given = game.seats.map((_, index) => game.names?.[index] ?? "");
  const names = first ? swapped(given) : given;
  const people = first ? swapped(peopleOf(game)) : peopleOf(game);
  const totals = totalsIn(view, game.earlierRounds);
  const result = resultIn(game, view, people);
  const isBetweenRounds = result !== undefined && game.earlierRounds?.length === 0;
  const isFinished = result !== undefined && !isBetweenRounds;
  return { view, seats, names, people, totals, result, isBetweenRounds, isFinished };
}

export function totalsIn(view: View, earlierRounds: Round[] | undefined): Standing["totals"] {
  const first = earlierRounds?.[0]?.scores;
  return first && [of(view.scores, 1) + first[1], of(view.scores, 2) + first[0]];
}

/** What a result depends on, besides the position. */
interface Circumstances {
  earlierRounds?: Round[] | undefined;
  room?: Pick<RoomSeat, "resigned" | "stopped"> | undefined;
}

export function resultIn(
  { earlierRounds, room }: Circumstances,
  view: View,
  people: Person[],
): Result | undefined {
  // Whoever resigns a round gives up the match.
  if (room?.resigned) return resultOf(view, people, room.resigned);
  const single = room?.stopped ? resultAsItStands(view, people) : resultOf(view, people);
  if (!single || !earlierRounds) return single;
  const totals = totalsIn(view, earlierRounds);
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
