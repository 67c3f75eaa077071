// The wait between a room's link, or a reload, and the server's first answer.

import { pause } from "../network/requests";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { shortened, text } from "../text";
import { MoveRefused, reason } from "../text/problems";
import type { RoomAccess } from "./api";
import { readCode } from "./codes";
import { findServer } from "./find-server";
import { enterRoom } from "./joining";
import { OnlineGame } from "./online-game";
import { nameInAddress, noteVisit } from "./visits";

const LATE_AFTER_MS = 5000;

/** A room as a link names it: the code as it was written, and perhaps no server. */
export type RoomLink = Omit<RoomAccess, "server" | "token"> & { server?: string };

export class Connecting implements Mode {
  readonly #stage: Stage;
  readonly #link: RoomLink;
  #visit = new AbortController();
  #isLate = false;

  constructor(stage: Stage, link: RoomLink) {
    this.#stage = stage;
    this.#link = link;
  }

  start(): void {
    this.#visit = new AbortController();
    this.#isLate = false;
    const stage = this.#stage;
    const { server, code, onlyWatches } = this.#link;
    const { signal } = this.#visit;
    // Leaving from here must also end the visit that is being resumed.
    if (server) noteVisit(stage, { server, code, onlyWatches }, signal);
    else nameInAddress({ code, onlyWatches }, signal);
    this.#connect(signal).catch((error) => {
      if (signal.aborted) return;
      stage.routes.localGame();
      stage.warn(text.online.joining.cannotOpen({ code: shortened(code), cause: reason(error) }));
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
    const server = this.#link.server ?? (await findServer(this.#stage, signal));
    if (!server) throw new Error(text.online.joining.noServer());
    // A token has no place in a link, so one that is there is not used.
    const { code } = readCode(this.#link.code);
    const joined = await enterRoom(this.#stage, { ...this.#link, server, code }, signal);
    signal.throwIfAborted();
    this.#stage.enter(new OnlineGame(this.#stage, joined));
  }
}
