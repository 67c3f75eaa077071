// The dialogs of someone who is in a room.

import { generate } from "lean-qr/nano";
import { isLoopback } from "../host/links";
import type { Dialog, Stage } from "../mode";
import { copyBox } from "../ui/copy-box";
import { button, h } from "../ui/dom";
import { roomLink } from "./addresses";
import type { Ticket } from "./api";
import { rejoinCode } from "./codes";

const ONLY_HERE =
  "This address works only on this computer. For others to join, run gridplay serve " +
  "--listen 0.0.0.0:8080 and open the address that it prints.";

export function invitation(ticket: Ticket, hasOpenSeat: boolean): Dialog {
  const link = roomLink(ticket);
  const qr = h("canvas", { role: "img", "aria-label": "The link as a QR code" });
  generate(link).toCanvas(qr);
  const code = h(
    "div",
    { class: "column" },
    h("b", { class: "room-code" }, ticket.code),
    h("p", {}, "Send the link, let them scan it, or have them type this code under Play online."),
  );
  return {
    title: hasOpenSeat ? "Invite your opponent" : "Invite someone to watch",
    body: [
      h("div", { class: "invitation" }, code, qr),
      copyBox("Link to the room", link),
      isLoopback(link) ? h("p", { class: "small" }, ONLY_HERE) : "",
    ],
  };
}

export function rejoinCodeDialog({ code, token = "" }: Ticket): Dialog {
  return {
    title: "Your rejoin code",
    body: [
      "Type it under Play online to get your seat back, on any device. " +
        "Keep it private: whoever has it can move for you.",
      copyBox("Rejoin code", rejoinCode(code, token)),
    ],
  };
}

export function resignDialog(stage: Stage, resign: () => void): Dialog {
  const confirm = (): void => {
    stage.close();
    resign();
  };
  return {
    title: "Resign this game?",
    body: ["Your opponent wins, whatever the score."],
    footer: [
      button("Keep playing", () => stage.close()),
      button("Resign", confirm, { class: "primary" }),
    ],
  };
}
