// Runs one job at a time in short slices. The same code runs in the worker and, where workers are
// forbidden, on the page's own thread: either way a new order is obeyed after one slice at most.

import { Analyst } from "#rust";
import { reason } from "../host/rust";

export type Job =
  | { kind: "choose"; record: string; seconds: number; level: string; seed: string }
  | { kind: "solve" | "values" | "review"; record: string; seconds: number };

/** Drop whatever is running and start `job`, if there is one. */
export interface Order {
  id: number;
  job: Job | undefined;
}

export type Progress =
  { id: number; report: unknown; done: boolean } | { id: number; error: string };

const SLICE_MS = 12;
const REPORT_EVERY_MS = 150;

export class Runner {
  readonly #analyst = new Analyst();
  /** Unlike a timer, a message yields to other work without a minimum delay. */
  readonly #nextSlice = new MessageChannel();
  readonly #tell: (progress: Progress) => void;
  #running: number | undefined;
  #reportedAt = 0;

  constructor(tell: (progress: Progress) => void) {
    this.#tell = tell;
    this.#nextSlice.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
      if (id === this.#running) this.#guarded(id, () => this.#slice(id));
    };
  }

  obey({ id, job }: Order): void {
    this.#running = id;
    if (!job) return;
    this.#guarded(id, () => {
      if (job.kind === "choose") this.#analyst.choose(job.record, job.level, job.seed, job.seconds);
      else this.#analyst[job.kind](job.record, job.seconds);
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
    this.#tell({ id, report: this.#analyst.report(), done });
  }

  #guarded(id: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#tell({ id, error: reason(error) });
    }
  }
}
