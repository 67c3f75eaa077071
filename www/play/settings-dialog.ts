// Settings. Players change at once; another board waits for its button, so no game is discarded.

import { viewOf } from "#rust";
import type { Dialog, Stage } from "../mode";
import { button } from "../ui/dom";
import { checkbox, field, group, row, select } from "../ui/fields";
import { counted } from "../words";
import { boardFields } from "./board-fields";
import type { LocalGame } from "./local-game";
import { reviewActions } from "./local-scene";
import { playerFields } from "./player-fields";
import { type Game, nextGame, restarted } from "./table";

const SECONDS = [0.1, 0.5, 1, 3, 10];

export function settingsDialog(
  stage: Stage,
  home: LocalGame,
  typing: { isPinned: boolean },
): Dialog {
  const { kind, width, height } = viewOf(home.table.game.record);
  const board = { kind, width, height, isMatch: home.table.game.rounds !== undefined };
  const begin = (game: Game): void => {
    stage.goHome();
    home.replace(game);
  };
  const start = (): void => {
    const setting = `${board.kind} ${board.width}x${board.height}`;
    begin(nextGame(home.table.game, setting, board.isMatch && board.kind !== "dots"));
  };
  const mayDeal = !stage.settings.hide.includes("new");
  const restart = button("Restart", () => begin(restarted(home.table.game)));
  const review = reviewActions(stage, home).map(({ label, run }) => button(label, run));
  return {
    title: "Settings",
    body: [
      ...(mayDeal ? [boardFields(board)] : []),
      players(home),
      group("This game", row(restart, ...review)),
      checkbox("Always show the box for typing moves", typing.isPinned, (isPinned) => {
        typing.isPinned = isPinned;
      }),
    ],
    footer: [
      button("Keep playing", () => stage.close()),
      ...(mayDeal ? [button("Start new game", start, { class: "primary" })] : []),
    ],
  };
}

function players(home: LocalGame): HTMLElement {
  const { seats, time } = home.table;
  const times = [...new Set([...SECONDS, time])].sort((a, b) => a - b);
  const timeList = select(
    times.map((seconds) => [String(seconds), counted(seconds, "second")]),
    String(time),
    (seconds) => home.change({ time: Number(seconds) }),
  );
  return group(
    "Players",
    playerFields(seats, (chosen) => home.change({ seats: chosen })),
    field("Time for the solver and for hints", timeList),
  );
}
