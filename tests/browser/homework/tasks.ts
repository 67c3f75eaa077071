// One small assignment, how to do it, and what the real command makes of a hand-in.

import { execFileSync } from "node:child_process";
import { expect, type Game } from "../support/game";
import { BINARY } from "../support/programs";

export const LESSON = "look-behind";
export const PUZZLE = { record: "maxit 9,8,1" };
export const BEAT = "beat random maxit 9,1";
export const TASKS = `${LESSON};puzzle ${PUZZLE.record};${BEAT}`;

export async function solveLesson(game: Game) {
  await game.play("2,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
}

export async function solvePuzzle(game: Game) {
  await game.play("1,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
}

/** The row that `gridplay mark` gives the word, by column. No cell here has a comma but the problem. */
export function marksOf(tasks: string, word: string): Record<string, string> {
  const csv = execFileSync(BINARY, ["mark", "--tasks", tasks], { input: word, encoding: "utf8" });
  const [header, row] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replace(/"[^"]*"/g, "quoted").split(","));
  return Object.fromEntries(header.map((column, index) => [column, row[index]]));
}
