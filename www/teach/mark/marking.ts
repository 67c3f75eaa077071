// Marks in short slices on the page's own thread, so that the page goes on answering.

import { type ClassList, Marker } from "#teacher-rust";
import type { Source } from "../files";

const SLICE_MS = 12;

export class Marking {
  readonly marker = new Marker();
  /** Unlike a timer, a message yields to other work without a minimum delay. */
  readonly #nextSlice = new MessageChannel();
  readonly #report: (isDone: boolean) => void;
  #tasks = "";
  #sources: Source[] = [];
  /** How many of the sources the marker has been given. */
  #given = 0;
  #isRunning = false;

  /** `report` is called after each slice. */
  constructor(report: (isDone: boolean) => void) {
    this.#report = report;
    this.#nextSlice.port1.onmessage = () => this.#slice();
  }

  get tasks(): string {
    return this.#tasks;
  }

  get hasSources(): boolean {
    return this.#sources.length > 0;
  }

  setTasks(tasks: string): void {
    this.#tasks = tasks;
    this.marker.setTasks(tasks);
    this.#run();
  }

  setClassList(bytes: Uint8Array): ClassList {
    this.#run();
    return this.marker.setClassList(bytes);
  }

  /** What is marked already stands, unless a source has been taken away. */
  setSources(sources: Source[]): void {
    if (this.#sources.some((source, index) => source !== sources[index])) {
      this.marker.clear();
      this.marker.setTasks(this.#tasks);
      this.#given = 0;
    }
    this.#sources = sources;
    this.#run();
  }

  #run(): void {
    if (!this.#isRunning) this.#nextSlice.port2.postMessage(undefined);
    this.#isRunning = true;
  }

  #slice(): void {
    this.#isRunning = false;
    const source = this.#sources[this.#given];
    if (source) {
      this.#given++;
      this.marker.addFile(source.name, source.bytes);
    }
    const isDone = !source && this.marker.work(SLICE_MS);
    if (!isDone) this.#run();
    this.#report(isDone);
  }
}
