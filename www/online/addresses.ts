// Where the server is, and which address will bring someone else to a room.

import { isLoopback, linkTo } from "../host/links";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { backOff, Refusal, type RoomAccess, request } from "./api";

const PROBES = 3;

/** The `server` setting, or else the Gridplay server that this page or its script came from. */
export async function findServer(stage: Stage, signal: AbortSignal): Promise<string | undefined> {
  if (stage.settings.server) return stage.settings.server;
  for (const folder of new Set([linkTo({}), location.href].map(folderOf)))
    if (folder && (await isServer(folder, signal))) return folder;
  return undefined;
}

function folderOf(address = ""): string | undefined {
  return /^https?:/.test(address) ? new URL(".", address).href.slice(0, -1) : undefined;
}

async function isServer(folder: string, signal: AbortSignal): Promise<boolean> {
  for (let failures = 0; failures < PROBES; failures++) {
    try {
      const health = await request<{ service?: string }>(`${folder}/healthz`, signal);
      return health.service === "gridplay";
    } catch (error) {
      // Some other kind of server has answered.
      if (error instanceof SyntaxError || error instanceof Refusal) break;
      await backOff(failures, signal);
    }
  }
  return false;
}

/** Throws if the browser would refuse every request to `server`. */
export function checkReachable(server: string): void {
  if (location.protocol === "https:" && /^http:/i.test(server) && !isLoopback(server))
    throw new Error(text.online.joining.insecure({ server }));
}

/** A link to this page if others can open it, and otherwise to the server's own. */
export function roomLink({ server, code }: RoomAccess): string {
  const link = linkTo({ room: code, ...(server !== folderOf(linkTo({})) && { server }) });
  return link && (!isLoopback(link) || isLoopback(server)) ? link : `${server}/#room=${code}`;
}
