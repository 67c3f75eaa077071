// The controls of a dialog that lead into a room, and show the wait and any failure beside them.

import { reason } from "../host/rust";
import type { Stage } from "../mode";
import { button, h } from "../ui/dom";
import { field, row, textBox } from "../ui/fields";
import { sentence } from "../words";
import { type Admission, enterRoom } from "./admission";
import { readCode } from "./codes";

/** How long a person is kept waiting before they are told that the server is not answering. */
export const PATIENCE_MS = 9000;

export type OnAdmission = (admission: Admission) => void;
type Way = (signal: AbortSignal) => Promise<Admission>;

/** `control` makes the element that the person uses. It calls `attempt` to try a way in. */
export function door(
  onAdmission: OnAdmission,
  control: (attempt: (way: Way) => void) => HTMLElement,
): HTMLElement {
  const outcome = h("div");
  let isBusy = false;
  const attempt = async (way: Way): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    outcome.replaceChildren(h("p", { class: "small" }, "Connecting…"));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      const admission = await way(signal);
      // Whoever has closed the dialog meanwhile has changed their mind.
      if (outcome.isConnected) onAdmission(admission);
    } catch (error) {
      const why = signal.aborted ? "the server is not answering. Try again" : reason(error);
      outcome.replaceChildren(refusal(why));
    }
    isBusy = false;
  };
  return h("div", { class: "column" }, control(attempt), outcome);
}

/** A box for a room's code or a rejoin code. */
export function codeDoor(
  stage: Stage,
  server: string,
  label: string,
  onAdmission: OnAdmission,
): HTMLElement {
  return door(onAdmission, (attempt) =>
    entry(label, "Join", (text) =>
      attempt((signal) => enterRoom(stage, { server, ...readCode(text) }, signal)),
    ),
  );
}

/** A text box with a button beside it. */
export function entry(label: string, verb: string, submit: (text: string) => void): HTMLElement {
  const input = textBox(submit);
  return row(
    field(label, input),
    button(verb, () => submit(input.value), { class: "beside-field" }),
  );
}

export function refusal(words: string): HTMLElement {
  return h("p", { class: "refusal", role: "alert" }, sentence(words));
}
