// The requests that give a pupil a place in a class.

import { recallInTab, rememberInTab } from "../host/storage";
import { type ClassAddress, classUrl, type MembersClass } from "../network/classes";
import { post, Refusal, read, retry } from "../network/requests";
import { newToken } from "../network/tokens";
import { forgetPlace, type Place, type Visit } from "./places";

/**
 * Asks for a place. A request that was never answered keeps its token: only its reply may have been
 * lost, and with another token the pupil would find their own name taken.
 */
export async function joinClass(
  address: ClassAddress,
  who: { name: string } | { pass: string },
  signal: AbortSignal,
): Promise<Visit> {
  const key = `joining ${classUrl(address)} ${"pass" in who ? who.pass : ""}`;
  const token = recallInTab(key) || newToken();
  rememberInTab(key, token);
  try {
    const view = await post<MembersClass>(
      `${classUrl(address)}/members`,
      { token, ...who },
      signal,
    );
    return { place: { ...address, token }, view };
  } finally {
    // Until the signal aborts, it is sent again and again.
    if (!signal.aborted) rememberInTab(key, "");
  }
}

/** Takes up a place that the browser remembers, and forgets it if the server has. */
export async function comeBack(place: Place, signal: AbortSignal): Promise<Visit> {
  const source = { url: classUrl(place), token: place.token };
  try {
    return { place, view: await retry(() => read<MembersClass>(source, signal), signal) };
  } catch (error) {
    if (error instanceof Refusal) forgetPlace(place);
    throw error;
  }
}
