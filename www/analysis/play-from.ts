// Play from here: a new game from a position on the analysis board.

import { continuedFrom, gameAt, type KeptGame } from "../library/kept-game";
import { holds, pliesIn } from "../library/move-tree";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import { text } from "../text";

export function playFrom(stage: Stage, reviewed: KeptGame, record: string): void {
  const { routes, library, mode } = stage;
  const { seats, names } = standingOf(reviewed);
  // Tried moves only set the new game up, so that winning it beats no level and wins no match.
  routes.openGame(
    holds(reviewed.moves, record)
      ? continuedFrom(reviewed, record)
      : gameAt(record, { seats, names, time: reviewed.time }, reviewed.seed),
  );
  // A watcher's game is not kept, and a room that was left has its own way back.
  if (mode.origin?.runsBehind) return;
  stage.offer(text.analysis.playingOn({ number: pliesIn(record) + 1 }), {
    label: text.analysis.wholeGame(),
    run: () =>
      reviewed.room
        ? routes.review(reviewed)
        : routes.openGame(library.find(reviewed.id) ?? reviewed),
  });
}
