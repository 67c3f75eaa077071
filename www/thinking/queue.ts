// One thread thinks for every element on the page, so that ten of them need the memory of one.

import type { Job } from "#rust";
import type { Progress } from "./runner";
import { Thread } from "./thread";

/** Someone waits for an `urgent` job, is glad of a `later` one, and can do without an `idle` one. */
export type Priority = "urgent" | "later" | "idle";
const PRIORITIES: Priority[] = ["urgent", "later", "idle"];

interface Request {
  job: Job;
  priority: Priority;
  listen(progress: Progress): void;
}

const waiting = new Set<Request>();
let running: Request | undefined;
let commands = 0;
let thread: Thread | undefined;
let elements = 0;

/** Queues a job until it is done or `signal` aborts. One that is pushed aside starts again later. */
export function enqueue(request: Request, signal: AbortSignal): void {
  waiting.add(request);
  signal.addEventListener("abort", () => {
    if (waiting.delete(request)) queueMicrotask(dispatch);
  });
  dispatch();
}

/** Keeps the thread, and what it has learned, until `signal` aborts for the last element. */
export function keepThinking(signal: AbortSignal): void {
  elements++;
  signal.addEventListener("abort", () => {
    if (--elements === 0) closeThread();
  });
}

function closeThread(): void {
  thread?.close();
  thread = running = undefined;
}

function dispatch(): void {
  const requests = [...waiting];
  const [next] = PRIORITIES.flatMap((priority) =>
    requests.filter((request) => request.priority === priority),
  );
  if (next === running) return;
  running = next;
  thread ??= new Thread(receive);
  thread.send({ id: ++commands, job: next?.job });
}

function receive(progress: Progress): void {
  const request = running;
  if (progress.id !== commands || !request || !waiting.has(request)) return;
  if ("error" in progress || progress.done) {
    waiting.delete(request);
    queueMicrotask(dispatch);
  }
  // A trap, as when memory runs out, leaves the analyst unusable. The next job gets another.
  if ("error" in progress) closeThread();
  request.listen(progress);
}
