// Requests to the server, as docs/api.md describes them. Every one of them may be sent twice.

import type { Player } from "#rust";
import type { Pair } from "../games/players";
import { text } from "../text";

export interface Room {
  code: string;
  record: string;
  version: number;
  ply: number;
  round: number;
  turn: Player | null;
  result: Player | "draw" | null;
  resigned: Player | null;
  rematch: Pair<boolean>;
  seats: Pair<"open" | "present" | "away">;
  /** A server of release 0.1 has none. */
  names?: Pair<string | null>;
  seat?: Player;
}

/** A way into a room. Without a token it is a watcher's. */
export interface RoomAccess {
  server: string;
  code: string;
  token?: string | undefined;
  /** Whether the person came to watch, and so is given no seat even if one is free. */
  onlyWatches?: boolean | undefined;
}

/** A refusal by the server, with its name as the `cause`. Any other failure is retried. */
export class Refusal extends Error {}

/** A long poll is answered within 3 s, so a reply that takes longer than this is lost. */
const REQUEST_TIMEOUT_MS = 5000;
const LONGEST_PAUSE_MS = 3000;

export function roomUrl({ server, code }: RoomAccess): string {
  return `${server}/api/rooms/${code}`;
}

/** Reads the room once. With `after`, the server first waits a little for a later version. */
export function read(access: RoomAccess, signal: AbortSignal, after?: number): Promise<Room> {
  const headers: HeadersInit = access.token ? { authorization: `Bearer ${access.token}` } : {};
  return request(roomUrl(access) + (after ? `?after=${after}` : ""), signal, { headers });
}

/** Posts `body` until it is answered. */
export function post(url: string, body: object, signal: AbortSignal): Promise<Room> {
  return retry(() => postOnce(url, body, signal), signal);
}

/** The body goes as plain text, which needs no preflight. */
export function postOnce(url: string, body: object, signal: AbortSignal): Promise<Room> {
  return request(url, signal, { method: "POST", body: JSON.stringify(body) });
}

/** One attempt. What a web filter or a proxy answers in the server's place counts as no answer. */
function request(url: string, signal: AbortSignal, init: RequestInit): Promise<Room> {
  return inTime(signal, async (signal) => {
    const response = await fetch(url, { ...init, signal });
    const reply = await response.json();
    if (response.ok) return reply;
    const { error, message } = reply;
    const isFinal = error && message && response.status < 500 && error !== "too_slow";
    throw isFinal ? new Refusal(explain(error, message), { cause: error }) : new Error(message);
  });
}

/** Gives `attempt` a signal that aborts with `signal`, or when a reply is overdue. */
export async function inTime<T>(
  signal: AbortSignal,
  attempt: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const limit = new AbortController();
  const giveUp = (): void => limit.abort();
  const timer = setTimeout(giveUp, REQUEST_TIMEOUT_MS);
  signal.addEventListener("abort", giveUp);
  try {
    return await attempt(limit.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

/** A later server may have names for a refusal that this page doesn't know. */
function explain(name: string, message: string): string {
  const known: Record<string, () => string> = text.online.refusals;
  return known[name]?.() ?? text.online.otherRefusal({ message });
}

/** Tries until the server says yes or no, or `signal` aborts. */
export async function retry<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      signal.throwIfAborted();
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal || signal.aborted) throw error;
      await backOff(failures, signal);
    }
  }
}

/** Waits longer after each failure, and by a random share, so that a class doesn't retry in step. */
export function backOff(
  failures: number,
  signal: AbortSignal,
  longest = LONGEST_PAUSE_MS,
): Promise<void> {
  return pause((Math.min(longest, 400 * 2 ** failures) * (1 + Math.random())) / 2, signal);
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
  });
}
