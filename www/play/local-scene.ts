// What the screen says of a local game, and the buttons under it.

import { type View, viewOf } from "#rust";
import { type Action, of, type Scene, type Stage } from "../mode";
import { onlineDialog } from "../online";
import { GameReview } from "../review/review";
import { shareDialog } from "../share/share-dialog";
import { narrate } from "../words";
import type { Advice } from "./advice";
import type { LocalGame } from "./local-game";
import { HUMAN, matchReport, seating } from "./seating";
import { nextGame, nextRound } from "./table";

interface Moment {
  view: View;
  advice: Advice;
  isComputersTurn: boolean;
  isPaused: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export function localScene(stage: Stage, game: LocalGame, moment: Moment): Scene {
  const { view, advice, isComputersTurn, isPaused } = moment;
  const { seats, names } = seating(game.table);
  const movesAgain = view.plies.at(-1)?.player === view.turn;
  const thinking = movesAgain ? "" : `${of(names, view.turn ?? 1)} is thinking…`;
  const waiting = isPaused ? "Paused." : thinking;
  const story = narrate(view, names, isComputersTurn ? waiting : undefined);
  const match = matchReport(game.table, view);
  const note = (seat: string): string => (seat === HUMAN ? "" : seat);
  return {
    view,
    names,
    notes: [note(seats[0]), note(seats[1])],
    playable: view.turn !== null && !isComputersTurn,
    headline: match.headline ?? story.headline,
    status: advice.status ?? story.status,
    aside: [match.aside, advice.aside].filter(Boolean).join(" "),
    actions: actions(stage, game, moment),
    marks: { best: advice.best },
  };
}

function actions(stage: Stage, game: LocalGame, moment: Moment): Action[] {
  const { view, isPaused } = moment;
  const { table } = game;
  const isHalfTime = !view.turn && table.game.rounds?.length === 0;

  const undo: Action = {
    label: "Undo",
    feature: "undo",
    disabled: !moment.canUndo,
    run: () => game.undo(),
  };
  const redo: Action = { label: "Redo", feature: "undo", run: () => game.redo() };
  const hint: Action = {
    label: "Hint",
    feature: "hints",
    disabled: moment.isComputersTurn,
    run: () => game.hint(),
  };
  const pause: Action = {
    id: "pause",
    label: isPaused ? "Resume" : "Pause",
    run: () => game.togglePause(),
  };
  const step: Action = { label: "Step", disabled: !isPaused, run: () => game.step() };
  const share: Action = {
    label: "Share",
    feature: "share",
    run: () => stage.open(shareDialog(stage, view, table)),
  };
  const online: Action = {
    label: "Play online",
    feature: "online",
    run: () => stage.open(onlineDialog(stage, view)),
  };
  const again: Action = isHalfTime
    ? {
        label: "Play round 2",
        primary: true,
        run: () => game.change({ game: nextRound(table.game) }),
      }
    : { label: "Same board", run: () => game.restart() };
  const deal: Action = {
    label: "New game",
    feature: "new",
    primary: !isHalfTime,
    run: () => game.replace(nextGame(table.game)),
  };

  const history = moment.canRedo ? [undo, redo] : [undo];
  if (!view.turn) return [...history, ...reviewActions(stage, game), share, again, deal];
  return [
    ...history,
    ...(table.seats.includes(HUMAN) ? [hint] : [pause, step]),
    share,
    online,
    deal,
  ];
}

/** Review, if there is a move to review. Before the end it would give hints away. */
export function reviewActions(stage: Stage, game: LocalGame): Action[] {
  const { table } = game;
  const view = viewOf(table.game.record);
  const { hide } = stage.settings;
  if (view.plies.length === 0 || hide.includes("review") || (view.turn && hide.includes("hints")))
    return [];
  return [
    {
      label: "Review",
      run: () => stage.enter(new GameReview(stage, game, view, seating(table).names)),
    },
  ];
}
