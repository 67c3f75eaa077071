// The three ways to add a task: a lesson, a position of one's own, and a level to beat.

import { FIRST_GAME } from "../../games";
import { course } from "../../lessons/course";
import { text } from "../../text";
import { button, h } from "../../ui/dom";
import { field, group, radios, select } from "../../ui/fields";
import { boardFields, usualBoard } from "../../widgets/board-fields";
import { computerChoices } from "../../widgets/player-fields";
import { positionPicker, takeSentPosition } from "./position-picker";

/** Adds these tasks, or returns why it can't. */
export type AddTasks = (texts: string[]) => string | undefined;

export function taskPicker(add: AddTasks): HTMLElement {
  const words = text.teach.set;
  const sent = takeSentPosition();
  const pickers = {
    lesson: lessonPicker(add),
    position: positionPicker(add, sent),
    level: levelPicker(add),
  };
  type Way = keyof typeof pickers;
  const ways: Way[] = ["lesson", "position", "level"];
  const first: Way = sent ? "position" : "lesson";
  const shown = h("div", {}, pickers[first]);
  const choices = ways.map((way): [Way, string] => [way, words.ways[way]()]);
  return group(
    words.oneByOne(),
    radios(choices, first, (way) => shown.replaceChildren(pickers[way])),
    shown,
  );
}

function lessonPicker(add: AddTasks): HTMLElement {
  const lessons = course();
  const topics = [...new Set(lessons.map(({ subtitle }) => subtitle))].map((topic) =>
    h(
      "div",
      {},
      h("p", { class: "small" }, topic),
      h(
        "div",
        { class: "lessons" },
        ...lessons
          .filter((lesson) => lesson.subtitle === topic)
          .map(({ id, title }) => button(title, () => add([id]))),
      ),
    ),
  );
  return h("div", { class: "column topics" }, ...topics);
}

function levelPicker(add: AddTasks): HTMLElement {
  const words = text.teach.set;
  const board = usualBoard(FIRST_GAME);
  const choices = computerChoices().filter(([seat]) => seat !== "solver");
  const opponent = select(choices, "level2", () => {});
  return h(
    "div",
    { class: "column" },
    field(words.opponent(), opponent),
    boardFields(board, words.board()),
    h(
      "div",
      {},
      button(
        words.addLevel(),
        () => add([`beat ${opponent.value} ${board.kind} ${board.width}x${board.height}`]),
        { class: "primary" },
      ),
    ),
  );
}
