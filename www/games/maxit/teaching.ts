// How MaxIt is taught.

import type { View } from "#rust";
import { viewAfter } from "../../host/views";
import { text } from "../../text";
import { repliesTo, type Teaching } from "../teaching";
import { ideas } from "./ideas";

const BOARD = "maxit 2,7,4/9,5,1/3,8,6";
const CLASSIC_BOARD = "maxit-classic 4,-2,7/-5,*,3/1,6,-8";

export const teaching: Teaching = {
  ideas,
  ideaWords: text.maxit.ideas,
  homework: [
    {
      name: text.maxit.homework.lookingAhead,
      topics: ["largest-number"],
      beat: "level2 maxit 4x4",
    },
  ],

  rules() {
    const { first, next, end, tip } = text.maxit.rules;
    return [
      { words: first(), record: BOARD, marks: { best: "2,1" } },
      { words: next(), record: `${BOARD} 2,1` },
      { words: end(), record: `${BOARD} 1,2 3,2 3,1 2,1 2,3 2,2` },
      { words: tip(), record: `${BOARD} 3,3 1,3 1,2`, marks: { wrong: "1,2", lost: ["3,2"] } },
    ];
  },

  tips: [
    { id: "lanes", words: text.maxit.tips.lanes, suits: () => true },
    { id: "lookAhead", words: text.maxit.tips.lookAhead, suits: isLargestATrap },
  ],

  givenAway(line, plies) {
    const [largest] = repliesTo(line, plies).sort((a, b) => b.points - a.points);
    return largest && largest.points > 0
      ? { spots: [largest.move], words: text.maxit.givenAway({ points: largest.points }) }
      : { spots: [], words: "" };
  },
};

export const classicTeaching: Teaching = {
  ...teaching,

  rules() {
    const { lanes, score, end } = text.maxit.classicRules;
    return [
      { words: lanes(), record: CLASSIC_BOARD },
      { words: score(), record: `${CLASSIC_BOARD} 2,1` },
      { words: end(), record: `${CLASSIC_BOARD} 2,3 1,3 1,2 3,2 3,1 2,1` },
    ];
  },
};

/** Whether the largest number in reach would put a larger one in the opponent's. */
function isLargestATrap(view: View): boolean {
  const mine = largestInReach(view);
  const theirs = mine && largestInReach(viewAfter(view.record, mine.name));
  return !!theirs && theirs.value > mine.value;
}

function largestInReach({ spots, legalMoves }: View): { name: string; value: number } | undefined {
  return spots
    .filter(({ name }) => legalMoves.includes(name))
    .map(({ name, value }) => ({ name, value: value ?? 0 }))
    .sort((a, b) => b.value - a.value)[0];
}
