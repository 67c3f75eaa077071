// The buttons under a game in a room. Undo and hints are not among them.

import { viewOf } from "#rust";
import { type Action, of, type Pair, type Stage } from "../mode";
import { GameReview } from "../review/review";
import type { OnlineGame } from "./online-game";
import { rejoinCodeDialog, resignDialog } from "./room-dialogs";

export function roomActions(
  stage: Stage,
  game: OnlineGame,
  names: Pair<string>,
  isGone: boolean,
): Action[] {
  const { ticket, state, wish } = game;
  const { record, seat, turn, round, rematch } = state.room;
  const leave = { label: "Leave", run: () => stage.goHome() };
  if (isGone) return [leave];

  const invite = { label: "Invite", primary: state.isWaitingForGuest, run: () => game.invite() };
  const review: Action = {
    label: "Review",
    feature: "review",
    run: () => stage.enter(new GameReview(stage, game, viewOf(record), names)),
  };
  const first = turn ? invite : review;
  if (!seat) return [first, { label: "Get my seat back", run: () => game.rejoin() }, leave];
  const actions: Action[] = [
    first,
    { label: "Rejoin code", run: () => stage.open(rejoinCodeDialog(ticket)) },
    leave,
  ];
  if (state.isWaitingForGuest) return actions;

  const resign = {
    label: wish === "resign" ? "Resigning…" : "Resign",
    id: "resign",
    disabled: wish === "resign",
    run: () => stage.open(resignDialog(stage, () => game.ask("resign", round))),
  };
  const hasAsked = wish === "rematch" || of(rematch, seat);
  const playAgain = {
    label: !hasAsked && rematch.includes(true) ? "Accept rematch" : "Rematch",
    id: "rematch",
    primary: true,
    disabled: hasAsked,
    run: () => game.ask("rematch", round),
  };
  return [...actions, turn ? resign : playAgain];
}
