// Settings. Players change at once; another board waits for its button, so no game is discarded.

import { viewOf } from "#rust";
import { GAMES } from "../games";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button } from "../ui/dom";
import { checkbox, field, group, row, select } from "../ui/fields";
import { boardFields } from "../widgets/board-fields";
import { playerFields } from "../widgets/player-fields";
import type { LocalGame } from "./local-game";
import { reviewActions } from "./local-scene";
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
    stage.routes.localGame();
    home.replace(game);
  };
  const start = (): void => {
    const setting = `${board.kind} ${board.width}x${board.height}`;
    begin(nextGame(home.table.game, setting, board.isMatch && GAMES[board.kind].needsFairMatch));
  };
  const mayDeal = !stage.settings.hide.includes("new");
  const restart = button(text.play.settings.restart(), () => begin(restarted(home.table.game)));
  const review = reviewActions(stage, home).map(({ label, run }) => button(label, run));
  return {
    title: text.screen.menu.settings(),
    body: [
      ...(mayDeal ? [boardFields(board, text.play.settings.nextGame())] : []),
      players(home),
      group(text.play.settings.thisGame(), row(restart, ...review)),
      checkbox(text.play.settings.pinTyping(), typing.isPinned, (isPinned) => {
        typing.isPinned = isPinned;
      }),
    ],
    footer: [
      button(text.play.settings.keepPlaying(), () => stage.close()),
      ...(mayDeal ? [button(text.play.settings.start(), start, { class: "primary" })] : []),
    ],
  };
}

function players(home: LocalGame): HTMLElement {
  const { seats, time } = home.table;
  const times = [...new Set([...SECONDS, time])].sort((a, b) => a - b);
  const timeList = select(
    times.map((seconds) => [String(seconds), text.play.settings.seconds({ seconds })]),
    String(time),
    (seconds) => home.change({ time: Number(seconds) }),
  );
  return group(
    text.play.settings.players(),
    playerFields(seats, (chosen) => home.change({ seats: chosen })),
    field(text.play.settings.time(), timeList),
  );
}
