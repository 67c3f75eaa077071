// Proves what the demonstrations say, with the page's own solver. It needs no browser.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ideas as dotsIdeas } from "../../www/games/dots/ideas";
import { ideas as maxitIdeas } from "../../www/games/maxit/ideas";
import { type Facts, factsOf, loadRust } from "./support/solver";

/** Words of a step, the fact that they state, and its value. */
type Claim = {
  [Name in keyof Facts]: [words: string, fact: Name, value: Facts[Name]];
}[keyof Facts];

const CLAIMS: Record<string, Record<string, Claim[]>> = {
  "largest-number": {
    choice: [["the 8, the 7 or the 1", "reach", [8, 7, 1]]],
    greedy: [
      ["in line with the 15", "reach", [15, 4, 1]],
      ["The computer takes that", "bestNumbers", [15, 1]],
      ["you lose by 2", "margin", -2],
    ],
    look: [["the 7", "bestNumbers", [7]]],
    better: [
      ["a 4 or a 2", "reach", [4, 2]],
      ["you win by 2", "margin", 2],
    ],
  },
  "ending-early": {
    choice: [
      ["2 behind", "scores", [15, 17]],
      ["the 8 or the 4", "reach", [8, 4]],
    ],
    greedy: [
      ["answers with the 7", "scores", [23, 24]],
      ["lose by 1", "margin", -1],
    ],
    look: [["the 4", "bestNumbers", [4]]],
    better: [
      ["the game ends", "mover", "nobody"],
      ["win by 2", "margin", 2],
    ],
  },
  "cutting-off": {
    choice: [
      ["level", "scores", [17, 17]],
      ["the 6 or the 2", "reach", [6, 2]],
    ],
    greedy: [
      ["a choice", "reach", [15, 2]],
      ["chooses the 15", "bestNumbers", [15]],
      ["the 15", "margin", -9],
    ],
    forced: [["only one square", "reach", [6]]],
    better: [
      ["the 15 to you", "reach", [15]],
      ["the 15 to you", "margin", 11],
    ],
  },
  "extra-turn": {
    chain: [["four boxes", "chains", [4]]],
    safe: [["The marked line is safe", "isMarkedSafe", true]],
    open: [["close its first box", "boxesOnOffer", 1]],
    again: [
      ["you move again", "mover", "you"],
      ["third side of the next", "boxesOnOffer", 1],
    ],
    all: [
      ["All four", "scores", [4, 0]],
      ["one more line", "mover", "you"],
    ],
  },
  "shortest-chain": {
    stuck: [
      ["No safe line", "safeLines", 0],
      ["you must open", "mover", "you"],
      ["a chain of 2 and a chain of 7", "chains", [2, 7]],
    ],
    long: [["lose by 5", "margin", -5]],
    short: [["between its two boxes", "bestMoves", ["c2"]]],
    reply: [
      ["takes both", "scores", [0, 2]],
      ["the 7", "chains", [7]],
      ["win by 5", "margin", 5],
    ],
    middle: [
      ["Both boxes are yours", "boxesOnOffer", 2],
      ["you must open the 7", "margin", -5],
    ],
  },
  "handing-back": {
    opened: [
      ["two chains of 5", "chains", [5, 5]],
      ["just opened", "boxesOnOffer", 1],
    ],
    greedy: [
      ["all five", "scores", [5, 0]],
      ["a draw", "margin", 0],
    ],
    stop: [
      ["two boxes are left", "chains", [2, 5]],
      ["the line at their far end", "bestMoves", ["k2"]],
    ],
    reply: [
      ["gets those two", "scores", [3, 2]],
      ["open the other chain", "boxesOnOffer", 1],
    ],
    control: [["8 to 2", "scores", [8, 2]]],
  },
  loops: {
    loop: [
      ["a loop of 8", "loops", [8]],
      ["a chain of 8", "chains", [8]],
      ["the computer must", "mover", "computer"],
      ["must open one", "safeLines", 0],
    ],
    greedy: [
      ["all eight", "scores", [8, 0]],
      ["a draw", "margin", 0],
    ],
    stop: [
      ["four are left", "chains", [4, 8]],
      ["two pairs", "bestMoves", ["c8"]],
    ],
    reply: [
      ["gets four boxes", "scores", [4, 4]],
      ["win by 8", "margin", 8],
    ],
  },
  "long-chain-rule": {
    long: [["three or more", "chains", [4, 4]]],
    rule: [
      ["You are Player 1", "seat", 1],
      ["18 dots", "dots", 18],
    ],
    one: [
      ["one long chain", "chains", [10]],
      ["you must open it", "safeLines", 0],
      ["lose by 10", "margin", -10],
    ],
    two: [
      ["two long chains", "chains", [5, 5]],
      ["the computer has", "mover", "computer"],
      ["no safe line", "safeLines", 0],
    ],
    seats: [["win by 6", "margin", 6]],
  },
  "early-sacrifice": {
    count: [
      ["You are Player 1", "seat", 1],
      ["16 dots", "dots", 16],
      ["Two safe lines", "safeLines", 2],
      ["both lose", "canAvoidLosingSafely", false],
    ],
    safe: [
      ["one long chain", "chains", [9]],
      ["you must", "mover", "you"],
      ["must open it", "safeLines", 0],
    ],
    give: [["gives away", "isMarkedSafe", false]],
    cut: [
      ["takes it", "scores", [0, 1]],
      ["two long chains", "chains", [3, 5]],
      ["It must", "mover", "computer"],
      ["must open one", "safeLines", 0],
      ["win by 3", "margin", 3],
    ],
  },
};

const GAMES = { maxit: maxitIdeas, dots: dotsIdeas };

test("every topic of the course has an idea", async () => {
  const topics = new Set((await loadRust()).lessons().map(({ topic }) => topic));
  expect(Object.values(GAMES).flatMap(Object.keys)).toEqual([...topics]);
});

for (const [game, ideas] of Object.entries(GAMES))
  for (const [topic, { start, student, steps }] of Object.entries(ideas))
    test(`the idea of ${topic} says only what is true`, async () => {
      const words = JSON.parse(readFileSync(`www/games/${game}/en.json`, "utf8")).ideas[topic];
      const seat = student ?? (await loadRust()).viewOf(start).turn;
      expect(Object.keys(words)).toEqual(Object.keys(steps));
      expect(Object.keys(CLAIMS[topic])).toEqual(Object.keys(steps));

      for (const [name, { moves = "", best, wrong }] of Object.entries(steps)) {
        const facts = await factsOf(`${start} ${moves}`, seat, best);
        for (const [phrase, fact, value] of CLAIMS[topic][name]) {
          expect.soft(words[name]).toContain(phrase);
          expect.soft(facts[fact], `${name}: ${phrase}`).toEqual(value);
        }
        // A line that is only called safe need not be the best.
        if (best && !facts.isMarkedSafe) expect.soft(facts.bestMoves, name).toContain(best);
        if (wrong) expect.soft((await factsOf(start, seat)).bestMoves, name).not.toContain(wrong);
      }
    });
