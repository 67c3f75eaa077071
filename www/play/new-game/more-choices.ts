// One step further in from New game: any size, names, more players, and the algorithms by name.

import { viewOf } from "../../host/views";
import { mostPlayers } from "../../library/players";
import type { Stage } from "../../stage/mode";
import { text } from "../../text";
import type { Dialog } from "../../ui/dialogs";
import { button, h } from "../../ui/dom";
import { group, row } from "../../ui/fields";
import { boardFields } from "../../widgets/board-fields";
import { playerFields } from "../../widgets/player-fields";
import { gameFrom, type Plan } from "./plan";

/** Its fields write into `plan`. */
export function moreChoicesDialog(stage: Stage, plan: Plan, goBack: () => void): Dialog {
  const words = text.newGame;
  const players = h("div");
  const showPlayers = (): void =>
    players.replaceChildren(
      playerFields(plan, (chosen) => Object.assign(plan, chosen), {
        most: mostPlayers(plan.kind),
        fewest: 2,
        hasNames: true,
      }),
    );
  showPlayers();
  return {
    title: words.moreTitle(),
    body: [
      boardFields(plan, words.board(), showPlayers),
      group(words.players(), players),
      row(button(text.setUp.open(), () => stage.routes.setUp(viewOf(gameFrom(plan).start)))),
    ],
    footer: [
      button(words.back(), goBack, { class: "apart" }),
      button(words.start(), () => stage.routes.openGame(gameFrom(plan)), { class: "primary" }),
    ],
  };
}
