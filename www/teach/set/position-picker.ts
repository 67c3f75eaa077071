// A teacher's own position as a puzzle. It is added only once the solver has proved its goal.

import type { View } from "#rust";
import { findGames, gameOf } from "../../analysis/open/found-games";
import { proveGoal } from "../../games/goal";
import { HUMAN } from "../../games/players";
import { readAddress } from "../../host/address";
import { viewOf } from "../../host/views";
import { wholeLine } from "../../library/move-tree";
import { paragraph, text } from "../../text";
import { reason } from "../../text/problems";
import { PendingTasks } from "../../thinking/pending-tasks";
import { button, h, setAttributes, setText } from "../../ui/dom";
import { field, row, textBox } from "../../ui/fields";
import { HIDDEN_IN_THIS_PAGE } from "../game-dialog";
import type { AddTasks } from "./task-picker";

/** The position that the player's page has sent here in the address. A reload doesn't send it again. */
export function takeSentPosition(): string | null {
  const record = readAddress().get("puzzle");
  if (record) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return record;
}

/** A position that was `sent` is added at once. */
export function positionPicker(add: AddTasks, sent: string | null): HTMLElement {
  const words = text.teach.set;
  const outcome = h("p", { role: "status" });
  const tell = (message: string): void => setText(outcome, message);
  const proving = new PendingTasks({ warn: tell });
  const board = h("grid-play", {
    id: "teachers-board",
    p2: HUMAN,
    hide: `${HIDDEN_IN_THIS_PAGE},lessons,review`,
  });

  /** Puts the first game in the box on the board, and returns whether that went well. */
  const load = async (): Promise<boolean> => {
    const typed = pasted.value.trim();
    try {
      await board.ready;
      if (typed) board.record = wholeLine(gameOf((await findGames(typed))[0]).moves);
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
    tell(view.turn ? words.proving() : text.lessons.isOver());
    proveGoal(proving, view, (goal) =>
      tell(
        goal
          ? (add([`puzzle ${view.record}`]) ?? paragraph(words.added(), goal))
          : text.goal.tooOpen(),
      ),
    );
  };
  const addPosition = async (): Promise<void> => {
    if (await load()) prove(viewOf(board.record));
  };
  const setUp = (): void => {
    setAttributes(board, { game: board.record });
    // Even when it has that value already, setting it is what opens the view.
    board.setAttribute("view", "set-up");
  };
  if (sent) {
    pasted.value = sent;
    void addPosition();
  }
  return h(
    "div",
    { class: "column position" },
    h("p", { class: "small" }, words.playBothSides()),
    board,
    field(words.paste(), pasted),
    row(button(words.addPuzzle(), addPosition, { class: "primary" }), button(words.setUp(), setUp)),
    outcome,
  );
}
