// Setting up a position by hand. What is particular to a game is in its `editor`.
//   draft      the position so far, with undo, kept through a reload
//   panel      its size, its numbers, Undo and Clear
//   uses       what can be done with it; puzzle is the longest of them
//   set-up     the mode

import type { View } from "#rust";
import { GAMES } from "../../games";
import type { Stage } from "../../stage/mode";
import { bookmarkOf, Draft } from "./draft";
import { SetUp } from "./set-up";

/** Starts from the position in `view`. */
export function setUp(stage: Stage, view: View): void {
  const record = GAMES[view.kind].editor.from(view);
  stage.enter(new SetUp(stage, new Draft(stage, { record })));
}

/** Goes on with the set-up that a reload interrupted. Returns whether there was one. */
export function resumeSetUp(stage: Stage): boolean {
  const draft = bookmarkOf(stage).take((state) => new Draft(stage, state));
  if (draft) stage.enter(new SetUp(stage, draft));
  return draft !== undefined;
}
