// The kept games in which tasks are played, and what such a game counts for.

import { freshSeed, type Task } from "#rust";
import { HUMAN } from "../games/players";
import { lead } from "../games/story";
import { viewOf } from "../host/views";
import { asMatch, deal, gameAt, type KeptGame, recordsPlayed } from "../library/kept-game";
import type { Library } from "../library/library";
import { outcomeForPerson } from "../library/progress";
import { standingOf } from "../library/standing";
import { OWN_PUZZLE } from "../stage/settings";
import type { Assignment, Attempt } from "./assignment";

/** Where the student left off, or else a first try. */
export function taskGame(
  library: Library,
  assignment: Assignment,
  index: number,
): KeptGame | undefined {
  const last = library
    .list()
    .find(({ task }) => task?.key === assignment.key && task.index === index);
  return last ?? newTry(assignment, index);
}

export function newTry(assignment: Assignment, index: number): KeptGame | undefined {
  const task = assignment.tasks[index];
  return (
    task && {
      ...firstPosition(task),
      task: { key: assignment.key, tasks: assignment.setting, index },
    }
  );
}

function firstPosition(task: Task): KeptGame {
  if (task.kind === "beat") {
    const game = deal(task.game, { seats: [HUMAN, task.level], time: 1 }, freshSeed());
    return task.isMatch ? asMatch(game) : game;
  }
  const seats = viewOf(task.record).turn === 2 ? ["solver", HUMAN] : [HUMAN, "solver"];
  const lesson = task.kind === "lesson" ? { id: task.id, goal: task.goal } : { id: OWN_PUZZLE };
  return { ...gameAt(task.record, { seats, time: 1 }, freshSeed()), lesson };
}

export function attemptIn(game: KeptGame): Attempt {
  return { seed: game.seed, records: recordsPlayed(game), isDone: reachesGoal(game) };
}

export function reachesGoal(game: KeptGame): boolean {
  const { lesson, seats } = game;
  if (!lesson) return outcomeForPerson(game) === "won";
  const { view } = standingOf(game);
  const margin = seats[0] === HUMAN ? lead(view) : -lead(view);
  return view.turn === null && lesson.goal !== undefined && margin >= lesson.goal;
}
