// The buttons under a game in a room. Undo and hints are not among them.

import { of } from "../games/players";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { text } from "../text";
import type { OnlineGame } from "./online-game";
import { resignDialog } from "./room-dialogs";
import { rejoinCodeDialog } from "./seat-dialogs";

export function roomActions(stage: Stage, game: OnlineGame, isGone: boolean): Action[] {
  const labels = text.online.actions;
  const { access, state } = game;
  const { wish } = state;
  const { seat, turn, round, rematch } = state.room;
  const leave = { label: labels.leave(), run: () => stage.routes.localGame() };
  if (isGone) return [leave];

  const invite = {
    label: labels.invite(),
    primary: state.isWaitingForGuest,
    run: () => game.invite(),
  };
  const review: Action = {
    label: labels.review(),
    feature: "review",
    run: () => stage.routes.review(game.game),
  };
  const resign = {
    label: wish === "resign" ? labels.resigning() : labels.resign(),
    id: "resign",
    disabled: wish === "resign" || !turn,
    run: () => stage.open(resignDialog(stage, () => game.ask("resign", round))),
  };
  // The teacher decides who plays whom, and the class has its own way out.
  if (state.room.class) {
    if (seat) return [state.isOver ? review : resign];
    return state.isOver ? [review, leave] : [leave];
  }
  const first = turn ? invite : review;
  if (!seat) {
    const mayChoose = state.isWaitingForGuest && !access.onlyWatches;
    const label = mayChoose ? labels.chooseSeat() : labels.getSeatBack();
    return [first, { label, run: () => game.chooseSeat() }, leave];
  }
  const actions: Action[] = [
    first,
    { label: labels.rejoinCode(), run: () => stage.open(rejoinCodeDialog(access)) },
    leave,
  ];
  if (state.isWaitingForGuest) return actions;

  const hasAsked = wish === "rematch" || of(rematch, seat);
  const playAgain = {
    label: !hasAsked && rematch.includes(true) ? labels.acceptRematch() : labels.rematch(),
    id: "rematch",
    primary: true,
    disabled: hasAsked,
    run: () => game.ask("rematch", round),
  };
  return [...actions, turn ? resign : playAgain];
}
