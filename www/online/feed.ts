// The news of one room: by WebSocket, and by long poll whenever no socket is delivering.

import { backOff, Refusal, type Room, type RoomAccess, read, roomUrl } from "./api";

/** `gone` is final: the server no longer has the room. */
export type Connection = "up" | "down" | "gone";

export interface Listener {
  /** The room, perhaps older than one already heard. */
  onRoom(room: Room): void;
  onConnection(connection: Connection): void;
}

// The server says something every 3 s. A socket is given up first, so that a poll has time to
// show that only the socket is dead.
const SOCKET_SILENCE_MS = 5000;
const SILENCE_MS = 8000;
/** Where sockets are blocked, they are still tried this often. */
const SOCKET_RETRY_MS = 30_000;

export class Feed {
  readonly #access: RoomAccess;
  readonly #listener: Listener;
  readonly #signal: AbortSignal;
  #hasSocket = false;
  #isPolling = false;
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** Tells `listener` of the room until `signal` aborts. */
  constructor(access: RoomAccess, listener: Listener, signal: AbortSignal) {
    this.#access = access;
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
      const { token } = this.#access;
      const socket = new WebSocket(`${roomUrl(this.#access).replace(/^http/i, "ws")}/live`);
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
        clearTimeout(timer);
        timer = setTimeout(end, SOCKET_SILENCE_MS);
        this.#hasSocket = true;
        this.#hear(JSON.parse(data));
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
        const room = await read(this.#access, this.#signal, after);
        // Presence has no version, so an older word on it must not follow the socket's.
        if (!this.#hasSocket) this.#hear(room);
        after = room.version;
        failures = 0;
      } catch (error) {
        if (this.#hasSocket || this.#signal.aborted) break;
        const isGone = error instanceof Refusal && error.cause === "unknown_room";
        // One lost request is not yet a lost connection.
        if (failures > 0) this.#listener.onConnection(isGone ? "gone" : "down");
        after = undefined;
        await backOff(failures++, this.#signal);
      }
    }
    this.#isPolling = false;
  }

  #hear(message: Room): void {
    if (this.#signal.aborted) return;
    this.#expectNews();
    this.#listener.onConnection("up");
    // A heartbeat has no version. A room that left before our token arrived has no seat.
    if (message.version && (message.seat || !this.#access.token)) this.#listener.onRoom(message);
  }

  #expectNews(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#listener.onConnection("down"), SILENCE_MS);
  }
}
