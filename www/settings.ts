// The settings, which are both the element's attributes and a link's parameters.

import { readGame, readSeat, readSeed } from "#rust";
import { reason } from "./host/rust";

export const SETTING_NAMES: SettingName[] = [
  "game",
  "p1",
  "p2",
  "seed",
  "time",
  "hide",
  "theme",
  "server",
  "room",
  "lesson",
];

/** What the `hide` setting can take off the screen. */
export const FEATURES = [
  "settings",
  "new",
  "undo",
  "hints",
  "review",
  "lessons",
  "share",
  "online",
] as const;
export type Feature = (typeof FEATURES)[number];

/** The `lesson` that makes a puzzle of the `game` setting. */
export const OWN_PUZZLE = "custom";

const THEMES = ["light", "dark", "auto"] as const;
const LONGEST_TIME = 3600;

export interface Settings {
  game: string;
  p1: string;
  p2: string;
  seed: string | null;
  time: number;
  hide: Feature[];
  theme: (typeof THEMES)[number];
  server: string | null;
  room: string | null;
  lesson: string | null;
}

export type SettingName = keyof Settings;

/** The message for each setting that is bad. */
export type Problems = Map<SettingName, string>;

/** Reads each setting. A bad one takes its default and adds a message to `problems`. */
export function readSettings(element: Element): { settings: Settings; problems: Problems } {
  const problems: Problems = new Map();
  const read = <T>(name: SettingName, reader: (text: string) => T, fallback: T): T => {
    const text = element.getAttribute(name)?.trim();
    try {
      return text ? reader(text) : fallback;
    } catch (error) {
      problems.set(name, `The “${name}” setting can’t be used: ${reason(error)}.`);
      return fallback;
    }
  };
  const settings: Settings = {
    game: read("game", readGame, readGame("maxit")),
    p1: read("p1", readSeat, "human"),
    p2: read("p2", readSeat, "random"),
    seed: read("seed", readSeed, null),
    time: read("time", readTime, 1),
    hide: read("hide", (text) => (text.match(/[^\s,]+/g) ?? []).map(oneOf(FEATURES)), []),
    theme: read("theme", oneOf(THEMES), "auto"),
    server: read("server", readServer, null),
    room: read("room", String, null),
    lesson: read("lesson", String, null),
  };
  return { settings, problems };
}

/** Reads seconds to think, or throws. */
export function readTime(text: string): number {
  const seconds = Number(text.replace(",", "."));
  if (seconds > 0 && seconds <= LONGEST_TIME) return seconds;
  throw new Error(`${quoted(text)} is not a number of seconds above 0 and up to ${LONGEST_TIME}`);
}

/** Reads a server's address, or throws. */
export function readServer(text: string): string {
  if (/^https?:\/\/[^\s/?#]+[^\s?#]*$/i.test(text)) return text.replace(/\/+$/, "");
  throw new Error(`${quoted(text)} is not an address that starts with https:// or http://`);
}

function oneOf<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice) return choice;
    throw new Error(`${quoted(text)} is not one of ${choices.join(", ")}`);
  };
}

/** Someone's text for a message, cut short. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
