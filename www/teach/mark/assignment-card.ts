// The assignment to mark against, as a link or as tasks.

import { readTasks } from "#rust";
import { readAssignment } from "#teacher-rust";
import { text } from "../../text";
import { reason } from "../../text/problems";
import { h } from "../../ui/dom";
import { field } from "../../ui/fields";
import { describeTask } from "../../widgets/task-words";

export interface AssignmentCard {
  element: HTMLElement;
  /** Fills it in, as if the teacher had. */
  choose(tasks: string): void;
  /** Fills it in, unless the teacher has. */
  suggest(tasks: string): void;
}

/** `onTasks` hears the standard setting, which is empty while there is no assignment. */
export function assignmentCard(onTasks: (tasks: string) => void): AssignmentCard {
  const words = text.teach.mark.assignment;
  const area = h("textarea", { rows: 3, spellcheck: "false", placeholder: words.example() });
  const outcome = h("div", { "aria-live": "polite" });
  let suggested = "";

  const read = (): void => {
    let tasks = "";
    try {
      tasks = readAssignment(area.value);
      outcome.replaceChildren(tasks && numberedTasks(tasks));
    } catch (error) {
      outcome.replaceChildren(h("p", { class: "problem" }, reason(error)));
    }
    onTasks(tasks);
  };
  const choose = (tasks: string): void => {
    area.value = tasks;
    read();
  };
  const suggest = (tasks: string): void => {
    if (area.value === suggested || !area.value.trim()) choose(tasks);
    suggested = tasks;
  };
  area.addEventListener("input", read);
  const element = h("div", { class: "card" }, field(words.label(), area), outcome);
  return { element, choose, suggest };
}

export function numberedTasks(tasks: string): HTMLElement {
  const items = readTasks(tasks).map((task) => h("li", {}, describeTask(task)));
  return h("ol", { class: "tasks" }, ...items);
}
