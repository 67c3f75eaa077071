// The list of lessons, and the way into one from a link.

import { viewOf } from "#rust";
import { GAMES } from "../games";
import { teachersPage } from "../host/links";
import type { Stage } from "../stage/mode";
import { OWN_PUZZLE } from "../stage/settings";
import { shortened, text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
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
        entry.prepend(
          h("b", { class: "solved", role: "img", "aria-label": text.lessons.solvedMark() }, "✓"),
          " ",
        );
      return entry;
    });
    const game = GAMES[viewOf(members[0]?.record ?? "").kind].title();
    return h(
      "div",
      {},
      h("h3", {}, h("span", { class: "small" }, `${game} · `), topic),
      h("div", { class: "lessons" }, ...buttons),
    );
  });
  const unsolved = lessons.filter((lesson) => !isSolved(lesson.id));
  const [next] = unsolved;
  const teach = teachersPage();
  return {
    title: text.screen.menu.lessons(),
    body: [
      h(
        "p",
        { class: "small" },
        text.lessons.progress({ solved: lessons.length - unsolved.length, all: lessons.length }),
      ),
      ...topics,
    ],
    footer: [
      ...(teach
        ? [
            h(
              "a",
              { href: teach, target: "_blank", class: "aside-link" },
              text.lessons.forTeachers(),
            ),
          ]
        : []),
      ...(next
        ? [
            button(
              next === lessons[0] ? text.lessons.begin() : text.lessons.continue(),
              open(next),
              { class: "primary" },
            ),
          ]
        : []),
    ],
  };
}

/** Follows the `lesson` setting. `record` is what the `game` setting gave. */
export function openLesson(stage: Stage, id: string, record: string): void {
  const own = { topic: text.lessons.ownTopic(), title: text.lessons.ownTitle(), record };
  const lesson = id === OWN_PUZZLE ? own : course().find((candidate) => candidate.id === id);
  const cause = text.settings.noLesson({ word: shortened(id) });
  if (!lesson) stage.warn(text.settings.unusable({ setting: "lesson", cause }));
  else if (!viewOf(lesson.record).turn) stage.warn(text.lessons.isOver());
  else stage.enter(new Puzzle(stage, lesson));
}
