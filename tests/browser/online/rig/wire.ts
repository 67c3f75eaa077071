// A TCP proxy on loopback between one player and a server, on which things go wrong to order.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Server } from "./server";

/** What becomes of a request. A `held` one, or its reply, waits for `release`. */
export type Fate =
  "lost" | "reply lost" | "doubled" | "held" | "reply held" | "filtered" | "bad gateway";

const FILTER_PAGE = "HTTP/1.1 403 Forbidden\r\ncontent-length: 7\r\n\r\nBlocked";
const GATEWAY_PAGE = "HTTP/1.1 502 Bad Gateway\r\ncontent-length: 4\r\n\r\nDown";

export const MOVES = /^POST \S+\/moves /;
export const SOCKETS = /^GET \S+\/live /;

export class Wire {
  url = "";
  /** The first line of every request so far. */
  readonly requests: string[] = [];
  /** How many requests have met a fate. */
  spoiled = 0;
  /** While set, every connection swallows what it is given, and stays like that for good. */
  isDead = false;
  readonly #listener = createServer((client) => this.#connect(client));
  readonly #sockets = new Set<Socket>();
  #faults: { pattern: RegExp; fate: Fate; times: number }[] = [];
  #held: (() => void)[] = [];

  constructor(public server: Server) {}

  async open() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  close() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Gives the next `times` requests whose first line matches `pattern` this fate. */
  spoil(pattern: RegExp, fate: Fate, times = 1) {
    this.#faults.push({ pattern, fate, times });
  }

  mend() {
    this.isDead = false;
    this.#faults = [];
  }

  get heldCount() {
    return this.#held.length;
  }

  release() {
    for (const send of this.#held.splice(0)) send();
  }

  count(pattern: RegExp) {
    return this.requests.filter((request) => pattern.test(request)).length;
  }

  #connect(client: Socket) {
    this.#track(client);
    if (!this.server.port) return void client.destroy();
    const server = this.#dial();
    let fate: Fate | undefined;
    let isCut = false;
    const passes = () => {
      isCut ||= this.isDead;
      return !isCut;
    };

    onMessages(client, (message, firstLine) => {
      if (!passes()) return;
      if (firstLine) fate = this.#fateOf(firstLine);
      if (fate === "lost") client.destroy();
      else if (fate === "filtered") client.end(FILTER_PAGE);
      else if (fate === "bad gateway") client.end(GATEWAY_PAGE);
      else if (fate === "held") this.#held.push(() => this.#deliver(message, client));
      else server.write(message);
      if (fate === "doubled") this.#deliver(message);
    });
    server.on("data", (reply) => {
      if (!passes()) return;
      if (fate === "reply lost") client.destroy();
      else if (fate === "reply held") this.#held.push(() => client.write(reply));
      else client.write(reply);
    });
    server.on("close", () => passes() && client.end());
    client.on("close", () => passes() && server.destroy());
  }

  /** Sends a request on a connection of its own, so that it arrives even if its sender has gone. */
  #deliver(request: Buffer, sender?: Socket) {
    const server = this.#dial();
    server.on("data", (reply) => sender?.write(reply));
    server.write(request);
  }

  #fateOf(firstLine: string) {
    this.requests.push(firstLine);
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(firstLine));
    if (!fault) return undefined;
    fault.times--;
    this.spoiled++;
    return fault.fate;
  }

  #dial() {
    return this.#track(connect(this.server.port, "127.0.0.1"));
  }

  #track(socket: Socket) {
    this.#sockets.add(socket);
    // A broken connection is what these tests are about.
    return socket.setNoDelay().on("error", () => {});
  }
}

/** Passes on each whole request with its first line, and a WebSocket's bytes as they come. */
function onMessages(client: Socket, take: (message: Buffer, firstLine?: string) => void) {
  let unread = Buffer.alloc(0);
  let isSocket = false;
  client.on("data", (bytes) => {
    if (isSocket) return take(bytes);
    unread = Buffer.concat([unread, bytes]);
    const text = unread.toString("latin1");
    const bodyStart = text.indexOf("\r\n\r\n") + 4;
    const bodyLength = Number(text.match(/^content-length: (\d+)/im)?.[1] ?? 0);
    if (bodyStart < 4 || text.length < bodyStart + bodyLength) return;
    isSocket = SOCKETS.test(text);
    take(unread, text.split("\r\n")[0]);
    unread = Buffer.alloc(0);
  });
}
