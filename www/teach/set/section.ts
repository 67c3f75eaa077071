// Setting homework: choose tasks, try each as a student will, and take the assignment away.

import { readTasks, type Task } from "#rust";
import { recall, remember } from "../../host/storage";
import { text } from "../../text";
import { reason } from "../../text/problems";
import { button, h, setText } from "../../ui/dom";
import { field, row } from "../../ui/fields";
import { exportsOf } from "./exports";
import { readyMade } from "./ready-made";
import { taskList } from "./task-list";
import { taskPicker } from "./task-picker";

const TASKS_KEY = "teacher tasks";
const TITLE_KEY = "teacher title";
const LONGEST_TITLE = 80;

/** `onTasks` hears the `tasks` setting whenever it changes. */
export function setSection(onTasks: (tasks: string) => void): HTMLElement {
  const words = text.teach.set;
  const title = h("input", {
    type: "text",
    maxlength: LONGEST_TITLE,
    placeholder: text.homework.title(),
    value: recall(TITLE_KEY) ?? "",
  });
  const list = h("div");
  const exports = h("div", { class: "column" });
  const outcome = h("p", { class: "small", role: "status" });
  let tasks: Task[] = [];

  const setting = (): string => tasks.map((task) => task.text).join(";");
  const showExports = (): void =>
    exports.replaceChildren(
      tasks.length > 0
        ? exportsOf(setting(), title.value.trim())
        : h("p", { class: "small" }, words.nothingToGive()),
    );
  /** Returns why the tasks can't be set, if they can't, and then changes nothing. */
  const change = (texts: string[]): string | undefined => {
    try {
      tasks = texts.length > 0 ? readTasks(texts.join(";")) : [];
    } catch (error) {
      return reason(error);
    }
    remember(TASKS_KEY, setting());
    list.replaceChildren(taskList(tasks, change));
    showExports();
    onTasks(setting());
    return undefined;
  };
  const add = (texts: string[]): string | undefined => {
    const held = tasks.map((task) => task.text);
    const problem = change([...held, ...texts.filter((task) => !held.includes(task))]);
    setText(outcome, problem ?? words.count({ count: tasks.length }));
    return problem;
  };
  title.addEventListener("input", () => {
    remember(TITLE_KEY, title.value);
    showExports();
  });
  const stored = recall(TASKS_KEY);
  if (!stored || change(stored.split(";")) !== undefined) change([]);

  const sets = readyMade().map((set) => button(set.name, () => add(set.tasks)));
  return h(
    "section",
    { "aria-labelledby": "set" },
    h("h2", { id: "set" }, words.title()),
    h("p", { class: "purpose" }, words.purpose()),
    h(
      "div",
      { class: "steps" },
      h(
        "div",
        { class: "card" },
        h("h3", {}, words.choose()),
        h("p", { class: "small" }, words.readyMade()),
        row(...sets),
        taskPicker(add),
      ),
      h(
        "div",
        { class: "column" },
        h(
          "div",
          { class: "card" },
          h("h3", {}, words.check()),
          field(words.name(), title),
          list,
          outcome,
        ),
        h("div", { class: "card" }, h("h3", {}, words.give()), exports),
      ),
    ),
  );
}
