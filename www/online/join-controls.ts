// The controls that lead into a room or a class, and show the wait and any failure beside them.

import { type ClassAddress, checkClass } from "../network/classes";
import { Refusal } from "../network/requests";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { reason } from "../text/problems";
import { button, h } from "../ui/dom";
import { field, row, textBox } from "../ui/fields";
import type { RoomAccess } from "./api";
import { readCode } from "./codes";
import { enterRoom, type Joined } from "./joining";

/** How long a person is kept waiting before they are told that the server is not answering. */
const JOIN_TIMEOUT_MS = 9000;

export type OnJoined = (joined: Joined) => void;
type Join<T> = (signal: AbortSignal) => Promise<T>;

/** `control` makes the element that the person uses. It calls `attempt` to try a way in. */
export function joinControl<T>(
  onJoined: (joined: T) => void,
  control: (attempt: (join: Join<T>) => void) => HTMLElement,
): HTMLElement {
  const outcome = h("div");
  let isBusy = false;
  const attempt = async (join: Join<T>): Promise<void> => {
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
export function joinButton<T>(
  label: string,
  join: Join<T>,
  onJoined: (joined: T) => void,
  isPrimary = false,
): HTMLElement {
  return joinControl(onJoined, (attempt) =>
    button(label, () => attempt(join), { class: isPrimary && "primary" }),
  );
}

/** A box for a room's code, a class's code or a rejoin code. */
export function codeBox(
  stage: Stage,
  server: string,
  label: string,
  onJoined: OnJoined,
): HTMLElement {
  const onFound = (found: Joined | ClassAddress): void =>
    "room" in found ? onJoined(found) : stage.routes.joinClass(found);
  return joinControl(onFound, (attempt) =>
    entry(label, text.online.joining.join(), (typed) =>
      attempt((signal) => findCode(stage, { server, ...readCode(typed) }, signal)),
    ),
  );
}

/** The codes of rooms and of classes look alike, and only the server can tell them apart. */
async function findCode(
  stage: Stage,
  wanted: RoomAccess,
  signal: AbortSignal,
): Promise<Joined | ClassAddress> {
  try {
    return await enterRoom(stage, wanted, signal);
  } catch (error) {
    if (wanted.token || !(error instanceof Refusal)) throw error;
    await checkClass(wanted, signal).catch(() => {
      throw error.cause === "unknown_room" ? new Error(text.online.joining.unknownCode()) : error;
    });
    return wanted;
  }
}

/** A text box with a button beside it. */
export function entry(
  label: string,
  verb: string,
  submit: (typed: string) => void,
  { value = "", isPrimary = false } = {},
): HTMLElement {
  const input = textBox(submit);
  input.value = value;
  return row(
    field(label, input),
    button(verb, () => submit(input.value), {
      class: isPrimary ? "beside-field primary" : "beside-field",
    }),
  );
}

export function refusal(words: string): HTMLElement {
  return h("p", { class: "refusal", role: "alert" }, words);
}
