// Pupils down the side, tasks along the top, and a tick where the server has replayed a success.

import { readTasks } from "#rust";
import { numeral, text } from "../../text";
import { h } from "../../ui/dom";
import { describeTask } from "../../widgets/task-words";

interface Pupil {
  name: string;
  done: boolean[];
}

/** Several short tables stand side by side, so that a whole class fits on the projector. */
const ROWS_IN_A_TABLE = 10;

export function taskGrid(marks: { tasks: string; pupils: Pupil[] }): HTMLElement[] {
  const words = text.teachClass.assignment;
  const tasks = readTasks(marks.tasks).map(describeTask);
  const pupils = marks.pupils.toSorted((a, b) => a.name.localeCompare(b.name));
  const tables = Array.from({ length: Math.ceil(pupils.length / ROWS_IN_A_TABLE) }, (_, index) =>
    table(tasks, pupils.slice(index * ROWS_IN_A_TABLE, (index + 1) * ROWS_IN_A_TABLE)),
  );
  const key = tasks.map((task, index) => {
    const count = pupils.filter(({ done }) => done[index]).length;
    return h("li", {}, task, " ", h("b", {}, words.doneBy({ count })));
  });
  return [...tables, h("ol", { class: "task-key" }, ...key)];
}

function table(tasks: string[], pupils: Pupil[]): HTMLElement {
  const words = text.teachClass.assignment;
  const headings = tasks.map((task, index) =>
    h("th", { scope: "col", title: task }, numeral(index + 1)),
  );
  const cell = (isDone: boolean | undefined): HTMLElement => {
    const label = isDone ? words.done() : words.notDone();
    const mark = h("span", { role: "img", "aria-label": label }, isDone && "✓");
    return h("td", { class: isDone && "done" }, mark);
  };
  const line = ({ name, done }: Pupil): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      ...tasks.map((_, index) => cell(done[index])),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, words.pupil()), ...headings)),
    h("tbody", {}, ...pupils.map(line)),
  );
}
