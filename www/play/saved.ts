// The saved game. Its format is a promise: later releases must read what this one writes.

import { readSeat, readSeed, viewOf } from "#rust";
import { recall, remember } from "../host/storage";
import type { Stage } from "../stage/mode";
import { readTime, type SettingName } from "../stage/settings";
import { text } from "../text";
import { reason } from "../text/problems";
import type { Game, Table } from "./table";

const VERSION = 1;

/** The settings that tell one saved game from another. */
export const SAVED_UNDER: SettingName[] = ["game", "p1", "p2", "seed", "time"];

/** Where one element, started with one set of settings, keeps its game. */
export class SaveSlot {
  readonly table: Table | undefined;
  /** Why the last game that was saved here can't be read. */
  readonly problem: string | undefined;
  readonly #key: string;

  constructor({ storageKey, settings }: Stage) {
    let key = `game ${storageKey} ${JSON.stringify(SAVED_UNDER.map((name) => settings[name]))}`;
    // What can't be read may be a later release's, so it stays, and saving moves to the next key.
    for (let json = recall(key); json !== null && !this.table; json = recall(key)) {
      try {
        this.table = readTable(json);
        this.problem = undefined;
      } catch (error) {
        this.problem =
          error instanceof TypeError || error instanceof SyntaxError
            ? text.play.saved.damaged()
            : reason(error);
        key += "+";
      }
    }
    this.#key = key;
  }

  /** What is saved now, if another tab has played on from `game`. */
  aheadOf({ record }: Game): Table | undefined {
    try {
      const table = readTable(recall(this.#key) ?? "");
      return table.game.record.startsWith(`${record} `) ? table : undefined;
    } catch {
      return undefined;
    }
  }

  save(table: Table): void {
    remember(this.#key, JSON.stringify({ version: VERSION, ...table }));
  }
}

function readTable(json: string): Table {
  const { version, seats, time, game, shelved } = JSON.parse(json);
  if (version > VERSION) throw new Error(text.play.saved.newer());
  return {
    seats: [readSeat(seats[0].trim()), readSeat(seats[1].trim())],
    time: readTime(String(time)),
    game: readGame(game),
    ...(shelved && { shelved: readGame(shelved) }),
  };
}

/** The types are only hoped for. A field of another type fails at its `trim` or `map`. */
function readGame({ opening, record, seed, rounds }: Game): Game {
  return {
    opening: viewOf(opening.trim()).record,
    record: viewOf(record.trim()).record,
    seed: readSeed(seed.trim()),
    ...(rounds && {
      rounds: rounds.map(([one, two]) => [Math.trunc(one) || 0, Math.trunc(two) || 0]),
    }),
  };
}
