// Everything on the screen at one moment. A mode describes a scene and the screen draws it, so
// neither knows the other's insides.

import type { View } from "#rust";
import type { Marks } from "../games/drawer";
import type { Person } from "../games/players";
import type { Result } from "../games/story";
import type { Button } from "../ui/action-bar";
import type { Feature } from "./settings";

export interface Scene {
  /** Missing while there is no game to show, as before a room has opened. */
  board?: BoardScene | undefined;
  /** A large line above the status, for the end of a game. */
  headline?: string | undefined;
  /** What just happened, and what to do next. */
  status: string;
  /** Whether the status is bad news. */
  isTrouble?: boolean | undefined;
  /** Small print under the status. */
  aside?: string | undefined;
  /** Advice for a new player, shown in the status's place. */
  tip?: string | undefined;
  /** What the end of a game leads to, under its headline. */
  nextSteps?: Action[] | undefined;
  actions: Action[];
  /** Goes beside or below the board. Keep it the same element, and focus stays inside it. */
  panel?: HTMLElement | undefined;
  /** Like the panel, but after the actions, because it is long. */
  appendix?: HTMLElement | undefined;
}

/** A position and its players. */
export interface BoardScene {
  view: View;
  people: Person[];
  /** Who has won, once that is settled. */
  result?: Result | undefined;
  /** A few words under each name. */
  notes?: string[];
  /** Whether the person may move now. */
  playable: boolean;
  /** Whether play has yet to begin, so that it is nobody's turn. */
  isWaiting?: boolean | undefined;
  marks?: Marks | undefined;
}

export interface Action extends Button {
  /** The word of the `hide` setting that removes it. */
  feature?: Feature;
}
