// Which room an element is in, noted so that a reload comes back to it: in index.html's address, or
// else in the tab's storage. Never in both, where the two could come to disagree.

import { changeAddress, readAddress } from "../host/address";
import { recall, recallInTab, remember, rememberInTab } from "../host/storage";
import type { Stage } from "../stage/mode";
import { folderOf } from "./addresses";
import type { RoomAccess } from "./api";

/** Notes that the element is in a room, until `signal` aborts. A reload never gets that far. */
export function noteVisit(stage: Stage, access: RoomAccess, signal: AbortSignal): void {
  const isInAddress = nameServerInAddress(stage, access.server) && nameInAddress(access, signal);
  const key = visitKey(stage);
  rememberInTab(key, isInAddress ? "" : writeVisit(access));
  remember(`last room ${stage.storageKey}`, writeVisit(access));
  signal.addEventListener("abort", () => rememberInTab(key, ""));
}

/** Has the address name `server`, unless the page would find it anyway. Returns whether it could. */
export function nameServerInAddress({ settings }: Stage, server: string): boolean {
  const isPagesOwn = !settings.server && server === folderOf(location.href);
  return changeAddress({ server: isPagesOwn ? null : server });
}

/** Has the address name a room until `signal` aborts. Returns whether it could. */
export function nameInAddress(
  { code, onlyWatches }: Omit<RoomAccess, "server">,
  signal: AbortSignal,
): boolean {
  signal.addEventListener("abort", () => {
    // The visit may be ending because a link to something else is in the address already.
    if (readAddress().get("room") === code) changeAddress({ room: null, view: null });
  });
  return changeAddress({ room: code, view: onlyWatches ? "watch" : null });
}

/** The room that the element was in when the page was reloaded, if the address could not say. */
export function interruptedVisit(stage: Stage): RoomAccess | undefined {
  return readVisit(recallInTab(visitKey(stage)));
}

/** The room that the element was in last, in any tab. */
export function lastVisit(stage: Stage): RoomAccess | undefined {
  return readVisit(recall(`last room ${stage.storageKey}`));
}

/** A link to something else has another key, and so opens what it says. */
function visitKey({ storageKey, settings: { game, lesson, server, room, view } }: Stage): string {
  const link = [game, lesson, server, room, ...(view === "play" ? [] : [view])];
  return `visit ${storageKey} ${JSON.stringify(link)}`;
}

function writeVisit({ server, code, onlyWatches }: RoomAccess): string {
  return `${server} ${code}${onlyWatches ? " watch" : ""}`;
}

function readVisit(text: string | null | undefined): RoomAccess | undefined {
  const [server, code, view] = text?.split(" ") ?? [];
  return server && code ? { server, code, onlyWatches: view === "watch" } : undefined;
}
