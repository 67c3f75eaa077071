// The half of search.ts that runs in the browser: it times jobs on the page's own wasm.

import { Analyst, type Choice, initSync, type Job } from "#rust";

export type { Job };

export interface Timing {
  milliseconds: number;
  longestSlice: number;
  /** The size of the whole wasm instance afterwards. */
  megabytes: number;
  choice: Choice | undefined;
}

declare global {
  var timeJobs: (wasm: number[], jobs: Job[]) => Timing[];
}

const SLICE_MS = 12;

globalThis.timeJobs = (wasm, jobs) => {
  const { memory } = initSync({ module: new Uint8Array(wasm) });
  const analyst = new Analyst();
  const timings = jobs.map((job) => {
    const start = performance.now();
    analyst.begin(job);

    let [resumed, longestSlice, done] = [start, 0, false];
    while (!done) {
      done = analyst.work(SLICE_MS);
      analyst.report();
      longestSlice = Math.max(longestSlice, performance.now() - resumed);
      resumed = performance.now();
    }
    const milliseconds = resumed - start;
    const report = analyst.report();
    const choice = report?.kind === "choose" || report?.kind === "solve" ? report.found : undefined;
    return { milliseconds, longestSlice, megabytes: memory.buffer.byteLength / 2 ** 20, choice };
  });
  analyst.free();
  return timings;
};
