// How Dots is taught.

import { viewOf } from "../../host/views";
import { paragraph, text } from "../../text";
import type { ViewOf } from "../game";
import { repliesTo, type Teaching } from "../teaching";
import { ideas } from "./ideas";

type View = ViewOf<"dots">;

export const teaching: Teaching<View> = {
  ideas,
  ideaWords: text.dots.ideas,
  homework: [
    {
      name: text.dots.homework.firstSteps,
      topics: ["extra-turn", "shortest-chain"],
      beat: "level2 dots 3x3",
    },
    { name: text.dots.homework.handingBack, topics: ["handing-back"], beat: "level5 dots 4x4" },
  ],

  rules() {
    const { join, close, decline, end } = text.dots.rules;
    return [
      { words: join(), record: "dots 2x2 b1 c2", marks: { best: "d3" } },
      { words: close(), record: "dots 2x2 b1 a2 c2 d5 b3" },
      { words: decline(), record: "dots 2x2 a2 a4 b1 d1 e2 e4 c4 b5 b3 c2 d5" },
      { words: end(), record: "dots 2x2 b1 a2 c2 b3 d5 e4 d1 a4 e2 d3 c4 b5" },
    ];
  },

  tips: [
    { id: "fourthSide", words: text.dots.tips.fourthSide, suits: (view) => hasBoxWith(view, 3) },
    {
      id: "thirdSide",
      words: text.dots.tips.thirdSide,
      suits: (view) => hasBoxWith(view, 2) && !hasBoxWith(view, 3),
    },
  ],

  givenAway(line, plies) {
    const taker = repliesTo(line, plies)[0]?.player;
    const before = (viewOf(line.record, plies) as View).details.boxes;
    const lost = line.details.boxes.filter(
      ({ owner }, index) => owner === taker && !before[index]?.owner,
    );
    const { movesAgain, boxes } = text.dots.givenAway;
    return {
      spots: lost.map(({ name }) => name),
      words: paragraph(
        !!line.plies[plies - 1]?.points && movesAgain(),
        lost.length > 0 && boxes({ count: lost.length }),
      ),
    };
  },
};

function hasBoxWith({ details: { boxes } }: View, sides: number): boolean {
  return boxes.some(({ value }) => value === sides);
}
