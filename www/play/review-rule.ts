// When a game may be reviewed.

import type { KeptGame } from "../library/kept-game";
import { pliesIn, wholeLine } from "../library/move-tree";
import { isForTwo } from "../library/players";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import type { Settings } from "../stage/settings";
import { text } from "../text";

export function reviewActions(stage: Stage, game: KeptGame, label = text.play.review()): Action[] {
  return mayReview(stage.settings, game) ? [{ label, run: () => stage.routes.review(game) }] : [];
}

/** Before the end a review gives hints away, which a room never allows. A lesson or task has none. */
function mayReview({ hide }: Settings, game: KeptGame): boolean {
  if (pliesIn(wholeLine(game.moves)) === 0 || hide.includes("review") || game.lesson || game.task)
    return false;
  if (!isForTwo(game)) return false;
  return standingOf(game).result !== undefined || !(hide.includes("hints") || game.room);
}
