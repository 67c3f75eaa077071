// Where this browser tab is on the analysis board, so that a reload comes back to it.

import { recallInTab, rememberInTab } from "../host/storage";
import { readGame, readRecord, writeGame } from "../library/format";
import type { KeptGame } from "../library/kept-game";
import type { Stage } from "../stage/mode";

export class Bookmark {
  readonly #key: string;

  constructor({ storageKey, settings }: Stage) {
    // A link loses its `view` once the position that it asked for has been set up.
    this.#key = `analysis ${storageKey} ${JSON.stringify({ ...settings, view: null })}`;
  }

  /** It holds the whole game, because a board that was only set up is not in the library. */
  set(game: KeptGame, record: string): void {
    rememberInTab(this.#key, `${writeGame(game)}\n${record}`);
  }

  clear(): void {
    rememberInTab(this.#key, "");
  }

  /** Reads it, and clears it. */
  take(): { game: KeptGame; record: string } | undefined {
    const [game, record] = recallInTab(this.#key)?.split("\n") ?? [];
    if (!game || !record) return undefined;
    this.clear();
    try {
      return { game: readGame(game), record: readRecord(record) };
    } catch {
      // Only the place is lost: the variations are in the library.
      return undefined;
    }
  }
}
