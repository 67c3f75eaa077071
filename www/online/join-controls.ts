// The controls of a dialog that lead into a room, and show the wait and any failure beside them.

import type { Stage } from "../stage/mode";
import { text } from "../text";
import { reason } from "../text/problems";
import { button, h } from "../ui/dom";
import { field, row, textBox } from "../ui/fields";
import { readCode } from "./codes";
import { enterRoom, type Joined } from "./joining";

/** How long a person is kept waiting before they are told that the server is not answering. */
const JOIN_TIMEOUT_MS = 9000;

export type OnJoined = (joined: Joined) => void;
type Join = (signal: AbortSignal) => Promise<Joined>;

/** `control` makes the element that the person uses. It calls `attempt` to try a way in. */
function joinControl(
  onJoined: OnJoined,
  control: (attempt: (join: Join) => void) => HTMLElement,
): HTMLElement {
  const outcome = h("div");
  let isBusy = false;
  const attempt = async (join: Join): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    outcome.replaceChildren(h("p", { class: "small" }, text.online.joining.connecting()));
    const signal = AbortSignal.timeout(JOIN_TIMEOUT_MS);
    try {
      const joined = await join(signal);
      // Whoever has closed the dialog meanwhile has changed their mind.
      if (outcome.isConnected) onJoined(joined);
    } catch (error) {
      const why = signal.aborted ? text.online.joining.noAnswer() : reason(error);
      outcome.replaceChildren(refusal(why));
    }
    isBusy = false;
  };
  return h("div", { class: "column" }, control(attempt), outcome);
}

/** A button that tries one way in. */
export function joinButton(
  label: string,
  join: Join,
  onJoined: OnJoined,
  isPrimary = false,
): HTMLElement {
  return joinControl(onJoined, (attempt) =>
    button(label, () => attempt(join), { class: isPrimary && "primary" }),
  );
}

/** A box for a room's code or a rejoin code. */
export function codeBox(
  stage: Stage,
  server: string,
  label: string,
  onJoined: OnJoined,
): HTMLElement {
  return joinControl(onJoined, (attempt) =>
    entry(label, text.online.joining.join(), (typed) =>
      attempt((signal) => enterRoom(stage, { server, ...readCode(typed) }, signal)),
    ),
  );
}

/** A text box with a button beside it. */
export function entry(label: string, verb: string, submit: (typed: string) => void): HTMLElement {
  const input = textBox(submit);
  return row(
    field(label, input),
    button(verb, () => submit(input.value), { class: "beside-field" }),
  );
}

export function refusal(words: string): HTMLElement {
  return h("p", { class: "refusal", role: "alert" }, words);
}
