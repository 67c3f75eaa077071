// The engines in Chromium: their speed against the native command, their longest slice and their
// memory. Run it with `make bench-wasm`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { onPath } from "../../tests/browser/support/programs";
import type { Job, Timing } from "./analyst";
import { median } from "./table";

const GLUE = "./target/page/player/gridplay.js";
const WASM = [...readFileSync("target/page/player/gridplay_bg.wasm")];

const records = (file: string): string[] =>
  readFileSync(`tests/data/${file}`, "utf8").match(/^(maxit|dots)[^\t\n]*/gm) ?? [];
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const choose = (record: string, level: string, seconds: number): Job => ({
  kind: "choose",
  record,
  level,
  seconds,
  seed: "1",
});

/** One line of output for each record. */
function native(words: string[], input: string[]): string[] {
  const options = { input: input.join("\n"), encoding: "utf8" } as const;
  return execFileSync("target/release/gridplay", words, options).trim().split("\n");
}

const browser = await chromium.launch({ executablePath: onPath("chromium") });
const page = await browser.newPage();
const { outputFiles } = buildSync({
  entryPoints: ["benches/page/analyst.ts"],
  bundle: true,
  write: false,
  alias: { "#rust": GLUE },
  define: { "import.meta.url": '""' },
});
await page.addScriptTag({ content: outputFiles.map((file) => file.text).join("") });
const inPage = (jobs: Job[]): Promise<Timing[]> =>
  page.evaluate(([wasm, jobs]) => timeJobs(wasm, jobs), [WASM, jobs] as const);

async function compareProofs(name: string, positions: string[]): Promise<void> {
  const rows = native(["solve"], positions).map((line) => line.split("\t"));
  const timings = await inPage(positions.map((record) => ({ kind: "solve", record, seconds: 60 })));
  assert.deepEqual(
    timings.map(({ choice }) => [choice?.value, choice?.exact]),
    rows.map((row) => [Number(row[1]), true]),
  );
  const times = timings.map((timing) => timing.milliseconds);
  const ratio = sum(times) / sum(rows.map((row) => Number(row[5])));
  const spread = `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
  console.log(`${name}: ${spread}, ${ratio.toFixed(2)}× the native time`);
}

/** A game between two `greedy` players, cut off at five points from its start to near its end. */
function stages(game: string): string[] {
  const file = "target/page/greedy-games.csv";
  const players = ["--p1", "greedy", "--p2", "greedy", "--seed", "1"];
  native(["match", game, ...players, "--games", "2", "--records", file], []);
  const [record = ""] = readFileSync(file, "utf8").match(/(?<=")maxit[^"]*|dots[^,\r\n]*/) ?? [];
  const words = record.split(" ");
  const moves = words.length - 2;
  return [0, 0.3, 0.5, 0.7, 0.9].map((part) => words.slice(0, 2 + moves * part).join(" "));
}

async function checkPatience(game: string): Promise<void> {
  const positions = stages(game);
  const cells: string[] = [];
  const time = async (name: string, jobs: Job[]): Promise<Timing[]> => {
    const timings = await inPage(jobs);
    const most = (field: "milliseconds" | "longestSlice"): string =>
      Math.max(...timings.map((timing) => timing[field])).toFixed(0);
    cells.push(`${name} ${most("milliseconds")}/${most("longestSlice")}`);
    return timings;
  };

  for (const level of ["greedy", "minimax", "level10"]) {
    const jobs = positions.map((record) => choose(record, level, 1));
    const moves = (await time(level, jobs)).map(({ choice }) => choice?.move);
    assert.deepEqual(moves, native(["bot", level, "--seed", "1"], positions), `${level}, ${game}`);
  }
  const [, , middle = "", , late = ""] = positions;
  await time(
    "solver",
    positions.slice(0, 3).map((record) => choose(record, "solver", 1)),
  );
  await time("values", [{ kind: "values", record: middle, seconds: 1 }]);
  const [last] = await time("review", [{ kind: "review", record: late, seconds: 0.002 }]);
  console.log(`${game.padEnd(14)} ${cells.join("  ")}  ${last?.megabytes.toFixed(0)} MB`);
}

/** Fills each kind of table after each other kind, since the one may not fit where the other was. */
async function checkMemory(): Promise<void> {
  const [, maxit = ""] = stages("maxit-classic");
  const [, webs = ""] = stages("dots");
  const bits = "dots 4x4";
  const turns = [maxit, bits, webs, maxit, webs, bits, maxit];
  const timings = await inPage(turns.map((record) => ({ kind: "solve", record, seconds: 3 })));
  const sizes = timings.map(({ megabytes }) => megabytes.toFixed(0));
  console.log(`\nmemory as full tables take turns: ${sizes.join(", ")} MB`);
}

await compareProofs("MaxIt 5x5 openings", records("maxit-openings.tsv"));
await compareProofs("Dots 5x5, 38 lines left", records("dots-middlegames.txt").slice(40, 60));
console.log("\nlongest answer/longest slice in ms, and memory");
for (const game of ["maxit", "dots", "maxit-classic", "dots 10x10", "maxit 10x10", "dots 20x20"]) {
  await checkPatience(game);
}
await checkMemory();
await browser.close();
