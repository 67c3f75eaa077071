// What has been chosen for the next game.

import { type Kind, nextSeed } from "#rust";
import { GAMES } from "../../games";
import { HUMAN } from "../../games/players";
import { viewOf } from "../../host/views";
import {
  asMatch,
  boardSetting,
  deal,
  isQuickStart,
  type KeptGame,
  type Players,
} from "../../library/kept-game";

export interface Plan extends Players {
  kind: Kind;
  width: number;
  height: number;
  /** Each of these counts only in a game that has it. */
  isMatch: boolean;
  isQuickStart: boolean;
  seed: string;
}

/** The next game is like the `last`, until something else is chosen. */
export function planAfter(last: KeptGame): Plan {
  const view = viewOf(last.start);
  const { kind, width, height } = view;
  const { seats, names, time } = last;
  const isMatch = last.earlierRounds !== undefined;
  return {
    kind,
    width,
    height,
    seats,
    names,
    time,
    isMatch,
    isQuickStart: isQuickStart(view),
    seed: nextSeed(last.seed),
  };
}

export function gameFrom(plan: Plan): KeptGame {
  const { kind, seed } = plan;
  const game = deal(boardSetting(plan, seed), plan, seed);
  return plan.isMatch && GAMES[kind].needsFairMatch ? asMatch(game) : game;
}

/** The plan for a person against a level. Where moving first counts for much, that is a match. */
export function againstLevel(plan: Plan, seat: string): Plan {
  const name = plan.names?.[plan.seats.indexOf(HUMAN)] ?? "";
  return { ...plan, seats: [HUMAN, seat], names: [name, ""], isMatch: true };
}
