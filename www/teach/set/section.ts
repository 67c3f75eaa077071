// Setting homework: make an assignment, and take it away.

import { text } from "../../text";
import { h } from "../../ui/dom";
import { assignmentEditor } from "./editor";
import { exportsOf } from "./exports";

/** `onTasks` hears the `tasks` setting whenever the assignment changes. */
export function setSection(onTasks: (tasks: string) => void): HTMLElement {
  const words = text.teach.set;
  const editor = assignmentEditor("teacher", ({ tasks, title }) => {
    onTasks(tasks);
    return tasks ? exportsOf(tasks, title) : h("p", { class: "small" }, words.nothingToGive());
  });
  return h(
    "section",
    { "aria-labelledby": "set" },
    h("h2", { id: "set" }, words.title()),
    h("p", { class: "purpose" }, words.purpose()),
    editor,
  );
}
