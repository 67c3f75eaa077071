// Keeps two tabs out of one seat. Web Locks would need no waiting, but plain HTTP has none.

import { pause } from "../network/requests";
import { type RoomAccess, roomUrl } from "./api";

/** How long other tabs get to say that they are using a seat. */
const REPLY_TIMEOUT_MS = 1000;

/** Those of `tokens` that no other tab is using. */
export async function unlockedTokens(
  access: RoomAccess,
  tokens: string[],
  signal: AbortSignal,
): Promise<string[]> {
  const free = new Set(tokens);
  if (free.size === 0) return [];
  const channel = new BroadcastChannel(roomUrl(access));
  await new Promise((resolve) => {
    channel.onmessage = ({ data }) => free.delete(data) && free.size === 0 && resolve(undefined);
    channel.postMessage("");
    pause(REPLY_TIMEOUT_MS, signal).then(resolve);
  });
  channel.close();
  return [...free];
}

/** Tells other tabs that ask that this seat is in use, until `signal` aborts. */
export function lockSeat(access: RoomAccess, signal: AbortSignal): void {
  const channel = new BroadcastChannel(roomUrl(access));
  channel.onmessage = ({ data }) => data || channel.postMessage(access.token);
  signal.addEventListener("abort", () => channel.close());
}
