// The computer's turn: it thinks, but never answers before the last move could be seen.

import { type Choice, randomMove, type View } from "#rust";
import type { PendingTasks } from "../thinking/pending-tasks";

const PAUSE_MS = 650;
/** Within a run of boxes it speeds up, down to this. */
const SHORTEST_PAUSE_MS = 140;

/** How long the solver goes on thinking while a person does. */
const THINK_AHEAD_SECONDS = 15;

export interface Turn {
  view: View;
  level: string;
  seed: string;
  time: number;
}

export function takeComputerTurn(
  tasks: PendingTasks,
  { view, level, seed, time }: Turn,
  play: (move: string, choice?: Choice) => void,
): void {
  const due = performance.now() + pause(view);
  const answer = (move: string | null | undefined, choice?: Choice): void => {
    if (move) tasks.after(due - performance.now(), () => play(move, choice));
  };
  // The default opponent needs no search, so it starts no worker.
  if (level === "random") {
    answer(randomMove(view.record, seed));
    return;
  }
  const job = { kind: "choose", record: view.record, seconds: time, level, seed } as const;
  tasks.follow(job, "urgent", (choice, done) => done && answer(choice.move, choice));
}

/** Thinks on the person's time. Nobody reads the answer, but what is learned stays in the table. */
export function thinkAhead(tasks: PendingTasks, view: View): void {
  tasks.solve(view.record, THINK_AHEAD_SECONDS, "idle", () => {});
}

function pause({ plies, turn }: View): number {
  const run = plies.length - 1 - plies.findLastIndex((ply) => ply.player !== turn);
  return Math.max(SHORTEST_PAUSE_MS, PAUSE_MS * 0.75 ** run);
}
