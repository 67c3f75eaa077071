// What can be done with a position that has been set up.

import { freshSeed, type View } from "#rust";
import { HUMAN, swapped } from "../../games/players";
import { gameAt, type KeptGame } from "../../library/kept-game";
import { computerOpponent } from "../../library/progress";
import type { Stage } from "../../stage/mode";
import type { Action } from "../../stage/scene";
import { text } from "../../text";
import type { Dialog } from "../../ui/dialogs";
import { button, h } from "../../ui/dom";
import { playerFields } from "../../widgets/player-fields";
import { puzzleDialog } from "./puzzle";

export function usesOf(stage: Stage, view: View): Action[] {
  const { routes } = stage;
  const words = text.setUp;
  return [
    {
      label: words.analyse(),
      feature: "review",
      primary: true,
      run: () => routes.study(added(stage, view, [HUMAN, HUMAN])),
    },
    { label: words.play(), run: () => stage.open(playDialog(stage, view)) },
    { label: words.online(), feature: "online", run: () => routes.playOnline(view, true) },
    { label: words.puzzle(), feature: "share", run: () => stage.open(puzzleDialog(stage, view)) },
  ];
}

/** At first the person has the next move, against the computer that they played last. */
function playDialog(stage: Stage, view: View): Dialog {
  const last = stage.mode.origin?.game;
  let seats = [HUMAN, (last && computerOpponent(last)) ?? "solver"];
  if (view.turn === 2) seats = swapped(seats);
  const choose = (seating: { seats: string[] }): void => {
    seats = seating.seats;
  };
  const start = (): void => stage.routes.openGame(added(stage, view, seats));
  return {
    title: text.setUp.playTitle(),
    body: [
      h("p", {}, text.setUp.nextMover({ player: view.turn ?? 1 })),
      playerFields({ seats }, choose),
    ],
    footer: [button(text.setUp.start(), start, { class: "primary" })],
  };
}

function added(stage: Stage, { record }: View, seats: string[]): KeptGame {
  const game = gameAt(record, { seats, time: stage.settings.time }, freshSeed());
  return { ...game, isAdded: true };
}
