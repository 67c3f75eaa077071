// The two ways to the search: its button on the analysis board, and the `search` setting.

import { type View, viewOf } from "#rust";
import type { Stage } from "../../stage/mode";
import type { Action } from "../../stage/scene";
import { FIRST_DEPTH } from "../../stage/search-setting";
import { fixedStart } from "../../stage/settings";
import { text } from "../../text";
import { SearchDialog } from "./search-dialog";

export function searchTool(stage: Stage, _game: unknown, view: View): Action {
  const search = { depth: FIRST_DEPTH, pruning: true, ordering: false, step: 0 };
  return {
    label: text.search.open(),
    disabled: !view.turn,
    run: () => stage.open(new SearchDialog(stage, view, search)),
  };
}

/** A link means its own position, wherever the analysis board was left. */
export function openLinkedSearch(stage: Stage): void {
  const { search } = stage.settings;
  if (!search) return;
  const record = fixedStart(stage.settings);
  const view = record ? viewOf(record) : stage.mode.scene().board?.view;
  if (view?.turn) stage.open(new SearchDialog(stage, view, search));
  else stage.warn(text.search.gameOver());
}
