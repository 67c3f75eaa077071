// The panel that a lesson starts on: how to join, and who has.

import { text } from "../../text";
import { button, h, setAttributes, setText } from "../../ui/dom";
import type { Member, TeachersClass } from "./api";
import { invitation } from "./invitation";
import { listOf, type Part } from "./parts";
import { openPupil } from "./pupil-dialog";
import type { ClassSession } from "./session";

export function pupilsPanel(session: ClassSession): Part<TeachersClass> {
  const words = text.teachClass.pupils;
  const count = h("h2", { "aria-live": "polite" });
  const hint = h("p", { class: "small" });
  const names = listOf<Member>(
    h("ul", { class: "names", "aria-label": words.list() }),
    ({ id }) => id,
    (member) => nameButton(session, member),
  );
  const lock = h("input", { type: "checkbox" });
  lock.addEventListener("change", () =>
    session.report(session.send("lock", { locked: lock.checked })),
  );
  const lockedNote = h("p", { class: "locked-note" }, words.locked());
  const element = h(
    "div",
    { class: "pupils" },
    invitation(session.access),
    h(
      "div",
      { class: "panel-head" },
      count,
      hint,
      lockedNote,
      h("label", { class: "tick" }, lock, words.lock()),
    ),
    names.element,
  );
  return {
    element,
    show({ members, locked }) {
      setText(count, words.count({ count: members.length }));
      setText(hint, members.length > 0 ? words.hint() : "");
      // The box keeps what the teacher chose until the server has answered.
      if (!session.isSending("lock")) lock.checked = locked;
      lockedNote.hidden = !locked;
      names.show(members);
    },
  };
}

function nameButton(session: ClassSession, first: Member): Part<Member> {
  const [name, away] = [h("bdi"), h("small")];
  let member = first;
  const opener = button(name, () => openPupil(session, member));
  opener.append(" ", away);
  return {
    element: h("li", {}, opener),
    show(latest) {
      member = latest;
      setText(name, member.name);
      setText(away, member.present ? "" : text.online.presence.away());
      setAttributes(opener, { "data-away": !member.present });
    },
  };
}
