// Settings. Nothing chosen here touches the game on screen until a button says so.

import { nextSeed, viewOf } from "#rust";
import { GAMES } from "../games";
import { asMatch, deal, type KeptGame, type Players } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button } from "../ui/dom";
import { field, group, row, select } from "../ui/fields";
import { boardFields } from "../widgets/board-fields";
import { playerFields } from "../widgets/player-fields";
import { LocalGame } from "./local-game";
import { reviewActions } from "./local-scene";
import { myGamesDialog } from "./my-games-dialog";
import { preferenceFields } from "./preference-fields";

const SECONDS = [0.1, 0.5, 1, 3, 10];

/** `last` is the last game played on this device, which the next is like unless it is changed. */
export function settingsDialog(stage: Stage, last: KeptGame): Dialog {
  const words = text.play.settings;
  const local = stage.mode instanceof LocalGame ? stage.mode : undefined;
  const { kind, width, height } = viewOf(last.start);
  const board = { kind, width, height, isMatch: last.earlierRounds !== undefined };
  const players: Players = { seats: last.seats, names: last.names, time: last.time };
  const start = (): void => {
    const game = deal(`${board.kind} ${board.width}x${board.height}`, players, nextSeed(last.seed));
    stage.routes.openGame(board.isMatch && GAMES[board.kind].needsFairMatch ? asMatch(game) : game);
  };
  const mayDeal = !stage.settings.hide.includes("new");
  return {
    title: text.screen.menu.settings(),
    body: [
      ...(mayDeal ? [boardFields(board, words.nextGame())] : []),
      playersGroup(players, (time) => local?.change({ time })),
      ...(local ? [thisGame(stage, local, players)] : []),
      preferenceFields(stage),
    ],
    footer: [
      button(text.play.myGames.title(), () => stage.open(myGamesDialog(stage)), { class: "apart" }),
      button(words.keepPlaying(), () => stage.close()),
      ...(mayDeal ? [button(words.start(), start, { class: "primary" })] : []),
    ],
  };
}

/** Fields that write into `players`. */
function playersGroup(players: Players, onTime: (time: number) => void): HTMLElement {
  const words = text.play.settings;
  const times = [...new Set([...SECONDS, players.time])].sort((a, b) => a - b);
  const timeList = select(
    times.map((seconds) => [String(seconds), words.seconds({ seconds })]),
    String(players.time),
    (seconds) => {
      players.time = Number(seconds);
      onTime(players.time);
    },
  );
  const seatLists = playerFields(players.seats, (seats) => {
    players.seats = seats;
  });
  return group(words.players(), seatLists, field(words.time(), timeList));
}

function thisGame(stage: Stage, local: LocalGame, players: Players): HTMLElement {
  const words = text.play.settings;
  const changePlayers = (): void => {
    stage.close();
    local.change({ ...players, isPaused: false });
  };
  const review = reviewActions(stage, local.game).map(({ label }) =>
    // The computer may have moved since the dialog opened.
    button(label, () => stage.routes.review(local.game)),
  );
  return group(
    words.thisGame(),
    row(
      button(words.usePlayers(), changePlayers),
      button(words.restart(), () => local.restart()),
      ...review,
    ),
  );
}
