// The largest class, and many classes at once. docs/server.md gives the method.

import assert from "node:assert";
import { Classroom } from "./classroom.js";
import { startGridplay } from "./gridplay-process.js";

/** Only to check that the benchmark runs. */
const isTiny = process.env.TINY === "1";
const [LARGEST, ROUNDS, CLASSES, SIZE, MOVES] = isTiny ? [7, 3, 2, 4, 2] : [300, 50, 100, 30, 10];

setTimeout(() => assert.fail("the benchmark took over 5 minutes"), 300_000).unref();

function spread(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(0);
  return `median ${at(0.5)} ms, longest ${at(1)} ms`;
}

async function largestClass(): Promise<void> {
  const server = await startGridplay();
  const classroom = await Classroom.open(server.url, LARGEST);
  const pairing = [await classroom.startRound()];
  while (pairing.length < ROUNDS) {
    await classroom.resignAll();
    pairing.push(await classroom.startRound());
  }
  const wall = await classroom.play(MOVES, 1000);
  console.log(`| a class of ${LARGEST}: starting each of ${ROUNDS} rounds | ${spread(pairing)} |`);
  console.log(`| a class of ${LARGEST}: from a move to the wall | ${spread(wall)} |`);
  classroom.close();
  await server.stop();
}

async function manyClasses(): Promise<void> {
  const server = await startGridplay();
  const open = () => Classroom.open(server.url, SIZE);
  const classrooms = await Promise.all(Array.from({ length: CLASSES }, open));
  await Promise.all(classrooms.map((classroom) => classroom.startRound()));
  const play = (classroom: Classroom, index: number) =>
    classroom.play(MOVES, 2000, index / CLASSES);
  const wall = (await Promise.all(classrooms.map(play))).flat();
  const megabytes = (server.peakKilobytes() / 1024).toFixed(0);
  console.log(`| ${CLASSES} classes of ${SIZE}: from a move to the wall | ${spread(wall)} |`);
  console.log(`| ${CLASSES} classes of ${SIZE}: the server's peak memory | ${megabytes} MB |`);
  for (const classroom of classrooms) classroom.close();
  await server.stop();
}

console.log("| what | measured |\n| --- | --- |");
await largestClass();
await manyClasses();
