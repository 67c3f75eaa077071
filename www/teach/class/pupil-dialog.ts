// What a teacher can do for one pupil: rename, give their place back on another device, or remove.

import { newToken } from "../../network/tokens";
import { LONGEST_NAME } from "../../stage/settings";
import { text } from "../../text";
import { button, h, setText } from "../../ui/dom";
import { field, row, textBox } from "../../ui/fields";
import { explainFailure, type Member } from "./api";
import { joinLink, qrCode } from "./invitation";
import { confirmFirst, openModal } from "./modal";
import type { ClassSession } from "./session";

const PASS_LENGTH = 6;

export function openPupil(session: ClassSession, { id, name }: Member): void {
  const words = text.teachClass.pupil;
  const outcome = h("p", { role: "status" });
  let isWaiting = false;

  const send = (action: string, fields: object, next = (): void => {}): void => {
    if (isWaiting) return;
    isWaiting = true;
    setText(outcome, words.sending());
    const sent = session.send(`members/${id}/${action}`, fields).then(
      () => {
        if (dialog.open) next();
        dialog.close();
      },
      (error: unknown) => {
        if (!dialog.open) throw error;
        isWaiting = false;
        setText(outcome, explainFailure(error));
      },
    );
    session.report(sent);
  };
  const rename = (): void => {
    if (box.value.trim()) send("name", { name: box.value.trim() });
    else setText(outcome, words.noName());
  };
  const move = (): void => {
    const pass = newToken(PASS_LENGTH);
    send("pass", { pass }, () => showPass(session, name, pass));
  };
  const remove = (): void =>
    confirmFirst(words.removeQuestion({ name }), words.removeWarning(), words.removeYes(), () =>
      send("remove", {}),
    );

  const box = textBox(rename);
  Object.assign(box, { value: name, maxLength: LONGEST_NAME, dir: "auto" });
  const dialog = openModal(
    name,
    [
      row(field(words.name(), box), button(words.rename(), rename, { class: "beside-field" })),
      outcome,
    ],
    [button(words.remove(), remove, { class: "apart" }), button(words.move(), move)],
  );
}

function showPass({ access }: ClassSession, name: string, pass: string): void {
  const words = text.teachClass.pass;
  const link = joinLink(access, pass);
  openModal(words.title({ name }), [
    h("p", {}, h("b", {}, words.once({ name }))),
    h("p", {}, words.how({ code: access.code })),
    h("div", { class: "pass" }, h("p", { class: "class-code" }, pass), qrCode(link)),
    // Not a link to follow: a click here would take the pupil's place.
    h("p", { class: "small" }, link),
  ]);
}
