// The ways to the search: its button on the analysis board, the `search` setting, and a reload.

import type { View } from "#rust";
import { viewOf } from "../../host/views";
import type { Stage } from "../../stage/mode";
import { readSearch } from "../../stage/search-setting";
import { fixedStart } from "../../stage/settings";
import { text } from "../../text";
import { bookmarkOf, SearchDialog } from "./search-dialog";

export function openSearch(stage: Stage, view: View): void {
  stage.open(new SearchDialog(stage, view, readSearch("pruning")));
}

/** Opens the search that a reload interrupted, or else that of the settings, if there is either. */
export function reopenSearch(stage: Stage): void {
  const { settings, mode } = stage;
  // A link means its own position, wherever the analysis board was left.
  const linked = fixedStart(settings);
  const { view, search } = bookmarkOf(stage).take(({ game, search }) => ({
    view: viewOf(game),
    search: readSearch(search),
  })) ?? { view: linked ? viewOf(linked) : mode.scene().board?.view, search: settings.search };
  if (!search) return;
  if (view?.turn) stage.open(new SearchDialog(stage, view, search, true));
  else stage.warn(text.search.gameOver());
}
