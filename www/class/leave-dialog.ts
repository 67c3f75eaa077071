// Leaving a class, which a pupil does before someone else uses the device.

import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { paragraph, text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button } from "../ui/dom";
import type { Member } from "./member";

export function leaveAction(stage: Stage, member: Member): Action {
  return { label: text.class.leave.action(), run: () => stage.open(leaveDialog(stage, member)) };
}

function leaveDialog(stage: Stage, member: Member): Dialog {
  const words = text.class.leave;
  return {
    title: words.title(),
    body: [paragraph(words.warning(member.view), member.work?.isUnsent && words.unsent())],
    footer: [
      button(words.stay(), () => stage.close()),
      button(words.action(), () => member.leave(), { class: "primary" }),
    ],
  };
}
