// Runs one job at a time in short slices. The same code runs in the worker and, where workers are
// forbidden, on the page's own thread: either way a new command takes effect after one slice at most.

import { Analyst, type Job, type Report } from "#rust";

/** Drop whatever is running and start `job`, if there is one. */
export interface Command {
  id: number;
  job: Job | undefined;
}

export type Progress =
  { id: number; report: Report | null; done: boolean } | { id: number; error: string };

const SLICE_MS = 12;
const REPORT_EVERY_MS = 150;

export class Runner {
  readonly #analyst = new Analyst();
  /** Unlike a timer, a message yields to other work without a minimum delay. */
  readonly #nextSlice = new MessageChannel();
  readonly #report: (progress: Progress) => void;
  #running: number | undefined;
  #reportedAt = 0;

  constructor(report: (progress: Progress) => void) {
    this.#report = report;
    this.#nextSlice.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
      if (id === this.#running) this.#guarded(id, () => this.#slice(id));
    };
  }

  run({ id, job }: Command): void {
    this.#running = id;
    if (!job) return;
    this.#guarded(id, () => {
      this.#analyst.begin(job);
      this.#nextSlice.port2.postMessage(id);
    });
  }

  close(): void {
    this.#running = undefined;
    this.#nextSlice.port1.close();
    try {
      this.#analyst.free();
    } catch {
      // After a trap it is still borrowed, and stays where it is.
    }
  }

  #slice(id: number): void {
    const done = this.#analyst.work(SLICE_MS);
    if (!done) this.#nextSlice.port2.postMessage(id);
    if (!done && performance.now() - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#reportedAt = performance.now();
    this.#report({ id, report: this.#analyst.report(), done });
  }

  #guarded(id: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#report({ id, error: error instanceof Error ? error.message : String(error) });
    }
  }
}
