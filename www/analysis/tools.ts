// The buttons at the foot of the analysis board's panel.

import type { View } from "#rust";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { text } from "../text";
import { openPicture } from "./picture";
import { openSearch } from "./search";

/** `view` is the position on the board. */
export function toolButtons(stage: Stage, view: View): Action[] {
  const { routes, settings } = stage;
  const otherGames = [
    { label: text.setUp.open(), run: () => routes.setUp(view) },
    { label: text.open.open(), run: () => routes.chooseGameToOpen() },
  ];
  return [
    ...(settings.hide.includes("new") ? [] : otherGames),
    { label: text.search.open(), disabled: !view.turn, run: () => openSearch(stage, view) },
    { label: text.analysis.picture.title(), run: () => openPicture(stage, view) },
  ];
}
