// A task in words, for the student and the teacher alike.

import { startGame, type Task } from "#rust";
import { GAMES } from "../games";
import { algorithmName, levelName, levelOf } from "../games/ladder";
import { viewOf } from "../host/views";
import { text } from "../text";

export function describeTask(task: Task): string {
  const words = text.homework.kinds;
  const { kind, width, height } = viewOf(
    task.kind === "beat" ? startGame(task.game, "0") : task.record,
  );
  const board = { game: GAMES[kind].title(), width, height };
  if (task.kind === "puzzle") return words.puzzle(board);
  if (task.kind === "lesson") {
    const titles: Record<string, () => string> = text.course.titles;
    return words.lesson({ ...board, title: titles[task.id]?.() ?? task.id });
  }
  const level = levelOf(task.level);
  const opponent =
    level > 0
      ? words.level({ name: levelName(level), level })
      : words.algorithm({ name: algorithmName(task.level) });
  return (task.isMatch ? words.beatInMatch : words.beat)({ ...board, opponent });
}
