// What a player is told of the game that a link or a reload has opened.

import { deal, isPlayed, type KeptGame, restarted } from "../library/kept-game";
import { pliesIn, wholeLine } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { fixedStart, playersIn } from "../stage/settings";
import { text } from "../text";
import { reviewActions } from "./review-rule";

export function greet(stage: Stage, game: KeptGame, isResumed: boolean): void {
  const { settings, routes } = stage;
  const { view } = standingOf(game);
  const record = fixedStart(settings);
  const linked = record && deal(record, playersIn(settings), settings.seed ?? game.seed);
  const actions: Action[] = [];
  if (isResumed && isPlayed(game) && view.record !== record) {
    // Read when it is chosen, because Settings may have changed the game's players by then.
    const run = (): void => routes.openGame(restarted(stage.mode.game ?? game));
    actions.push({ label: text.play.startAgain(), run });
  }
  if (linked && linked.start !== game.start)
    actions.push({ label: text.play.openLink(), run: () => routes.openGame(linked) });

  if (actions.length > 0) stage.offer(text.play.resumed(), ...actions);
  // A finished game has the button already.
  else if (view.turn && pliesIn(wholeLine(game.moves)) > 0)
    for (const review of reviewActions(stage, game))
      stage.offer(text.play.atMove({ number: view.plies.length + 1 }), review);
}
