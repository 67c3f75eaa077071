// The tasks of the assignment being set, each of which can be tried, moved up or removed.

import type { Task } from "#rust";
import { text } from "../../text";
import { button, disabledIf, h } from "../../ui/dom";
import { describeTask } from "../../widgets/task-words";
import { showGame } from "../game-dialog";

export function taskList(tasks: Task[], change: (texts: string[]) => void): HTMLElement {
  const words = text.teach.set;
  if (tasks.length === 0) return h("p", { class: "small" }, words.noTasks());
  const texts = tasks.map((task) => task.text);
  const items = tasks.map((task, index) => {
    const number = index + 1;
    const others = texts.toSpliced(index, 1);
    const moveUp = (): void => {
      if (index > 0) change(others.toSpliced(index - 1, 0, task.text));
    };
    return h(
      "li",
      {},
      h("span", {}, describeTask(task)),
      button(words.try(), () => showGame(words.asStudent(), { tasks: task.text }), {
        "aria-label": words.tryTask({ number }),
      }),
      button("↑", moveUp, {
        "aria-label": words.moveUp({ number }),
        ...disabledIf(index === 0),
      }),
      button("×", () => change(others), { "aria-label": words.remove({ number }) }),
    );
  });
  return h("ol", { class: "task-list" }, ...items);
}
