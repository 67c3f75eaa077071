// What is shared of a game, as the settings that open it for someone else.

import { isQuickStart, type KeptGame } from "../library/kept-game";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import { type Feature, fixedStart, OWN_PUZZLE, settingsFor } from "../stage/settings";
import { text } from "../text";
import { h } from "../ui/dom";

export type Subject = "position" | "game" | "puzzle";

export interface Choices {
  subject: Subject;
  seats: string[];
  names: string[];
  hidden: Set<Feature>;
}

/** The game as it is on screen, or just its kind and size if nothing has happened in it. */
export function firstChoices({ settings }: Stage, game: KeptGame): Choices {
  const { view, seats, names } = standingOf(game);
  const isSetBoard = fixedStart(settings) === view.record || isQuickStart(view);
  const subject = view.plies.length > 0 || isSetBoard ? "position" : "game";
  return { subject, seats, names, hidden: new Set(settings.hide) };
}

export function settingsOf(
  game: KeptGame,
  { subject, seats, names, hidden }: Choices,
): Record<string, string> {
  const { view } = standingOf(game);
  return {
    game: subject === "game" ? `${view.kind} ${view.width}x${view.height}` : view.record,
    ...(subject === "puzzle" ? { lesson: OWN_PUZZLE } : settingsFor(seats, names)),
    ...(game.time !== 1 && { time: String(game.time) }),
    ...(hidden.size > 0 && { hide: [...hidden].join(",") }),
  };
}

/** Settings can't hold a match, and whoever shares one is told so. */
export function matchRemark({ earlierRounds }: KeptGame): HTMLElement[] {
  return earlierRounds ? [h("p", { class: "notice" }, text.share.notTheMatch())] : [];
}
