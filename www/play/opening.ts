// Which game an element opens with, and what it tells the player about that.

import { freshSeed, viewOf } from "#rust";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { LocalGame } from "./local-game";
import { reviewActions } from "./local-scene";
import type { SaveSlot } from "./saved";
import { deal, type Game, isUnderWay, startOfLink } from "./table";

/** Resumes the game in `slot`; or else seats the stage's players at `carried`, or at a new deal. */
export function openGame(stage: Stage, slot: SaveSlot | undefined, carried?: Game): LocalGame {
  const { game, p1, p2, seed, time } = stage.settings;
  const saved = slot?.table;
  if (saved && (isUnderWay(saved.game) || !carried)) return new LocalGame(stage, saved, slot);
  return new LocalGame(
    stage,
    { seats: [p1, p2], time, game: carried ?? deal(game, seed ?? freshSeed()) },
    slot,
  );
}

export function greet(stage: Stage, home: LocalGame, slot: SaveSlot | undefined): void {
  if (slot?.problem) {
    stage.warn(text.play.saved.unreadable({ cause: slot.problem }));
  }
  const { game } = home.table;
  const { turn, plies } = viewOf(game.record);
  const start = startOfLink(stage.settings) ?? { ...game, record: game.opening };
  // A finished game has the button already.
  const review = turn ? reviewActions(stage, home) : [];
  if (slot?.table && game.record !== start.record) {
    stage.offer(text.play.resumed(), {
      label: text.play.startAgain(),
      run: () => home.replace(start),
    });
  } else {
    stage.offer(text.play.atMove({ number: plies.length + 1 }), ...review);
  }
}
