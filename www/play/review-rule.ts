// When a game may be reviewed.

import type { KeptGame } from "../library/kept-game";
import { pliesIn, wholeLine } from "../library/move-tree";
import { isForTwo } from "../library/players";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import type { Settings } from "../stage/settings";
import { text } from "../text";

export function reviewActions(stage: Stage, game: KeptGame, label = labelFor(game)): Action[] {
  return mayReview(stage.settings, game) ? [{ label, run: () => stage.routes.review(game) }] : [];
}

function labelFor({ moves }: KeptGame): string {
  return pliesIn(wholeLine(moves)) > 0 ? text.play.review() : text.play.analyse();
}

/** Before the end a review gives hints away, which a room never allows. A lesson or task has none. */
function mayReview({ hide }: Settings, game: KeptGame): boolean {
  if (hide.includes("review") || game.lesson || game.task || !isForTwo(game)) return false;
  return standingOf(game).result !== undefined || !(hide.includes("hints") || game.room);
}
