// The programs and files that the browser tests run against. `make test` provides them all.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/gridplay");
export const PAGE_FILE = resolve("dist/index.html");
export const SCRIPT_FILE = resolve("dist/gridplay.js");
export const TEACHER_PAGE_FILE = resolve("dist/teach.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const TEACHER_PAGE_URL = pathToFileURL(TEACHER_PAGE_FILE).href;

export function onPath(name: string): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const found = candidates.find((candidate) => existsSync(candidate));
  if (!found) throw new Error(`${name} is not on PATH: run the tests with make test`);
  return found;
}
