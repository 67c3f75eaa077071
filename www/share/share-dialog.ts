// Share: the game as it is set up, the position on screen or a puzzle, in the form a host takes.

import { GAMES } from "../games";
import { describeGoal, finalMargin, SECONDS_TO_PROVE } from "../games/goal";
import { linkTo } from "../host/links";
import { isQuickStart, type KeptGame } from "../library/kept-game";
import { isForTwo } from "../library/players";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import { FEATURES, type Feature, fixedStart, OWN_PUZZLE, settingsFor } from "../stage/settings";
import { paragraph, text } from "../text";
import { PendingTasks } from "../thinking/pending-tasks";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import { checkbox, field, group, radios, row, select } from "../ui/fields";
import { handInDialog } from "../widgets/hand-in-dialog";
import { playerFields } from "../widgets/player-fields";
import { exportAs, FORMATS, type Format } from "./export-formats";

type Subject = "position" | "game" | "puzzle";

export function shareDialog(stage: Stage, game: KeptGame): Dialog {
  const { time } = game;
  const standing = standingOf(game);
  const { view } = standing;
  const isSetBoard = fixedStart(stage.settings) === view.record || isQuickStart(view);
  let subject: Subject = view.plies.length > 0 || isSetBoard ? "position" : "game";
  let format: Format = linkTo({}) ? "link" : "file";
  let { seats, names } = standing;
  const hidden = new Set(stage.settings.hide);

  const settings = (): Record<string, string> => ({
    game: subject === "game" ? `${view.kind} ${view.width}x${view.height}` : view.record,
    ...(subject === "puzzle" ? { lesson: OWN_PUZZLE } : settingsFor(seats, names)),
    ...(time !== 1 && { time: String(time) }),
    ...(hidden.size > 0 && { hide: [...hidden].join(",") }),
  });

  const hideField = (feature: Feature): HTMLElement =>
    checkbox(text.share.features[feature](), hidden.has(feature), (isHidden) => {
      hidden[isHidden ? "add" : "delete"](feature);
      refresh();
    });

  const hideFields = row(...FEATURES.map(hideField));

  const goal = h("p", { role: "status" });
  const tasks = new PendingTasks(stage);
  const findGoal = (): void => {
    tasks.cancel();
    goal.textContent = describeGoal(undefined);
    tasks.solve(view.record, SECONDS_TO_PROVE, "later", ({ value, exact }) => {
      const margin = finalMargin(view.turn ?? 1, view, value);
      goal.textContent = exact
        ? paragraph(describeGoal(margin), text.share.solverDefends())
        : text.goal.tooOpen();
    });
  };

  const output = h("div", { class: "column" });
  const players = playerFields({ seats, names }, (chosen) => {
    ({ seats, names } = chosen);
    refresh();
  });
  const preview = h("div", {
    class: "preview",
    role: "img",
    "aria-label": text.share.preview(),
  });
  let previewing = new AbortController();
  const refresh = (): void => {
    players.hidden = subject === "puzzle";
    goal.hidden = subject !== "puzzle";
    output.replaceChildren(h("div", { class: "column" }, ...exportAs(format, settings())));
    previewing.abort();
    previewing = new AbortController();
    preview.replaceChildren(stage.preview(settings(), previewing.signal));
  };
  refresh();

  const subjects: [Subject, string][] = [
    ["game", GAMES[view.kind].sentences.newBoard()],
    ["position", text.share.position()],
  ];
  if (view.turn && isForTwo(game)) subjects.push(["puzzle", text.share.puzzle()]);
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
  const formats = FORMATS.map((name): [Format, string] => [name, text.share.formats[name]()]);
  const chooseFormat = (chosen: Format): void => {
    format = chosen;
    refresh();
  };
  return {
    title: text.share.title(),
    body: [
      ...(game.earlierRounds ? [h("p", { class: "notice" }, text.share.notTheMatch())] : []),
      field(text.share.subject(), select(subjects, subject, chooseSubject)),
      goal,
      group(text.share.format(), radios(formats, format, chooseFormat), output),
      players,
      group(text.share.hide(), hideFields),
      preview,
    ],
    footer: [button(text.share.handIn(), () => stage.open(handInDialog(view.record)))],
    onClose: () => {
      previewing.abort();
      tasks.cancel();
    },
  };
}
