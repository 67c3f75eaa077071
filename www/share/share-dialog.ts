// Share: the game as it is set up, the position on screen or a puzzle, in the form a host takes.

import type { View } from "#rust";
import { linkTo } from "../host/links";
import { describeGoal, finalMargin, SECONDS_TO_PROVE, TOO_OPEN } from "../lessons/goal";
import type { Dialog, Stage } from "../mode";
import { playerFields } from "../play/player-fields";
import { startOfLink, type Table } from "../play/table";
import { FEATURES, type Feature, OWN_PUZZLE } from "../settings";
import { Errands } from "../thinking/errands";
import { button, h } from "../ui/dom";
import { checkbox, field, group, radios, row, select } from "../ui/fields";
import { handInDialog } from "./hand-in-dialog";
import { FORMS, type Form, takeAway } from "./take-away";

type Subject = "position" | "game" | "puzzle";

const FEATURE_LABELS: Record<Feature, string> = {
  settings: "Settings",
  new: "New game",
  undo: "Undo",
  hints: "Hints",
  review: "Review",
  lessons: "Lessons",
  share: "Share",
  online: "Play online",
};

export function shareDialog(stage: Stage, view: View, table: Table): Dialog {
  const isSetBoard = startOfLink(stage.settings)?.record === view.record;
  let subject: Subject = view.plies.length > 0 || isSetBoard ? "position" : "game";
  let form: Form = linkTo({}) ? "link" : "file";
  let { seats } = table;
  const hidden = new Set(stage.settings.hide);

  const settings = (): Record<string, string> => ({
    game: subject === "game" ? `${view.kind} ${view.width}x${view.height}` : view.record,
    ...(subject === "puzzle" ? { lesson: OWN_PUZZLE } : { p1: seats[0], p2: seats[1] }),
    ...(table.time !== 1 && { time: String(table.time) }),
    ...(hidden.size > 0 && { hide: [...hidden].join(",") }),
  });

  const hideField = (feature: Feature): HTMLElement =>
    checkbox(FEATURE_LABELS[feature], hidden.has(feature), (isHidden) => {
      hidden[isHidden ? "add" : "delete"](feature);
      refresh();
    });

  const hideFields = row(...FEATURES.map(hideField));

  const goal = h("p", { role: "status" });
  const errands = new Errands(stage);
  const findGoal = (): void => {
    errands.cancel();
    goal.textContent = describeGoal(undefined);
    errands.solve(view.record, SECONDS_TO_PROVE, "later", ({ value, exact }) => {
      const margin = finalMargin(view.turn ?? 1, view, value);
      goal.textContent = exact ? `${describeGoal(margin)} The solver defends.` : TOO_OPEN;
    });
  };

  const output = h("div", { class: "column" });
  const players = playerFields(seats, (chosen) => {
    seats = chosen;
    refresh();
  });
  const preview = h("div", {
    class: "preview",
    role: "img",
    "aria-label": "A preview of what you share",
  });
  let previewing = new AbortController();
  const refresh = (): void => {
    players.hidden = subject === "puzzle";
    goal.hidden = subject !== "puzzle";
    output.replaceChildren(h("div", { class: "column" }, ...takeAway(form, settings())));
    previewing.abort();
    previewing = new AbortController();
    preview.replaceChildren(stage.preview(settings(), previewing.signal));
  };
  refresh();

  const subjects: [Subject, string][] = [
    ["game", view.kind === "dots" ? "An empty board" : "A new deal each time"],
    ["position", "This very position"],
  ];
  if (view.turn) subjects.push(["puzzle", "This position as a puzzle"]);
  const chooseSubject = (chosen: string): void => {
    subject = chosen as Subject;
    if (subject === "puzzle") {
      // Outside the puzzle, these two would give its answer away.
      hidden.add("hints").add("review");
      hideFields.replaceChildren(...FEATURES.map(hideField));
      findGoal();
    }
    refresh();
  };
  const chooseForm = (chosen: Form): void => {
    form = chosen;
    refresh();
  };
  return {
    title: "Share",
    body: [
      field("What to share", select(subjects, subject, chooseSubject)),
      goal,
      group("Share it as", radios(FORMS, form, chooseForm), output),
      players,
      group("Hide", hideFields),
      preview,
    ],
    footer: [button("Hand in this game…", () => stage.open(handInDialog(view.record)))],
    onClose: () => {
      previewing.abort();
      errands.cancel();
    },
  };
}
