// A teacher and pupils, each with the connections that their page would hold.

import assert from "node:assert";
import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import WebSocket from "ws";

/** Someone with a token, who keeps one connection for their POSTs. */
export class Person {
  readonly token = randomUUID();
  // Shorter than the server's 10 s, so that no request meets a connection that is closing.
  private readonly agent = new Agent({ keepAlive: true, timeout: 8000 });

  constructor(readonly url: URL) {}

  post<T>(path: string, fields: object): Promise<T> {
    return new Promise((resolve, reject) => {
      const options = { method: "POST", agent: this.agent };
      const sent = request(new URL(path, this.url), options, async (reply) => {
        const body = await text(reply);
        if ((reply.statusCode ?? 0) < 300) resolve(JSON.parse(body));
        else reject(new Error(`POST ${path}: ${body}`));
      });
      sent.on("error", reject).end(JSON.stringify({ token: this.token, ...fields }));
    });
  }
}

/** The WebSocket of a room or a class. */
export class Feed<T extends { version: number }> {
  private readonly socket: WebSocket;
  private readonly waiting = new Set<(view: T) => void>();
  private latest?: T;

  constructor({ url, token }: Person, path: string) {
    this.socket = new WebSocket(`ws://${url.host}${path}/live`);
    this.socket.on("open", () => this.socket.send(JSON.stringify({ token })));
    this.socket.on("close", () => assert.fail("the server closed a WebSocket"));
    this.socket.on("message", (message) => {
      const view: T = JSON.parse(message.toString());
      if (!view.version) return;
      this.latest = view;
      for (const look of this.waiting) look(view);
    });
  }

  /** The first view, from the latest on, of which `isWanted` holds. */
  until(isWanted: (view: T) => boolean): Promise<T> {
    return new Promise((resolve) => {
      const look = (view: T) => {
        if (!isWanted(view)) return;
        this.waiting.delete(look);
        resolve(view);
      };
      this.waiting.add(look);
      if (this.latest) look(this.latest);
    });
  }

  close(): void {
    this.socket.removeAllListeners("close").terminate();
  }
}
