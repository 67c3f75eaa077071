// The kept game in which a lesson is played. Each lesson has one, and every try is a branch of it.

import { freshSeed, startGame } from "#rust";
import { HUMAN, type Pair, swapped } from "../games/players";
import { viewOf } from "../host/views";
import { gameAt, type KeptGame } from "../library/kept-game";
import type { Library } from "../library/library";
import { atCursor, visiting } from "../library/move-tree";
import { DAILY_PUZZLE, OWN_PUZZLE, type Settings } from "../stage/settings";
import { shortened, text } from "../text";
import { course, keyOf, type Lesson, ownPuzzle } from "./course";

/** Where the student left off. A lesson that was played to its end, or to a mistake, begins again. */
export function lessonGame(library: Library, lesson: Lesson): KeptGame {
  const id = keyOf(lesson);
  const progress = { id: lesson.id, goal: lesson.goal, date: lesson.date };
  const kept = library.find(id);
  if (kept?.start === lesson.record) {
    // A teacher's puzzle stays solved, because it may not have been handed in yet.
    const goesOn =
      lesson.id === OWN_PUZZLE || (viewOf(atCursor(kept.moves)).turn && !kept.lesson?.mistake);
    return goesOn ? kept : { ...kept, moves: visiting(kept.moves, kept.start), lesson: progress };
  }
  const first: Pair<string> = [HUMAN, "solver"];
  const seats = viewOf(lesson.record).turn === 2 ? swapped(first) : first;
  return { ...gameAt(lesson.record, { seats, time: 1 }, freshSeed()), id, lesson: progress };
}

/** Follows the `lesson` setting, or throws the reason why it can't. */
export function linkedLesson(
  library: Library,
  { lesson: id, game, seed }: Settings,
): KeptGame | undefined {
  // The daily puzzle has to be searched for, which `routes.dailyPuzzle` does.
  if (id === null || id === DAILY_PUZZLE) return undefined;
  const lesson =
    id === OWN_PUZZLE
      ? ownPuzzle(startGame(game, seed ?? freshSeed()))
      : course().find((one) => one.id === id);
  if (!lesson) {
    const cause = text.settings.noLesson({ word: shortened(id) });
    throw new Error(text.settings.unusable({ setting: "lesson", cause }));
  }
  if (!viewOf(lesson.record).turn) throw new Error(text.lessons.isOver());
  return lessonGame(library, lesson);
}
