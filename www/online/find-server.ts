// Whether a page has a server. No answer is not the answer "no": the search goes on until it gets one.

import { linkTo } from "../host/links";
import { backOff, inTime } from "../network/requests";
import type { Stage } from "../stage/mode";
import { folderOf } from "./addresses";
import { lastVisit } from "./visits";

/** What is at an address: our server, some other, or for now nothing that can say. */
type Answer = "gridplay" | "other" | "none";

/** One lost request is not yet an outage. */
const FAILURES_OF_AN_OUTAGE = 2;

/**
 * The `server` setting, or else the Gridplay server that this page or its script came from.
 * Calls `onOutage` once if it has to keep trying, and throws when `signal` aborts.
 */
export async function findServer(
  stage: Stage,
  signal: AbortSignal,
  onOutage?: () => void,
): Promise<string | undefined> {
  if (stage.settings.server) return stage.settings.server;
  const folders = new Set([linkTo({}), location.href].flatMap((page) => folderOf(page) ?? []));
  const known = lastVisit(stage)?.server;
  return known && folders.has(known) ? known : serverAmong(folders, signal, onOutage);
}

/** The first of `folders` to answer as a Gridplay server, if any does. */
export async function serverAmong(
  folders: Set<string>,
  signal: AbortSignal,
  onOutage?: () => void,
): Promise<string | undefined> {
  for (let failures = 0; folders.size > 0; failures++) {
    if (failures === FAILURES_OF_AN_OUTAGE) onOutage?.();
    for (const folder of folders) {
      const answer = await inTime(signal, (signal) => probe(folder, signal)).catch(() => "none");
      if (answer === "gridplay") return folder;
      if (answer === "other") folders.delete(folder);
    }
    if (folders.size > 0) await backOff(failures, signal);
    signal.throwIfAborted();
  }
  return undefined;
}

async function probe(folder: string, signal: AbortSignal): Promise<Answer> {
  const url = `${folder}/healthz`;
  // Another origin's refusal to be read fails just as an outage does, so first see that it is there.
  const isForeign = new URL(url).origin !== origin;
  if (isForeign) await fetch(url, { signal, mode: "no-cors" });
  try {
    const response = await fetch(url, { signal });
    if (response.status >= 500 || [408, 429].includes(response.status)) return "none";
    return (await response.json())?.service === "gridplay" ? "gridplay" : "other";
  } catch (error) {
    return error instanceof SyntaxError || (isForeign && !signal.aborted) ? "other" : "none";
  }
}
