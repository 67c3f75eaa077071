// Where the thinking is done: in a worker if the host allows one, else on the page's own thread.

import { loadRust } from "../host/rust";
import { type Order, type Progress, Runner } from "./runner";

/** A forbidden worker may never raise an error, so the page stands in for a silent one. */
const PATIENCE_MS = 2500;

export class Thread {
  readonly #tell: (progress: Progress) => void;
  #worker: Worker | undefined;
  #runner: Runner | undefined;
  #url = "";
  #patience = 0;
  #lastOrder: Order | undefined;
  #isWorkerReady = false;

  constructor(tell: (progress: Progress) => void) {
    this.#tell = tell;
    try {
      this.#startWorker();
    } catch {
      this.#fallBack();
    }
  }

  send(order: Order): void {
    this.#lastOrder = order;
    if (this.#isWorkerReady) this.#worker?.postMessage(order);
    this.#runner?.obey(order);
  }

  close(): void {
    this.#stopWorker();
    this.#runner?.close();
  }

  #startWorker(): void {
    this.#url = URL.createObjectURL(new Blob([BUILT_WORKER], { type: "text/javascript" }));
    const worker = new Worker(this.#url);
    this.#worker = worker;
    this.#patience = window.setTimeout(() => this.#fallBack(), PATIENCE_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#stopWorker();
      this.#fallBack();
    };
    worker.onmessage = ({ data }: MessageEvent<Progress | "ready">) => {
      if (data !== "ready") return this.#tell(data);
      clearTimeout(this.#patience);
      this.#isWorkerReady = true;
      this.#runner?.close();
      this.#runner = undefined;
      if (this.#lastOrder) this.send(this.#lastOrder);
    };
    // If the module can't be handed over, patience runs out.
    loadRust()
      .then((module) => worker.postMessage(module))
      .catch(() => {});
  }

  #stopWorker(): void {
    clearTimeout(this.#patience);
    URL.revokeObjectURL(this.#url);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #fallBack(): void {
    this.#runner ??= new Runner(this.#tell);
    if (this.#lastOrder) this.send(this.#lastOrder);
  }
}
