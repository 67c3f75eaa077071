// The dialogs of someone who is in a room.

import { generate } from "lean-qr/nano";
import { isLoopback } from "../host/links";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { copyBox } from "../ui/copy-box";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import { roomLink } from "./addresses";
import type { RoomAccess } from "./api";

export function invitation(access: RoomAccess, hasOpenSeat: boolean): Dialog {
  const words = text.online.invitation;
  const watchersLink = roomLink({ ...access, onlyWatches: true });
  const link = hasOpenSeat ? roomLink({ ...access, onlyWatches: false }) : watchersLink;
  const qr = h("canvas", { role: "img", "aria-label": words.qr() });
  generate(link).toCanvas(qr);
  const code = h(
    "div",
    { class: "column" },
    h("b", { class: "room-code" }, access.code),
    h("p", {}, words.how()),
  );
  return {
    title: hasOpenSeat ? words.opponent() : words.watcher(),
    body: [
      h("div", { class: "invitation" }, code, qr),
      copyBox(words.link(), link),
      hasOpenSeat
        ? h("details", {}, h("summary", {}, words.watcher()), copyBox(words.watch(), watchersLink))
        : "",
      isLoopback(link) ? h("p", { class: "small" }, words.onlyHere()) : "",
    ],
  };
}

export function resignDialog(stage: Stage, resign: () => void): Dialog {
  const confirm = (): void => {
    stage.close();
    resign();
  };
  return {
    title: text.online.resign.title(),
    body: [text.online.resign.warning()],
    footer: [
      button(text.online.resign.keepPlaying(), () => stage.close()),
      button(text.online.actions.resign(), confirm, { class: "primary" }),
    ],
  };
}
