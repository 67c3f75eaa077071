// A teacher's own position as a puzzle. It is added only once the solver has proved its goal.

import { type View, viewOf } from "#rust";
import { describeGoal, finalMargin, SECONDS_TO_PROVE } from "../../games/goal";
import { HUMAN } from "../../games/players";
import { readAddress } from "../../host/address";
import { paragraph, text } from "../../text";
import { reason } from "../../text/problems";
import { PendingTasks } from "../../thinking/pending-tasks";
import { button, h, setText } from "../../ui/dom";
import { field, textBox } from "../../ui/fields";
import { HIDDEN_IN_THIS_PAGE } from "../game-dialog";
import type { AddTasks } from "./task-picker";

/** A student's laptop must prove it again, and may be several times slower than this computer. */
const SECONDS_HERE = SECONDS_TO_PROVE / 4;

export function positionPicker(add: AddTasks): HTMLElement {
  const words = text.teach.set;
  const outcome = h("p", { role: "status" });
  const tell = (message: string): void => setText(outcome, message);
  const proving = new PendingTasks({ warn: tell });
  const board = h("grid-play", {
    id: "teachers-board",
    p2: HUMAN,
    hide: `${HIDDEN_IN_THIS_PAGE},lessons,review`,
  });

  const load = (): boolean => {
    const typed = pasted.value.trim();
    try {
      if (typed)
        board.record = URL.canParse(typed)
          ? (readAddress(new URL(typed)).get("game") ?? "")
          : typed;
      pasted.value = "";
      tell("");
      return true;
    } catch (error) {
      tell(reason(error));
      return false;
    }
  };
  const pasted = textBox(load);
  pasted.addEventListener("change", load);

  const prove = (view: View): void => {
    proving.cancel();
    const { turn } = view;
    tell(turn ? words.proving() : text.lessons.isOver());
    if (!turn) return;
    proving.solve(view.record, SECONDS_HERE, "urgent", ({ value, exact }) => {
      if (!exact) return tell(text.goal.tooOpen());
      const goal = describeGoal(finalMargin(turn, view, value));
      tell(add([`puzzle ${view.record}`]) ?? paragraph(words.added(), goal));
    });
  };
  return h(
    "div",
    { class: "column position" },
    h("p", { class: "small" }, words.playBothSides()),
    board,
    field(words.paste(), pasted),
    h(
      "div",
      {},
      button(words.addPuzzle(), () => load() && prove(viewOf(board.record)), { class: "primary" }),
    ),
    outcome,
  );
}
