// Share: a link to the game, and one step further in, all that a course page needs.

import { linkTo, teachersPage } from "../host/links";
import type { KeptGame } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import { gameHandInDialog } from "../widgets/hand-in-dialog";
import { embedDialog } from "./embed-dialog";
import { exportAs } from "./export-formats";
import { firstChoices, matchRemark, settingsOf } from "./shared-game";

export function shareDialog(stage: Stage, game: KeptGame): Dialog {
  const settings = settingsOf(game, firstChoices(stage, game));
  const teach = teachersPage();
  return {
    title: text.share.title(),
    body: [
      ...matchRemark(game),
      h("div", { class: "column" }, ...exportAs(linkTo({}) ? "link" : "file", settings)),
      h(
        "div",
        { class: "row further" },
        button(text.share.embed(), () => stage.open(embedDialog(stage, game)), { class: "link" }),
        teach && h("a", { href: teach, target: "_blank" }, text.share.setHomework()),
      ),
    ],
    footer: [button(text.share.handIn(), () => stage.open(gameHandInDialog(game)))],
  };
}
