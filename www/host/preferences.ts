// The player's on/off choices, shared by every element of a site. Each is off until it is set.

import { recall, remember } from "./storage";

/** `typing` keeps the typing box on screen; `confirmMoves` asks before a move is played. */
export type Preference = "typing" | "confirmMoves" | "mute";

/** Choices that the browser refused to store. They last until the page closes. */
const unstored = new Map<Preference, boolean>();

export function prefers(preference: Preference): boolean {
  return unstored.get(preference) ?? recall(preference) === "yes";
}

export function setPreference(preference: Preference, isOn: boolean): void {
  if (remember(preference, isOn ? "yes" : "no")) unstored.delete(preference);
  else unstored.set(preference, isOn);
}
