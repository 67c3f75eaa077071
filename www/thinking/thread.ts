// Where the thinking is done: in a worker if the host allows one, else on the page's own thread.

import { loadRust } from "../host/rust";
import { type Command, type Progress, Runner } from "./runner";

/** A forbidden worker may never raise an error, so the page stands in for a silent one. */
const WORKER_TIMEOUT_MS = 2500;

export class Thread {
  readonly #report: (progress: Progress) => void;
  #worker: Worker | undefined;
  #runner: Runner | undefined;
  #url = "";
  #timeout = 0;
  #lastCommand: Command | undefined;
  #isWorkerReady = false;

  constructor(report: (progress: Progress) => void) {
    this.#report = report;
    try {
      this.#startWorker();
    } catch {
      this.#fallBack();
    }
  }

  send(command: Command): void {
    this.#lastCommand = command;
    if (this.#isWorkerReady) this.#worker?.postMessage(command);
    this.#runner?.run(command);
  }

  close(): void {
    this.#stopWorker();
    this.#runner?.close();
  }

  #startWorker(): void {
    this.#url = URL.createObjectURL(new Blob([BUILT_WORKER], { type: "text/javascript" }));
    const worker = new Worker(this.#url);
    this.#worker = worker;
    this.#timeout = window.setTimeout(() => this.#fallBack(), WORKER_TIMEOUT_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#stopWorker();
      this.#fallBack();
    };
    worker.onmessage = ({ data }: MessageEvent<Progress | "ready">) => {
      if (data !== "ready") return this.#report(data);
      clearTimeout(this.#timeout);
      this.#isWorkerReady = true;
      this.#runner?.close();
      this.#runner = undefined;
      if (this.#lastCommand) this.send(this.#lastCommand);
    };
    // If the module can't be handed over, the time runs out.
    loadRust()
      .then((module) => worker.postMessage(module))
      .catch(() => {});
  }

  #stopWorker(): void {
    clearTimeout(this.#timeout);
    URL.revokeObjectURL(this.#url);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #fallBack(): void {
    this.#runner ??= new Runner(this.#report);
    if (this.#lastCommand) this.send(this.#lastCommand);
  }
}
