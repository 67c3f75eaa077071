// What a puzzle is part of: the course, the day, a teacher's link or homework. That decides how
// much help it gives, and what solving it leads to.

import { viewOf } from "../host/views";
import type { KeptGame } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { text } from "../text";
import {
  isSolved,
  keyOf,
  type Lesson,
  lessonAfter,
  lessonIn,
  markSolved,
  unsolved,
} from "./course";
import { openLesson } from "./open-lesson";

export interface PuzzleContext {
  lesson: Lesson;
  /** Whether Explain and the topic's idea are offered, and best play is shown after a mistake. */
  showsAnswers: boolean;
  leave(): void;
  /** Called each time that the solved puzzle comes on the screen. */
  onSolved(): AfterSolving;
}

export interface AfterSolving {
  /** These two stand in for "Solved!" and the result. */
  headline?: string;
  status?: string;
  actions: Action[];
}

export function usualContext(stage: Stage, game: KeptGame): PuzzleContext {
  const lesson = lessonIn(game);
  const isInCourse = lesson.topic && !game.task;
  const ending = isInCourse ? courseEnding : lesson.date ? dailyEnding : () => ({ actions: [] });
  return {
    lesson,
    showsAnswers: !game.task,
    // From a task, the way on is to another task.
    leave: () => game.task || stage.routes.localGame(),
    onSolved: () => ending(stage, lesson),
  };
}

function courseEnding(stage: Stage, lesson: Lesson): AfterSolving {
  const wasUnfinished = unsolved().length > 0;
  markSolved(keyOf(lesson));
  const next = lessonAfter(lesson);
  if (next && (unsolved().length > 0 || !wasUnfinished))
    return { actions: [nextStep(text.lessons.next(), () => openLesson(stage, next))] };
  if (wasUnfinished) stage.celebrate();
  const { finished, daily } = text.lessons;
  return {
    headline: finished.headline(),
    status: finished.status(),
    actions: [nextStep(daily.title(), () => stage.routes.dailyPuzzle(viewOf(lesson.record).kind))],
  };
}

function dailyEnding(stage: Stage, lesson: Lesson): AfterSolving {
  if (!isSolved(keyOf(lesson))) stage.celebrate();
  markSolved(keyOf(lesson));
  return { actions: [] };
}

function nextStep(label: string, run: () => void): Action {
  return { label, feature: "lessons", primary: true, run };
}
