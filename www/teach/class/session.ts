// An open class: what the server last said of it, and the teacher's requests on their way there.

import { recallInTab, rememberInTab } from "../../host/storage";
import { classUrl } from "../../network/classes";
import { type Connection, Feed } from "../../network/feed";
import { bearer, post, type Refusal, read, request, retry } from "../../network/requests";
import { newToken } from "../../network/tokens";
import { type ClassAccess, explainFailure, type Round, type TeachersClass } from "./api";

/** A change that the teacher has asked for: a path under the class, and the fields to post. */
type Change = [path: string, fields: object];

export interface SessionListener {
  onChange(): void;
  onProblem(message: string): void;
}

export class ClassSession {
  view: TeachersClass | undefined;
  connection: Connection = "up";
  /** Why the connection is gone. */
  refusal: Refusal | undefined;
  readonly access: ClassAccess;
  /** Aborts when the teacher leaves the class. */
  readonly signal: AbortSignal;
  readonly #url: string;
  readonly #listener: SessionListener;
  readonly #unsent: Change[] = [];
  #lastSent: Promise<unknown> = Promise.resolve();
  #heardAt = 0;

  constructor(access: ClassAccess, listener: SessionListener, signal: AbortSignal) {
    this.access = access;
    this.signal = signal;
    this.#url = classUrl(access);
    this.#listener = listener;
  }

  /** Follows the class, and sends what a reload interrupted. */
  start(): void {
    new Feed<TeachersClass>(
      { url: this.#url, token: this.access.token },
      {
        onNews: (view) => this.#hear(view),
        onConnection: (connection, refusal) => this.#setConnection(connection, refusal),
      },
      this.signal,
    );
    const interrupted: Change[] = JSON.parse(recallInTab(this.#unsentKey) || "[]");
    for (const change of interrupted) this.report(this.send(...change));
  }

  /** How old the view is. Without a connection nobody's wait is known, so it stops counting. */
  get secondsSinceNews(): number {
    return this.connection === "up" ? (Date.now() - this.#heardAt) / 1000 : 0;
  }

  get hasUnsent(): boolean {
    return this.#unsent.length > 0;
  }

  /** Whether the server has yet to answer a change to one of these paths. */
  isSending(...paths: string[]): boolean {
    return this.#unsent.some(([path]) => paths.includes(path));
  }

  /** Posts a change after all earlier ones, until it is answered. Rejects if it is refused. */
  async send(path: string, given: object = {}): Promise<void> {
    // By this the server knows a late copy, which must not undo a later change.
    const fields = { request: newToken(), ...given };
    const body = { ...fields, token: this.access.token };
    const reply = this.#lastSent.then(() =>
      post<TeachersClass>(`${this.#url}/${path}`, body, this.signal),
    );
    this.#lastSent = reply.catch(() => {});
    this.#unsent.push([path, fields]);
    this.#keepUnsent();
    try {
      this.#hear(await reply);
    } finally {
      this.#unsent.shift();
      if (!this.signal.aborted) this.#keepUnsent();
    }
  }

  /** Tells the teacher if `work` fails. */
  report(work: Promise<unknown>): void {
    work.catch((error) => this.signal.aborted || this.#listener.onProblem(explainFailure(error)));
  }

  earlierRound(number: number): Promise<Round> {
    const source = { url: `${this.#url}/rounds/${number}`, token: this.access.token };
    return retry(() => read<Round>(source, this.signal), this.signal);
  }

  results(): Promise<string> {
    return this.#ask("GET", "/results.csv");
  }

  async delete(): Promise<void> {
    await this.#ask("DELETE", "");
  }

  get #unsentKey(): string {
    return `teacher class unsent ${this.access.code}`;
  }

  #keepUnsent(): void {
    rememberInTab(this.#unsentKey, JSON.stringify(this.#unsent));
    this.#listener.onChange();
  }

  #ask(method: string, path: string): Promise<string> {
    const init = { method, headers: bearer(this.access.token) };
    const attempt = () => request(this.#url + path, this.signal, init, (reply) => reply.text());
    return retry(attempt, this.signal);
  }

  #hear(view: TeachersClass): void {
    // A pupil's token gets a pupil's view.
    if (!("members" in view)) {
      this.#setConnection("gone");
    } else if (view.version >= (this.view?.version ?? 0)) {
      this.view = view;
      this.#heardAt = Date.now();
      this.#listener.onChange();
    }
  }

  #setConnection(connection: Connection, refusal?: Refusal): void {
    if (connection === this.connection) return;
    this.connection = connection;
    this.refusal = refusal;
    this.#listener.onChange();
  }
}
