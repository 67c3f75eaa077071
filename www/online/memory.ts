// What the browser remembers of rooms. The keys and their plain texts are a promise to later releases.
// A tab remembers its own seat, so that two tabs are two players; the browser remembers them all,
// so that a seat outlives its tab.

import { recall, remember } from "../host/storage";
import type { Stage } from "../mode";
import { pause, roomUrl, type Ticket } from "./api";

/** How long other tabs get to say that they are using a seat. */
const ROLL_CALL_MS = 1000;

/** Stands in for the tab's storage where that is blocked, until the page is closed. */
const unstored = new Map<string, string>();

function recallInTab(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`gridplay:${key}`) ?? undefined;
  } catch {
    return unstored.get(key);
  }
}

function rememberInTab(key: string, text: string): void {
  try {
    sessionStorage.setItem(`gridplay:${key}`, text);
  } catch {
    unstored.set(key, text);
  }
}

/** Keeps a seat's token. Returns whether it will outlive the page. */
export function keepSeat(stage: Stage, ticket: Ticket): boolean {
  const { token = "" } = ticket;
  rememberInTab(`seat ${stage.storageKey} ${roomUrl(ticket)}`, token);
  const tokens = new Set([token, ...tokensInBrowser(ticket)]);
  return remember(`seats ${roomUrl(ticket)}`, [...tokens].join(" "));
}

/** The tokens that this element may use in a room: its own, or else those that no tab is using. */
export async function tokensFor(
  stage: Stage,
  ticket: Ticket,
  signal: AbortSignal,
): Promise<string[]> {
  const own = recallInTab(`seat ${stage.storageKey} ${roomUrl(ticket)}`);
  if (own) return [own];
  const free = new Set(tokensInBrowser(ticket));
  if (free.size === 0) return [];

  // Web Locks would need no waiting, but a page on plain HTTP has none.
  const channel = new BroadcastChannel(roomUrl(ticket));
  await new Promise((resolve) => {
    channel.onmessage = ({ data }) => free.delete(data) && free.size === 0 && resolve(undefined);
    channel.postMessage("");
    pause(ROLL_CALL_MS, signal).then(resolve);
  });
  channel.close();
  return [...free];
}

/** Tells other tabs that ask that this seat is in use, until `signal` aborts. */
export function occupySeat(ticket: Ticket, signal: AbortSignal): void {
  const channel = new BroadcastChannel(roomUrl(ticket));
  channel.onmessage = ({ data }) => data || channel.postMessage(ticket.token);
  signal.addEventListener("abort", () => channel.close());
}

function tokensInBrowser(ticket: Ticket): string[] {
  return recall(`seats ${roomUrl(ticket)}`)?.match(/\w+/g) ?? [];
}

export function keepDraft(ticket: Ticket, draft: string): void {
  if (draft !== recallDraft(ticket)) remember(`draft ${roomUrl(ticket)} ${ticket.token}`, draft);
}

export function recallDraft(ticket: Ticket): string {
  return recall(`draft ${roomUrl(ticket)} ${ticket.token}`) ?? "";
}

/** Notes that the element is in a room, until `signal` aborts. A reload never gets that far. */
export function noteVisit(stage: Stage, { server, code }: Ticket, signal: AbortSignal): void {
  const key = visitKey(stage);
  rememberInTab(key, `${server} ${code}`);
  remember(`last room ${stage.storageKey}`, `${server} ${code}`);
  signal.addEventListener("abort", () => rememberInTab(key, ""));
}

/** The room that the element was in when the page was reloaded. */
export function interruptedVisit(stage: Stage): Ticket | undefined {
  return readVisit(recallInTab(visitKey(stage)));
}

/** The room that the element was in last, in any tab. */
export function lastVisit(stage: Stage): Ticket | undefined {
  return readVisit(recall(`last room ${stage.storageKey}`));
}

/** A link to something else has another key, and so opens what it says. */
function visitKey({ storageKey, settings: { game, lesson, server, room } }: Stage): string {
  return `visit ${storageKey} ${JSON.stringify([game, lesson, server, room])}`;
}

function readVisit(text: string | null | undefined): Ticket | undefined {
  const [server, code] = text?.split(" ") ?? [];
  return server && code ? { server, code } : undefined;
}
