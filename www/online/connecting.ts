// The wait between a room's link, or a reload, and the server's first answer.

import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { shortened, text } from "../text";
import { MoveRefused, reason } from "../text/problems";
import { findServer } from "./addresses";
import { pause } from "./api";
import { readCode } from "./codes";
import { enterRoom } from "./joining";
import { OnlineGame } from "./online-game";
import { noteVisit } from "./room-storage";

const LATE_AFTER_MS = 5000;

export class Connecting implements Mode {
  readonly #stage: Stage;
  readonly #code: string;
  readonly #server: string | undefined;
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
    this.#connect(signal).catch((error) => {
      if (signal.aborted) return;
      this.#stage.routes.localGame();
      this.#stage.warn(
        text.online.joining.cannotOpen({ code: shortened(this.#code), cause: reason(error) }),
      );
    });
    pause(LATE_AFTER_MS, signal).then(() => {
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
      status: this.#isLate ? text.online.status.retrying() : text.online.joining.opening(),
      isTrouble: this.#isLate,
      actions: [{ label: text.online.actions.leave(), run: () => this.#stage.routes.localGame() }],
    };
  }

  play(): void {
    throw new MoveRefused("the room is not open yet", text.online.joining.notOpen());
  }

  async #connect(signal: AbortSignal): Promise<void> {
    const server = this.#server ?? (await findServer(this.#stage, signal));
    if (!server) throw new Error(text.online.joining.noServer());
    // A token has no place in a link, so one that is there is not used.
    const { code } = readCode(this.#code);
    const joined = await enterRoom(this.#stage, { server, code }, signal);
    signal.throwIfAborted();
    this.#stage.enter(new OnlineGame(this.#stage, joined));
  }
}
