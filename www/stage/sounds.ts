// What one element sounds like, and whether it is heard.

import type { View } from "#rust";
import type { Person } from "../games/players";
import type { Result } from "../games/story";
import { prefers, setPreference } from "../host/preferences";
import { ownsTab } from "../host/tab";
import { Speaker, type Tune } from "../ui/speaker";
import type { Settings } from "./settings";

export class Sounds {
  readonly #speaker = new Speaker();
  readonly #settings: () => Settings;
  /** An embedded game is silent at every visit, until someone asks for sound. */
  #isOnWhenEmbedded = false;

  constructor(settings: () => Settings) {
    this.#settings = settings;
  }

  get isOn(): boolean {
    // The mute is in Settings, and nobody should hear what they can't turn off.
    if (this.#settings().hide.includes("settings")) return false;
    return ownsTab() ? !prefers("mute") : this.#isOnWhenEmbedded;
  }

  turn(isOn: boolean): void {
    if (ownsTab()) setPreference("mute", !isOn);
    else this.#isOnWhenEmbedded = isOn;
    this.#wake();
    this.play("score");
  }

  /** Keeps the choice that was made in `last`, the same element's sounds in another language. */
  takeOver(last: Sounds): void {
    this.#isOnWhenEmbedded = last.isOn;
  }

  /** Lets the gestures in `host` start the sound, until `signal` aborts. */
  connect(host: HTMLElement, signal: AbortSignal): void {
    // Starting it is slow. A mouse may do so as it presses, before its move; a finger only as it lifts.
    for (const type of ["pointerdown", "pointerup", "keydown", "click"])
      host.addEventListener(type, () => this.#wake(), { capture: true, signal });
    signal.addEventListener("abort", () => this.#speaker.close());
  }

  play(tune: Tune): void {
    if (this.isOn) this.#speaker.play(tune);
  }

  #wake(): void {
    // Escape, or an event that a script made, is no gesture. Firefox can tell only from version 120.
    if (this.isOn && navigator.userActivation?.isActive !== false) this.#speaker.wake();
  }
}

/** The tune for the last move in `view`, or for the `result` that it has come to. */
export function tuneFor(view: View, result: Result | undefined, people: Person[] = []): Tune {
  if (!result && view.turn) return view.plies.at(-1)?.points ? "score" : "move";
  const winner = people.find((_, index) => index + 1 === result?.winner);
  // Where nobody is "you", people share the device, and the win is theirs to enjoy.
  const isShared = people.every(({ who }) => who !== "you");
  return winner?.who === (isShared ? "other" : "you") ? "win" : "end";
}
