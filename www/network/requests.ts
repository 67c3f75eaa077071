// Requests to the server, as docs/api.md describes them. Every one of them may be sent twice.

import { text } from "../text";

/** A room or a class, as the holder of `token` sees it. */
export interface Source {
  url: string;
  token?: string | undefined;
}

/** A refusal by the server, with its name as the `cause`. Any other failure is retried. */
export class Refusal extends Error {
  /** The HTTP status. */
  status = 0;
}

/** A long poll is answered within 3 s, so a reply that takes longer than this is lost. */
const REQUEST_TIMEOUT_MS = 5000;
const LONGEST_PAUSE_MS = 3000;

/** Reads once. With `after`, the server first waits a little for a later version. */
export function read<T>({ url, token }: Source, signal: AbortSignal, after?: number): Promise<T> {
  return request(url + (after ? `?after=${after}` : ""), signal, { headers: bearer(token) });
}

/** Posts `body` until it is answered. */
export function post<T>(url: string, body: object, signal: AbortSignal): Promise<T> {
  return retry(() => postOnce<T>(url, body, signal), signal);
}

/** The body goes as plain text, which needs no preflight. */
export function postOnce<T>(url: string, body: object, signal: AbortSignal): Promise<T> {
  return request(url, signal, { method: "POST", body: JSON.stringify(body) });
}

export function bearer(token: string | undefined): HeadersInit {
  return token ? { authorization: `Bearer ${token}` } : {};
}

/**
 * One attempt, whose reply is JSON unless `readReply` reads it otherwise. What a web filter or a
 * proxy answers in the server's place counts as no answer.
 */
export function request<T>(
  url: string,
  signal: AbortSignal,
  init: RequestInit,
  readReply = (response: Response): Promise<T> => response.json(),
): Promise<T> {
  return inTime(signal, async (signal) => {
    const response = await fetch(url, { ...init, signal });
    if (response.ok) return readReply(response);
    const { status } = response;
    const { error, message } = await response.json();
    if (!error || !message || status >= 500 || error === "too_slow") throw new Error(message);
    throw Object.assign(new Refusal(explain(error, message), { cause: error }), { status });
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
