// <grid-play>: the public members, and the element's life in its host page.

import { App } from "./app";
import { reportToParent } from "./frame";
import type { GridPlayElement, PlayerState } from "./gridplay";
import { loadRust } from "./host/rust";
import { recordsOf } from "./library/kept-game";
import { asForTwo, playerStates } from "./public-state";
import { SETTING_NAMES, type SettingName } from "./stage/settings";
import { text } from "./text";
import { reason } from "./text/problems";
import { h } from "./ui/dom";
import { adoptStyles } from "./ui/styles";

export class GridPlay extends HTMLElement implements GridPlayElement {
  static readonly observedAttributes = SETTING_NAMES;

  readonly #root = adoptStyles(this.attachShadow({ mode: "open" }));
  readonly #changed = new Set<SettingName>();
  #app: App | undefined;
  #isLoaded = false;
  /** A record that was set before the wasm could check it. */
  #earlyRecord: string | undefined;
  #connection: AbortController | undefined;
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
        this.#synchronise();
      },
      (error: unknown) => {
        this.#root.replaceChildren(h("p", { class: "fatal", role: "alert" }, text.screen.noWasm()));
        this.#onFailure(error);
      },
    );
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  /** A move to another document, such as a frame’s, drops the styles. */
  adoptedCallback(): void {
    adoptStyles(this.#root);
  }

  attributeChangedCallback(name: SettingName): void {
    // Several attributes that change together open one game, not one each.
    this.#changed.add(name);
    queueMicrotask(() => this.#synchronise());
  }

  get record(): string {
    return this.#synchronise()?.board?.view.record ?? this.#earlyRecord ?? "";
  }

  set record(record: string) {
    const app = this.#synchronise();
    if (app) app.routes.load(String(record));
    else this.#earlyRecord = String(record);
  }

  get scores(): [number, number] {
    const board = this.#synchronise()?.board;
    return board ? asForTwo(board.view).scores : [0, 0];
  }

  get turn(): 1 | 2 | null {
    const board = this.#synchronise()?.board;
    return board ? asForTwo(board.view).turn : null;
  }

  get players(): PlayerState[] {
    const board = this.#synchronise()?.board;
    return board ? playerStates(board.view, board.people) : [];
  }

  get legalMoves(): string[] {
    return [...(this.#synchronise()?.board?.view.legalMoves ?? [])];
  }

  get games(): { record: string }[] {
    const games = this.#synchronise()?.library.list() ?? [];
    return games.flatMap(recordsOf).map((record) => ({ record }));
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

  handIn(name: string): string {
    return this.#whenReady().routes.handIn(String(name));
  }

  restart(): void {
    this.#whenReady().mode.restart?.();
  }

  #whenReady(): App {
    const app = this.#synchronise();
    if (!app) throw new Error("the game is not on screen yet: await the element’s `ready` first");
    return app;
  }

  /** Brings the app up to date with the attributes and with the element's place in the page. */
  #synchronise(): App | undefined {
    if (!this.#isLoaded || (!this.#app && !this.isConnected)) return undefined;
    const changed = [...this.#changed];
    this.#changed.clear();
    if (!this.#app) this.#app = new App(this, this.#root);
    else if (changed.length > 0) this.#app.reconfigure(changed);

    if (this.isConnected && !this.#connection) {
      this.#connection = new AbortController();
      this.#app.connect(this.#connection.signal);
      reportToParent(this, this.#connection.signal);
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
      if (record !== undefined) app.routes.load(record);
    } catch (error) {
      app.warn(text.settings.unusableRecord({ cause: reason(error) }));
    }
  }
}
