// The list of lessons.

import { viewOf } from "#rust";
import { GAMES } from "../games";
import { teachersPage } from "../host/links";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import { course, isSolved, type Lesson } from "./course";
import { lessonGame } from "./opening";

export function lessonsDialog(stage: Stage): Dialog {
  const lessons = course();
  const open = (lesson: Lesson) => (): void =>
    stage.routes.openGame(lessonGame(stage.library, lesson));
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
      ...(teach ? [h("a", { href: teach, target: "_blank" }, text.lessons.forTeachers())] : []),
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
