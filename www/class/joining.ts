// The way into a class: with a name, with a pass, or as a pupil who has joined in this browser.

import { changeAddress } from "../host/address";
import { ownsTab } from "../host/tab";
import { type ClassAddress, checkClass } from "../network/classes";
import { Refusal } from "../network/requests";
import { checkReachable } from "../online/addresses";
import { findServer } from "../online/find-server";
import { entry, joinButton, joinControl } from "../online/join-controls";
import { nameJustTyped } from "../online/player-name";
import { nameServerInAddress } from "../online/visits";
import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { plainSigns, readName } from "../stage/settings";
import { text } from "../text";
import { MoveRefused, reason } from "../text/problems";
import { h, hasFocus } from "../ui/dom";
import { dropFromAddress, forgetPlace, placesInBrowser, type Visit } from "./places";
import { comeBack, joinClass } from "./requests";

/** A class as a link names it, perhaps with no server. */
export interface ClassLink {
  code: string;
  server?: string;
  pass?: string | null;
}

export class Joining implements Mode {
  readonly #stage: Stage;
  readonly #link: ClassLink;
  readonly #onJoined: (visit: Visit) => void;
  readonly #form = h("div", { class: "online" });
  readonly #panel: HTMLElement;
  #stay = new AbortController();

  constructor(stage: Stage, link: ClassLink, onJoined: (visit: Visit) => void) {
    this.#stage = stage;
    this.#link = link;
    this.#onJoined = onJoined;
    const heading = h("h2", { tabindex: -1 }, text.class.joining.title(link));
    this.#panel = h("div", { class: "lobby" }, heading, this.#form);
  }

  start(): void {
    const { code } = this.#link;
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    changeAddress({ join: code });
    this.#form.replaceChildren(h("p", { role: "status" }, text.online.joining.connecting()));
    this.#open(signal).catch((error) => {
      if (signal.aborted) return;
      this.#stage.routes.localGame();
      this.#stage.warn(text.class.joining.cannotOpen({ code, cause: reason(error) }));
    });
  }

  stop(): void {
    this.#stay.abort();
    dropFromAddress(this.#link.code);
  }

  scene(): Scene {
    const cancel: Action = {
      look: "link",
      label: text.class.joining.cancel(),
      run: () => this.#stage.routes.localGame(),
    };
    return { status: "", panel: this.#panel, actions: [cancel] };
  }

  play(): void {
    throw new MoveRefused("there is no game yet", text.class.noGame());
  }

  async #open(signal: AbortSignal): Promise<void> {
    const { code, pass } = this.#link;
    const server = this.#link.server ?? (await findServer(this.#stage, signal));
    if (!server) throw new Error(text.class.joining.noServer());
    checkReachable(server);
    await checkClass({ server, code }, signal).catch((error) => {
      // The names of a class go when it goes.
      if (error instanceof Refusal) placesInBrowser({ server, code }).forEach(forgetPlace);
      throw error;
    });
    signal.throwIfAborted();
    nameServerInAddress(this.#stage, server);
    this.#form.replaceChildren(...this.#controls({ server, code }));
    if (!pass && (ownsTab() || hasFocus(this.#panel))) this.#form.querySelector("input")?.focus();
  }

  #controls(address: ClassAddress): HTMLElement[] {
    const words = text.class.joining;
    const { pass } = this.#link;
    const onJoined = this.#onJoined;
    const known = placesInBrowser(address).map(({ name, ...place }) =>
      joinButton(words.comeBack({ name }), (signal) => comeBack(place, signal), onJoined),
    );
    const byName = joinControl(onJoined, (attempt) => {
      const submit = (typed: string): void =>
        attempt(async (signal) => joinClass(address, { name: pupilsName(typed) }, signal));
      return entry(words.name(), text.online.joining.join(), submit, {
        value: nameJustTyped(),
        isPrimary: true,
      });
    });
    const byPass = joinControl(onJoined, (attempt) => {
      const submit = (typed: string): void =>
        attempt(async (signal) => joinClass(address, { pass: readPass(typed) }, signal));
      if (pass) submit(pass);
      return entry(words.pass(), words.usePass(), submit, { value: pass ?? "" });
    });
    const summary = h("summary", {}, words.hasPass());
    return [...known, byName, h("details", { open: Boolean(pass) }, summary, byPass)];
  }
}

function pupilsName(typed: string): string {
  const name = readName(typed);
  if (!name) throw new Error(text.class.joining.noName());
  return name;
}

function readPass(typed: string): string {
  const pass = plainSigns(typed);
  if (!/^\w{6}$/.test(pass)) throw new Error(text.class.joining.badPass());
  return pass;
}
