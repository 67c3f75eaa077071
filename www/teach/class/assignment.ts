// The class's assignment: choosing it as for homework, and the grid of who has done what.

import { text } from "../../text";
import { button, h, setChild, setText } from "../../ui/dom";
import { row } from "../../ui/fields";
import { type Assignment, assignmentEditor } from "../set/editor";
import type { TeachersClass } from "./api";
import { confirmFirst } from "./modal";
import { type Part, rebuilt } from "./parts";
import type { ClassSession } from "./session";
import { taskGrid } from "./task-grid";

export function assignmentPanel(session: ClassSession): Part<TeachersClass> {
  const words = text.teachClass.assignment;
  const element = h("div");
  const [title, progress] = [h("h2", { dir: "auto", tabindex: -1 }), h("p", { class: "small" })];
  // It scrolls sideways on a narrow screen, so the keyboard must be able to reach it.
  const grid = rebuilt(
    h("div", { class: "task-grid", tabindex: 0, role: "group", "aria-label": words.grid() }),
    taskGrid,
  );
  let isEditing = false;
  /** Made when it is first wanted: most lessons have no assignment. */
  let editor: HTMLElement | undefined;

  const edit = (isOn: boolean): void => {
    isEditing = isOn;
    if (session.view) show(session.view);
    element.querySelector("h2")?.focus();
  };
  const set = ({ tasks, title }: Assignment): void => {
    const send = (): void =>
      session.report(
        session.send("assignment", { tasks, assignment: title }).then(() => edit(false)),
      );
    if (!session.view || !losesTicks(session.view, tasks)) send();
    else if (tasks) confirmFirst(words.replaceQuestion(), words.warning(), words.replace(), send);
    else confirmFirst(words.endQuestion(), words.warning(), words.endYes(), send);
  };

  const back = button(words.back(), () => edit(false));
  const makeEditor = (): HTMLElement =>
    h(
      "div",
      {},
      h(
        "div",
        { class: "panel-head" },
        h("h2", { tabindex: -1 }, words.choose()),
        h("p", { class: "small" }, words.purpose()),
        back,
      ),
      assignmentEditor("teacher class", (chosen) =>
        chosen.tasks
          ? row(button(words.give(), () => set(chosen), { class: "primary" }))
          : h("p", { class: "small" }, words.nothingToGive()),
      ),
    );
  const marks = h(
    "div",
    {},
    h(
      "div",
      { class: "panel-head" },
      title,
      progress,
      button(words.change(), () => edit(true)),
      button(words.end(), () => set({ tasks: "", title: "" })),
    ),
    grid.element,
  );

  const show = ({ tasks, assignment, members }: TeachersClass): void => {
    back.hidden = !tasks;
    if (isEditing || !tasks) {
      editor ??= makeEditor();
      setChild(element, editor);
      return;
    }
    const finished = members.filter((member) => member.tasks.every(Boolean)).length;
    setText(title, assignment || words.untitled());
    setText(progress, words.progress({ finished, size: members.length }));
    grid.show({ tasks, pupils: members.map(({ name, tasks }) => ({ name, done: tasks })) });
    setChild(element, marks);
  };
  return { element, show };
}

/** The server keeps the ticks of the tasks that stay. */
function losesTicks({ tasks, members }: TeachersClass, next: string): boolean {
  const staying = next.split(";");
  const isTicked = (index: number): boolean => members.some((member) => member.tasks[index]);
  return !!tasks?.split(";").some((task, index) => !staying.includes(task) && isTicked(index));
}
