// The demonstrations that begin the MaxIt topics. Their words are in en.json, under "ideas".

import type { Idea } from "../teaching";

export const ideas: Record<string, Idea> = {
  "largest-number": {
    start: "maxit 8,15,4/1,9,2/5,3,7 3,2 3,1",
    steps: {
      choice: {},
      greedy: { moves: "1,1", wrong: "1,1", lost: ["1,2"] },
      look: { best: "3,3" },
      better: { moves: "3,3" },
    },
  },
  "ending-early": {
    start: "maxit 4,2,5/1,7,9/3,8,12 1,2 1,3 3,3 2,3 2,1 3,1",
    steps: {
      choice: {},
      greedy: { moves: "3,2 2,2", wrong: "3,2" },
      look: { best: "1,1" },
      better: { moves: "1,1" },
    },
  },
  "cutting-off": {
    start: "maxit 2,7,6/9,8,5/4,1,15 2,3 2,1 3,1 3,2 2,2 1,2",
    steps: {
      choice: {},
      greedy: { moves: "1,3", wrong: "1,3", lost: ["3,3"] },
      forced: { moves: "1,1" },
      better: { moves: "1,1 1,3", best: "3,3" },
    },
  },
};
