// The news of one room or class: by WebSocket, and by long poll whenever no socket is delivering.

import { backOff, Refusal, read, type Source } from "./requests";

/** `gone` is final: the server no longer has it, or no longer shows it to this token. */
export type Connection = "up" | "down" | "gone";

export interface Listener<T> {
  /** The room or class, perhaps older than one already heard. */
  onNews(news: T): void;
  /** `refusal` says why it is gone. */
  onConnection(connection: Connection, refusal?: Refusal): void;
}

// The server says something every 3 s. A socket is given up first, so that a poll has time to
// show that only the socket is dead.
const SOCKET_SILENCE_MS = 5000;
const SILENCE_MS = 8000;
/** Where sockets are blocked, they are still tried this often. */
const SOCKET_RETRY_MS = 30_000;

export class Feed<T extends { version: number }> {
  readonly #source: Source;
  readonly #listener: Listener<T>;
  readonly #signal: AbortSignal;
  #hasSocket = false;
  #isPolling = false;
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** Tells `listener` the news until `signal` aborts. */
  constructor(source: Source, listener: Listener<T>, signal: AbortSignal) {
    this.#source = source;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#silence));
    this.#expectNews();
    void this.#keepSocket();
    // A filter may leave a socket hanging, and the first move must not wait for that.
    void this.#poll();
  }

  async #keepSocket(): Promise<void> {
    for (let failures = 0; !this.#signal.aborted; failures++) {
      // Where a page may open no socket at all, the attempt throws.
      await this.#listen().catch(() => {});
      if (this.#hasSocket) failures = 0;
      this.#hasSocket = false;
      void this.#poll();
      await backOff(failures, this.#signal, SOCKET_RETRY_MS);
    }
  }

  /** Resolves when the socket has closed or fallen silent. */
  #listen(): Promise<void> {
    return new Promise((resolve) => {
      const { url, token } = this.#source;
      const socket = new WebSocket(`${url.replace(/^http/i, "ws")}/live`);
      const end = (): void => {
        clearTimeout(timer);
        this.#signal.removeEventListener("abort", end);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve();
      };
      let timer = setTimeout(end, SOCKET_SILENCE_MS);
      this.#signal.addEventListener("abort", end);
      socket.onclose = end;
      socket.onopen = () => token && socket.send(JSON.stringify({ token }));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        // The poll finds out why it is refused.
        if (message.error) return end();
        clearTimeout(timer);
        timer = setTimeout(end, SOCKET_SILENCE_MS);
        this.#hasSocket = true;
        this.#hear(message);
      };
    });
  }

  async #poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    // The first poll, and the first after a failure, is answered at once.
    let after: number | undefined;
    for (let failures = 0; !this.#hasSocket && !this.#signal.aborted; ) {
      try {
        const news = await read<T>(this.#source, this.#signal, after);
        // Presence has no version, so an older word on it must not follow the socket's.
        if (!this.#hasSocket) this.#hear(news);
        after = news.version;
        failures = 0;
      } catch (error) {
        if (this.#hasSocket || this.#signal.aborted) break;
        const refusal = isFinal(error) ? error : undefined;
        // One lost request is not yet a lost connection.
        if (failures > 0) this.#listener.onConnection(refusal ? "gone" : "down", refusal);
        after = undefined;
        await backOff(failures++, this.#signal);
      }
    }
    this.#isPolling = false;
  }

  #hear(message: T): void {
    if (this.#signal.aborted) return;
    this.#expectNews();
    this.#listener.onConnection("up");
    // A heartbeat has no version.
    if (message.version) this.#listener.onNews(message);
  }

  #expectNews(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#listener.onConnection("down"), SILENCE_MS);
  }
}

function isFinal(error: unknown): error is Refusal {
  if (!(error instanceof Refusal)) return false;
  return error.status === 403 || error.cause === "unknown_room" || error.cause === "unknown_class";
}
