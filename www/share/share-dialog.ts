// Share: the game as it is set up, the position on screen or a puzzle, in the form a host takes.

import type { View } from "#rust";
import type { Dialog, Stage } from "../mode";
import { playerFields } from "../play/player-fields";
import type { Table } from "../play/table";
import { copyBox, downloadButton } from "../screen/copy-box";
import { button, type Child, h } from "../screen/dom";
import { checkbox, field, group, radios, row, select } from "../screen/fields";
import { FEATURES, type Feature, OWN_PUZZLE } from "../settings";
import { handInDialog } from "./hand-in-dialog";
import { isLoopback, linkTo } from "./links";
import { frameSnippet, scriptSnippet, wholePage } from "./snippets";

type Subject = "position" | "game" | "puzzle";
type Form = "link" | "frame" | "script" | "file";

const FORMS: [Form, string][] = [
  ["link", "Link"],
  ["frame", "Frame"],
  ["script", "Script"],
  ["file", "File"],
];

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
  let subject: Subject = view.plies.length > 0 ? "position" : "game";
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
    output.replaceChildren(h("div", { class: "column" }, ...takeAway(form, settings())));
    previewing.abort();
    previewing = new AbortController();
    preview.replaceChildren(stage.preview(settings(), previewing.signal));
  };
  refresh();

  const subjects: [Subject, string][] = [
    [
      "game",
      view.kind === "dots"
        ? "A new game of this size"
        : "A new game of this size, dealt afresh for each player",
    ],
    ["position", "This very position"],
  ];
  if (view.turn) subjects.push(["puzzle", "This position as a puzzle, with the solver defending"]);
  const chooseSubject = (chosen: string): void => {
    subject = chosen as Subject;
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
      group("Share it as", radios(FORMS, form, chooseForm), output),
      players,
      group("Hide", row(...FEATURES.map(hideField))),
      preview,
    ],
    footer: [button("Hand in this game…", () => stage.open(handInDialog(view.record)))],
    onClose: () => previewing.abort(),
  };
}

function takeAway(form: Form, settings: Record<string, string>): Child[] {
  const remark = (text: string): HTMLElement => h("p", { class: "small" }, text);
  const link = linkTo(settings);
  if (form === "script") {
    return [
      copyBox("For a page that allows scripts", scriptSnippet(settings)),
      remark("The file gridplay.js must be at that address."),
    ];
  }
  if (form === "file" || !link) {
    const why = link
      ? ""
      : "This page is not on the web, so a link to it won’t reach your students. Give them the file. ";
    return [
      h("p", {}, `${why}It is one HTML file that also works offline.`),
      downloadButton("Download the game", "gridplay.html", () => wholePage(settings)),
    ];
  }
  return [
    form === "link"
      ? copyBox("Link", link)
      : copyBox("For a course page’s HTML editor", frameSnippet(link)),
    isLoopback(link) &&
      remark("This address works only on this computer. For anyone else, choose File."),
  ];
}
