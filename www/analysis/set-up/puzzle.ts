// A position as a puzzle for others. It is given out only once the solver has proved its goal.

import type { View } from "#rust";
import { proveGoal } from "../../games/goal";
import { writeSettings } from "../../host/address";
import { linkTo, teachersPage } from "../../host/links";
import type { Stage } from "../../stage/mode";
import { text } from "../../text";
import { PendingTasks } from "../../thinking/pending-tasks";
import { copyBox } from "../../ui/copy-box";
import type { Dialog } from "../../ui/dialogs";
import { h, setText } from "../../ui/dom";

export function puzzleDialog(stage: Stage, view: View): Dialog {
  const outcome = h("p", { role: "status" }, text.goal.unknown());
  const proving = new PendingTasks(stage);
  proveGoal(proving, view, (goal) => {
    setText(outcome, goal ?? text.goal.tooOpen());
    if (goal) outcome.after(waysToGive(view));
  });
  return { title: text.setUp.puzzleTitle(), body: [outcome], onClose: () => proving.cancel() };
}

function waysToGive({ record }: View): HTMLElement {
  const ending = (settings: Record<string, string>): string =>
    `#${writeSettings(new URLSearchParams(settings))}`;
  const settings = { tasks: `puzzle ${record}` };
  const [link, teach] = [linkTo(settings), teachersPage()];
  const href = teach + ending({ puzzle: record });
  return h(
    "div",
    { class: "column puzzle-links" },
    teach && h("a", { href, target: "_blank" }, text.setUp.addToAssignment()),
    link ? copyBox(text.setUp.link(), link) : copyBox(text.setUp.ending(), ending(settings)),
  );
}
