// What the browser remembers of rooms. The keys and their plain texts are a promise to later releases.
// A tab remembers its own seat, so that two tabs are two players; the browser remembers them all,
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

/** The tokens that this element may use in a room: its own, or else those that no tab is using. */
export async function tokensFor(
  stage: Stage,
  access: RoomAccess,
  signal: AbortSignal,
): Promise<string[]> {
  const own = recallInTab(`seat ${stage.storageKey} ${roomUrl(access)}`);
  return own ? [own] : unlockedTokens(access, tokensInBrowser(access), signal);
}

function tokensInBrowser(access: RoomAccess): string[] {
  return recall(`seats ${roomUrl(access)}`)?.match(/\w+/g) ?? [];
}

export function keepDraft(access: RoomAccess, draft: string): void {
  if (draft !== recallDraft(access)) remember(`draft ${roomUrl(access)} ${access.token}`, draft);
}

export function recallDraft(access: RoomAccess): string {
  return recall(`draft ${roomUrl(access)} ${access.token}`) ?? "";
}

/** Notes that the element is in a room, until `signal` aborts. A reload never gets that far. */
export function noteVisit(stage: Stage, { server, code }: RoomAccess, signal: AbortSignal): void {
  const key = visitKey(stage);
  rememberInTab(key, `${server} ${code}`);
  remember(`last room ${stage.storageKey}`, `${server} ${code}`);
  signal.addEventListener("abort", () => rememberInTab(key, ""));
}

/** The room that the element was in when the page was reloaded. */
export function interruptedVisit(stage: Stage): RoomAccess | undefined {
  return readVisit(recallInTab(visitKey(stage)));
}

/** The room that the element was in last, in any tab. */
export function lastVisit(stage: Stage): RoomAccess | undefined {
  return readVisit(recall(`last room ${stage.storageKey}`));
}

/** A link to something else has another key, and so opens what it says. */
function visitKey({ storageKey, settings: { game, lesson, server, room } }: Stage): string {
  return `visit ${storageKey} ${JSON.stringify([game, lesson, server, room])}`;
}

function readVisit(text: string | null | undefined): RoomAccess | undefined {
  const [server, code] = text?.split(" ") ?? [];
  return server && code ? { server, code } : undefined;
}
