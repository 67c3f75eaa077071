// The wait between a room's link, or a reload, and the server's first answer.

import { viewOf } from "#rust";
import { reason } from "../host/rust";
import type { Mode, Scene, Stage } from "../mode";
import { quoted } from "../settings";
import { h } from "../ui/dom";
import { findServer } from "./addresses";
import { enterRoom } from "./admission";
import { pause } from "./api";
import { readCode } from "./codes";
import { noteVisit } from "./memory";
import { OnlineGame } from "./online-game";

const PATIENCE_MS = 5000;

export class Doorstep implements Mode {
  readonly #stage: Stage;
  readonly #code: string;
  readonly #server: string | undefined;
  /** While this is on screen, the style sheet hides the board that stands in for the room's. */
  readonly #marker = h("div", { class: "doorstep" });
  #visit = new AbortController();
  #isLate = false;

  constructor(stage: Stage, code: string, server?: string) {
    this.#stage = stage;
    this.#code = code;
    this.#server = server;
  }

  start(): void {
    this.#visit = new AbortController();
    const { signal } = this.#visit;
    // Leaving from here must also end the visit that is being resumed.
    if (this.#server) noteVisit(this.#stage, { server: this.#server, code: this.#code }, signal);
    this.#knock(signal).catch((error) => {
      if (signal.aborted) return;
      this.#stage.goHome();
      this.#stage.warn(`Room ${quoted(this.#code)} can’t be opened: ${reason(error)}.`);
    });
    pause(PATIENCE_MS, signal).then(() => {
      if (signal.aborted) return;
      this.#isLate = true;
      this.#stage.redraw();
      this.#stage.announce(this.scene().status);
    });
  }

  stop(): void {
    this.#visit.abort();
  }

  scene(): Scene {
    return {
      view: { ...viewOf("dots 1x1"), turn: null, legalMoves: [] },
      names: ["Player 1", "Player 2"],
      notes: ["", ""],
      playable: false,
      status: this.#isLate ? "No connection. Trying again…" : "Opening the room…",
      isTrouble: this.#isLate,
      actions: [{ label: "Leave", run: () => this.#stage.goHome() }],
      panel: this.#marker,
    };
  }

  play(): void {
    throw new Error("the room is not open yet");
  }

  async #knock(signal: AbortSignal): Promise<void> {
    const server = this.#server ?? (await findServer(this.#stage, signal));
    if (!server) throw new Error("this page has no server. Ask for the room’s whole link");
    // A token has no place in a link, so one that is there is not used.
    const { code } = readCode(this.#code);
    const admission = await enterRoom(this.#stage, { server, code }, signal);
    signal.throwIfAborted();
    this.#stage.enter(new OnlineGame(this.#stage, admission));
  }
}
