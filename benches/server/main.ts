// `gridplay serve` beside boardgame.io, playing the same games. docs/server.md gives the method.

import assert from "node:assert";
import * as fs from "node:fs";
import { join } from "node:path";
import { seatAtBoardgame } from "./boardgame.js";
import { seatAtGridplay } from "./gridplay.js";
import { folder, here, startGridplay } from "./gridplay-process.js";
import { type Figures, flatOut, leave, paced, type Seating, seat } from "./load.js";
import { ServerProcess } from "./process.js";

const [PLAYERS, RATE, CROWD] = [1000, 500, 10_000];

setTimeout(() => assert.fail("the benchmark took over 10 minutes"), 600_000).unref();

async function contest(server: ServerProcess, seating: Seating) {
  const empty = server.residentKilobytes();
  let tables = await seat(server, seating, PLAYERS / 2);
  // The opening warms up the JIT, and the middle of the game is measured.
  await flatOut(server, tables, 19);
  const steady = await paced(server, tables, 20, RATE);
  const memory = (server.residentKilobytes() - empty) / PLAYERS;
  leave(tables);

  tables = await seat(server, seating, PLAYERS / 2);
  const rushed = await flatOut(server, tables, 59);
  const scores = tables.map((table) => table.clients[1].sight.scores);
  leave(tables);
  await server.stop();
  return { steady, rushed, memory, scores };
}

async function crowd(server: ServerProcess) {
  const tables = await seat(server, seatAtGridplay, CROWD / 2);
  // One more move at each table takes long enough for several rounds of heartbeats.
  const figures = await paced(server, tables, 1, RATE);
  const megabytes = server.residentKilobytes() / 1024;
  leave(tables);
  await server.stop();
  return { ...figures, megabytes };
}

/** What the disk alone takes to make one small write durable. */
function syncMilliseconds() {
  const file = fs.openSync(join(folder, "sync"), "w");
  const times = Array.from({ length: 2000 }, () => {
    const start = performance.now();
    fs.writeSync(file, Buffer.alloc(4096), 0, 4096, 0);
    fs.fdatasyncSync(file);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  return `p50 ${times[1000]?.toFixed(2)} ms, p99 ${times[1980]?.toFixed(2)} ms`;
}

const ours = await contest(await startGridplay(), seatAtGridplay);
const rival = await ServerProcess.start(process.execPath, [here("boardgame-server.cjs")]);
const theirs = await contest(rival, seatAtBoardgame);
assert.deepStrictEqual(ours.scores, theirs.scores, "both servers must have played the same games");

function row(name: string, figure: (run: typeof ours) => number): void {
  const cells = [figure(ours), figure(theirs), figure(ours) / figure(theirs)];
  const shown = cells.map((cell) => Number(cell.toPrecision(3)).toLocaleString("en"));
  console.log(`| ${name} | ${shown.join(" | ")} |`);
}

console.log(`| ${PLAYERS} players | Gridplay | boardgame.io | ratio |`);
console.log("| --- | --- | --- | --- |");
const loads: [string, (run: typeof ours) => Figures][] = [
  [`${RATE} moves/s`, (run) => run.steady],
  ["flat out", (run) => run.rushed],
];
for (const [load, figures] of loads) {
  row(`${load}: moves a second`, (run) => figures(run).movesPerSecond);
  row(`${load}: CPU a move, µs`, (run) => figures(run).cpuPerMove);
  row(`${load}: p50 to the opponent, ms`, (run) => figures(run).p50);
  row(`${load}: p99 to the opponent, ms`, (run) => figures(run).p99);
}
row("memory a player, KB", (run) => run.memory);

const { megabytes, p99, cpuPerMove } = await crowd(await startGridplay());
const core = ((cpuPerMove * RATE) / 10_000).toFixed(0);
console.log(`\n${CROWD} players at ${RATE} moves/s: ${megabytes.toFixed(0)} MB,`);
console.log(`${core}% of a core, p99 ${p99.toFixed(1)} ms.`);
console.log(`The disk alone, for one durable write: ${syncMilliseconds()}.`);
