// The buttons at the foot of the analysis board's panel.

import type { View } from "#rust";
import type { KeptGame } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { openTool } from "./open";
import { savePicture } from "./picture";
import { searchTool } from "./search";
import { setUpTool } from "./set-up";

/**
 * Makes a tool's button, afresh whenever the board changes. `view` is the position on the board,
 * which may lie in a variation of `game`. `stage.routes.review(other)` puts another game there.
 */
export type Tool = (stage: Stage, game: KeptGame, view: View) => Action;

/** In the order in which they are shown. */
export const TOOLS: Tool[] = [setUpTool, openTool, searchTool, savePicture];

/** The buttons that the `hide` setting leaves. */
export function toolButtons(stage: Stage, game: KeptGame, view: View): Action[] {
  const buttons = TOOLS.map((tool) => tool(stage, game, view));
  return buttons.filter(({ feature }) => !feature || !stage.settings.hide.includes(feature));
}
