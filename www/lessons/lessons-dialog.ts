// The list of lessons, and the way into one from a link.

import { viewOf } from "#rust";
import type { Dialog, Stage } from "../mode";
import { OWN_PUZZLE, quoted } from "../settings";
import { button, h } from "../ui/dom";
import { GAME_TITLES } from "../words";
import { course, isSolved, type Lesson } from "./course";
import { Puzzle } from "./puzzle";

export function lessonsDialog(stage: Stage): Dialog {
  const lessons = course();
  const open = (lesson: Lesson) => (): void => stage.enter(new Puzzle(stage, lesson));
  const topics = [...new Set(lessons.map((lesson) => lesson.topic))].map((topic) => {
    const members = lessons.filter((lesson) => lesson.topic === topic);
    const buttons = members.map((lesson) => {
      const entry = button(lesson.title, open(lesson));
      if (isSolved(lesson.id))
        entry.prepend(h("b", { class: "solved", role: "img", "aria-label": "Solved:" }, "✓"), " ");
      return entry;
    });
    const game = GAME_TITLES[viewOf(members[0]?.record ?? "").kind];
    return h(
      "div",
      {},
      h("h3", {}, h("span", { class: "small" }, `${game} · `), topic),
      h("div", { class: "lessons" }, ...buttons),
    );
  });
  const unsolved = lessons.filter((lesson) => !isSolved(lesson.id));
  const [next] = unsolved;
  return {
    title: "Lessons",
    body: [
      h(
        "p",
        { class: "small" },
        `${lessons.length - unsolved.length} of ${lessons.length} solved. To make your own puzzle, play to a position and choose Share.`,
      ),
      ...topics,
    ],
    footer: [
      ...(next
        ? [button(next === lessons[0] ? "Begin" : "Continue", open(next), { class: "primary" })]
        : []),
    ],
  };
}

/** Follows the `lesson` setting. `record` is what the `game` setting gave. */
export function openLesson(stage: Stage, id: string, record: string): void {
  const own = { topic: "find the best line", title: "Puzzle", record };
  const lesson = id === OWN_PUZZLE ? own : course().find((candidate) => candidate.id === id);
  if (!lesson) stage.warn(`The “lesson” setting can’t be used: there is no lesson ${quoted(id)}.`);
  else if (!viewOf(lesson.record).turn) stage.warn("This game is over, so it can’t be a puzzle.");
  else stage.enter(new Puzzle(stage, lesson));
}
