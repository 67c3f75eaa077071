// <grid-play>: the public members, and the element's life in its host page.

import { App } from "./app";
import { reportToParent } from "./frame";
import type { GridPlayElement } from "./gridplay";
import { loadRust, reason } from "./host/rust";
import { SETTING_NAMES, type SettingName } from "./settings";
import { h } from "./ui/dom";
import { adoptStyles } from "./ui/styles";

const NO_WASM =
  "Gridplay needs WebAssembly, which is blocked here. Add 'wasm-unsafe-eval' to this page’s " +
  "script-src policy, or embed the game in a frame. If it still fails, update the browser.";

export class GridPlay extends HTMLElement implements GridPlayElement {
  static readonly observedAttributes = SETTING_NAMES;

  readonly #root = adoptStyles(this.attachShadow({ mode: "open" }));
  readonly #changed = new Set<SettingName>();
  #app: App | undefined;
  #isLoaded = false;
  /** A record that was set before the wasm could check it. */
  #earlyRecord: string | undefined;
  #presence: AbortController | undefined;
  #onReady = (): void => {};
  #onFailure = (_error: unknown): void => {};

  readonly ready = new Promise<void>((resolve, reject) => {
    this.#onReady = resolve;
    this.#onFailure = reject;
  });

  constructor() {
    super();
    // The failure is on screen, so a host that never awaits `ready` needs no error in its console.
    this.ready.catch(() => {});
    this.#adoptEarlyRecord();
  }

  connectedCallback(): void {
    loadRust().then(
      () => {
        this.#isLoaded = true;
        this.#catchUp();
      },
      (error: unknown) => {
        this.#root.replaceChildren(h("p", { class: "fatal", role: "alert" }, NO_WASM));
        this.#onFailure(error);
      },
    );
  }

  disconnectedCallback(): void {
    this.#presence?.abort();
    this.#presence = undefined;
  }

  /** A move to another document, such as a frame’s, drops the styles. */
  adoptedCallback(): void {
    adoptStyles(this.#root);
  }

  attributeChangedCallback(name: SettingName): void {
    // Several attributes that change together open one game, not one each.
    this.#changed.add(name);
    queueMicrotask(() => this.#catchUp());
  }

  get record(): string {
    return this.#catchUp()?.view.record ?? this.#earlyRecord ?? "";
  }

  set record(record: string) {
    const app = this.#catchUp();
    if (app) app.goHome(String(record));
    else this.#earlyRecord = String(record);
  }

  get scores(): [number, number] {
    return [...(this.#catchUp()?.view.scores ?? [0, 0])];
  }

  get turn(): 1 | 2 | null {
    return this.#catchUp()?.view.turn ?? null;
  }

  get legalMoves(): string[] {
    return [...(this.#catchUp()?.view.legalMoves ?? [])];
  }

  play(move: string): void {
    this.#whenReady().mode.play(String(move));
  }

  undo(): void {
    this.#whenReady().mode.undo?.();
  }

  redo(): void {
    this.#whenReady().mode.redo?.();
  }

  restart(): void {
    this.#whenReady().mode.restart?.();
  }

  #whenReady(): App {
    const app = this.#catchUp();
    if (!app) throw new Error("the game is not on screen yet: await the element’s `ready` first");
    return app;
  }

  /** Brings the app up to date with the attributes and with the element's place in the page. */
  #catchUp(): App | undefined {
    if (!this.#isLoaded || (!this.#app && !this.isConnected)) return undefined;
    const changed = [...this.#changed];
    this.#changed.clear();
    if (!this.#app) this.#app = new App(this, this.#root);
    else if (changed.length > 0) this.#app.reconfigure(changed);

    if (this.isConnected && !this.#presence) {
      this.#presence = new AbortController();
      this.#app.connect(this.#presence.signal);
      reportToParent(this, this.#presence.signal);
      this.#applyEarlyRecord(this.#app);
      this.#onReady();
    }
    return this.#app;
  }

  /** A `record` set before the script loaded is a plain property, which would hide the setter. */
  #adoptEarlyRecord(): void {
    const early = Object.getOwnPropertyDescriptor(this, "record");
    if (!early) return;
    Reflect.deleteProperty(this, "record");
    this.#earlyRecord = String(early.value);
  }

  #applyEarlyRecord(app: App): void {
    const record = this.#earlyRecord;
    this.#earlyRecord = undefined;
    try {
      if (record !== undefined) app.goHome(record);
    } catch (error) {
      app.warn(`The record can’t be used: ${reason(error)}.`);
    }
  }
}
