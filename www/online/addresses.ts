// The addresses of servers, and those that will bring someone else to a room.

import { isLoopback, linkTo } from "../host/links";
import { text } from "../text";
import type { RoomAccess } from "./api";

/** The server that a page at `address` would have come from. */
export function folderOf(address = ""): string | undefined {
  return /^https?:/.test(address) ? new URL(".", address).href.slice(0, -1) : undefined;
}

/** Throws if the browser would refuse every request to `server`. */
export function checkReachable(server: string): void {
  if (location.protocol === "https:" && /^http:/i.test(server) && !isLoopback(server))
    throw new Error(text.online.joining.insecure({ server }));
}

/** A link to this page if others can open it, and otherwise to the server's own. */
export function roomLink({ server, code, onlyWatches }: RoomAccess): string {
  const room = { room: code, ...(onlyWatches && { view: "watch" }) };
  const link = linkTo({ ...room, ...(server !== folderOf(linkTo({})) && { server }) });
  const canBeOpened = link && (!isLoopback(link) || isLoopback(server));
  return canBeOpened ? link : `${server}/#${new URLSearchParams(room)}`;
}
