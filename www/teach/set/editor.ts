// Making an assignment, for homework or for a class: choose tasks, and try each as a student will.

import { readTasks, type Task } from "#rust";
import { recall, remember } from "../../host/storage";
import { text } from "../../text";
import { reason } from "../../text/problems";
import { button, h, setText } from "../../ui/dom";
import { field, row } from "../../ui/fields";
import { readyMade } from "./ready-made";
import { taskList } from "./task-list";
import { taskPicker } from "./task-picker";

const LONGEST_TITLE = 80;

export interface Assignment {
  /** The `tasks` setting, which is empty while there is no task. */
  tasks: string;
  title: string;
}

/**
 * The browser keeps the draft under `owner`. After each change, `waysToGive` fills the last step.
 */
export function assignmentEditor(
  owner: string,
  waysToGive: (assignment: Assignment) => HTMLElement,
): HTMLElement {
  const words = text.teach.set;
  const [tasksKey, titleKey] = [`${owner} tasks`, `${owner} title`];
  const title = h("input", {
    type: "text",
    maxlength: LONGEST_TITLE,
    placeholder: text.homework.title(),
    value: recall(titleKey) ?? "",
  });
  const list = h("div");
  const ways = h("div", { class: "column" });
  const outcome = h("p", { class: "small", role: "status" });
  let tasks: Task[] = [];

  const setting = (): string => tasks.map((task) => task.text).join(";");
  const showWays = (): void =>
    ways.replaceChildren(waysToGive({ tasks: setting(), title: title.value.trim() }));
  /** Returns why the tasks can't be set, if they can't, and then changes nothing. */
  const change = (texts: string[]): string | undefined => {
    try {
      tasks = texts.length > 0 ? readTasks(texts.join(";")) : [];
    } catch (error) {
      return reason(error);
    }
    remember(tasksKey, setting());
    list.replaceChildren(taskList(tasks, change));
    showWays();
    return undefined;
  };
  const add = (texts: string[]): string | undefined => {
    const held = tasks.map((task) => task.text);
    const problem = change([...held, ...texts.filter((task) => !held.includes(task))]);
    setText(outcome, problem ?? words.count({ count: tasks.length }));
    return problem;
  };
  title.addEventListener("input", () => {
    remember(titleKey, title.value);
    showWays();
  });
  const stored = recall(tasksKey);
  if (!stored || change(stored.split(";")) !== undefined) change([]);

  const sets = readyMade().map((set) => button(set.name, () => add(set.tasks)));
  return h(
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
      h("div", { class: "card" }, h("h3", {}, words.give()), ways),
    ),
  );
}
