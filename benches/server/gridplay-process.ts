// Starts `gridplay serve` for a benchmark, as its command line says: `--binary FILE`, `--db URL`.

import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ServerProcess } from "./process.js";

export const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const { values: options } = parseArgs({
  options: {
    binary: { type: "string", default: here("../../../target/release/gridplay") },
    db: { type: "string" },
  },
});

/** Not the system's temporary folder, which may be in memory, where a sync costs nothing. */
export const folder = fs.mkdtempSync(here("rooms-"));
process.once("exit", () => fs.rmSync(folder, { recursive: true }));

export function startGridplay(): Promise<ServerProcess> {
  const db = options.db ?? join(folder, "rooms.sqlite");
  const settings = ["--listen", "127.0.0.1:0", "--db", db, "--rate-limit", "0", "--log", "error"];
  return ServerProcess.start(options.binary, ["serve", ...settings]);
}
