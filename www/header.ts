// The buttons along the top, which are the same in every mode.

import { type Kind, kinds } from "#rust";
import { FIRST_GAME, GAMES } from "./games";
import { lessonsDialog } from "./lessons/lessons-dialog";
import type { LocalGame } from "./play/local-game";
import { settingsDialog } from "./play/settings-dialog";
import { switchedTo } from "./play/table";
import type { MoveEntry } from "./screen/move-entry";
import type { Header } from "./screen/screen";
import type { Stage } from "./stage/mode";
import type { Action } from "./stage/scene";
import { text } from "./text";
import { rulesDialog } from "./widgets/rules-dialog";

/** `shown` is the game on the board, which in a lesson or a room is not `home`'s. */
export function header(
  stage: Stage,
  shown: Kind | undefined,
  home: LocalGame,
  entry: MoveEntry,
): Header {
  const tab = (kind: Kind): Action => ({
    label: GAMES[kind].title(),
    feature: "settings",
    primary: shown !== undefined && GAMES[shown].tab === kind,
    run: () => {
      stage.routes.localGame();
      home.change(switchedTo(home.table, kind));
    },
  });
  return {
    tabs: [...new Set(kinds().map(({ kind }) => GAMES[kind].tab))].map(tab),
    menu: [
      {
        label: text.screen.menu.lessons(),
        feature: "lessons",
        run: () => stage.open(lessonsDialog(stage)),
      },
      { label: text.screen.menu.rules(), run: () => stage.open(rulesDialog(shown ?? FIRST_GAME)) },
      {
        label: text.screen.menu.settings(),
        feature: "settings",
        run: () => stage.open(settingsDialog(stage, home, entry)),
      },
    ],
  };
}
