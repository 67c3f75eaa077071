// What the browser remembers of rooms. The keys and their plain texts are a promise to later releases.
// A tab remembers its own seat, so that two tabs can be two players; the browser remembers them all,
// so that a seat outlives its tab.

import { recall, recallInTab, remember, rememberInTab } from "../host/storage";
import type { Stage } from "../stage/mode";
import { type RoomAccess, roomUrl } from "./api";
import { unlockedTokens } from "./seat-lock";

/** Keeps a seat's token. Returns whether it will outlive the page. */
export function keepSeat(stage: Stage, access: RoomAccess): boolean {
  const { token = "" } = access;
  rememberInTab(`seat ${stage.storageKey} ${roomUrl(access)}`, token);
  const tokens = new Set([token, ...tokensInBrowser(access)]);
  return remember(`seats ${roomUrl(access)}`, [...tokens].join(" "));
}

/**
 * WebKit lets a frame from another site write, and drops it all when the browser quits. No feature
 * shows that, so this goes by the vendor, which is the same in every browser on an iPad.
 */
export function isForgottenAtQuit(): boolean {
  if (!navigator.vendor.startsWith("Apple")) return false;
  return [...location.ancestorOrigins].some((ancestor) => ancestor !== origin);
}

/** The tokens that this element may use in a room: its own, or else those that no tab is using. */
export async function tokensFor(
  stage: Stage,
  access: RoomAccess,
  signal: AbortSignal,
): Promise<string[]> {
  const own = recallInTab(`seat ${stage.storageKey} ${roomUrl(access)}`);
  return own ? [own] : unlockedTokens(access, tokensInBrowser(access), signal);
}

export function tokensInBrowser(access: RoomAccess): string[] {
  return recall(`seats ${roomUrl(access)}`)?.match(/\w+/g) ?? [];
}

export function keepDraft(access: RoomAccess, draft: string): void {
  if (draft !== recallDraft(access)) remember(`draft ${roomUrl(access)} ${access.token}`, draft);
}

export function recallDraft(access: RoomAccess): string {
  return recall(`draft ${roomUrl(access)} ${access.token}`) ?? "";
}

/** Keeps the round that the player has resigned, for as long as the server may not know. */
export function keepResignation(access: RoomAccess, round: number | undefined): void {
  if (round !== recallResignation(access))
    remember(`resignation ${roomUrl(access)} ${access.token}`, String(round ?? ""));
}

export function recallResignation(access: RoomAccess): number | undefined {
  return Number(recall(`resignation ${roomUrl(access)} ${access.token}`)) || undefined;
}
