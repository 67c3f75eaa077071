// What the browser remembers of classes. The keys and their texts are a promise to later releases.
// A tab remembers which pupil it is, so that a reload asks nothing. The browser only remembers who
// has joined here, and a new tab asks: at school, the next child uses the same browser.

import { changeAddress, readAddress } from "../host/address";
import { forget, recall, recallInTab, remember, rememberInTab, storedKeys } from "../host/storage";
import { type ClassAddress, classUrl, type MembersClass } from "../network/classes";
import type { Stage } from "../stage/mode";
import { plainSigns } from "../stage/settings";

/** A pupil's place in a class. The token is also their seat in each of its rooms. */
export interface Place extends ClassAddress {
  token: string;
}

/** A tab's stay in a class. */
export interface Visit {
  place: Place;
  /** What the pupil has been told, so that a reload brings no news twice. */
  view: MembersClass;
  /** Whether the class has the stage, and not a game or a lesson that the pupil went off to. */
  isInFront?: boolean;
  /** Whether the browser could remember the place. */
  isKept?: boolean;
}

export function keepVisit(stage: Stage, visit: Visit | undefined): void {
  rememberInTab(`class ${stage.storageKey}`, visit ? JSON.stringify(visit) : "");
}

export function recallVisit(stage: Stage): Visit | undefined {
  try {
    const visit: Visit = JSON.parse(recallInTab(`class ${stage.storageKey}`) ?? "");
    return isLeft(visit) ? undefined : visit;
  } catch {
    return undefined;
  }
}

/** Whether the pupil has left the class in another tab. */
export function isLeft({ place, isKept }: Visit): boolean {
  return Boolean(isKept) && recall(placeKey(place)) === null;
}

/** Returns whether the place will outlive the tab. */
export function keepPlace(place: Place, name: string): boolean {
  return remember(placeKey(place), name);
}

/** The token also ends the keys of a room's unsent moves, and must not stay behind in those. */
export function forgetPlace({ token }: Place): void {
  for (const key of storedKeys("")) if (key.endsWith(` ${token}`)) forget(key);
}

/** The pupils who joined a class in this browser, and have not left. */
export function placesInBrowser(address: ClassAddress): (Place & { name: string })[] {
  const start = placeKey({ ...address, token: "" });
  return storedKeys(start).map((key) => ({
    ...address,
    token: key.slice(start.length),
    name: recall(key) ?? "",
  }));
}

/** Takes a class out of the address, unless a link to something else is there already. */
export function dropFromAddress(code: string): void {
  if (plainSigns(readAddress().get("join") ?? "") === code)
    changeAddress({ join: null, pass: null });
}

function placeKey(place: Place): string {
  return `place ${classUrl(place)} ${place.token}`;
}
