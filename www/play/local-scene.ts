// What the screen says of a local game, and the buttons under it.

import { type View, viewOf } from "#rust";
import { HUMAN } from "../games/players";
import { narrate, thinking } from "../games/story";
import type { Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import type { Advice } from "./advice";
import type { LocalGame } from "./local-game";
import { matchReport, seating } from "./seating";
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
  const { seats, people } = seating(game.table);
  const waiting = isPaused ? text.play.paused() : thinking(view, people);
  const story = narrate(view, people, isComputersTurn ? waiting : undefined);
  const match = matchReport(game.table, view);
  const note = (seat: string): string => (seat === HUMAN ? "" : seat);
  return {
    board: {
      view,
      people,
      notes: [note(seats[0]), note(seats[1])],
      playable: view.turn !== null && !isComputersTurn,
      marks: { best: advice.best },
    },
    headline: match.headline ?? story.headline,
    status: advice.status ?? story.status,
    aside: paragraph(match.aside, advice.aside),
    actions: actions(stage, game, moment),
  };
}

function actions(stage: Stage, game: LocalGame, moment: Moment): Action[] {
  const { view, isPaused } = moment;
  const { table } = game;
  const isHalfTime = !view.turn && table.game.rounds?.length === 0;

  const undo: Action = {
    label: text.play.undo(),
    feature: "undo",
    disabled: !moment.canUndo,
    run: () => game.undo(),
  };
  const redo: Action = { label: text.play.redo(), feature: "undo", run: () => game.redo() };
  const hint: Action = {
    label: text.play.hint(),
    feature: "hints",
    disabled: moment.isComputersTurn,
    run: () => game.hint(),
  };
  const pause: Action = {
    id: "pause",
    label: isPaused ? text.play.resume() : text.play.pause(),
    run: () => game.togglePause(),
  };
  const step: Action = { label: text.play.step(), disabled: !isPaused, run: () => game.step() };
  const share: Action = {
    label: text.play.share(),
    feature: "share",
    run: () => stage.routes.share({ view, seats: table.seats, time: table.time }),
  };
  const online: Action = {
    label: text.play.online(),
    feature: "online",
    run: () => stage.routes.playOnline(view),
  };
  const again: Action = isHalfTime
    ? {
        label: text.play.secondRound(),
        primary: true,
        run: () => game.change({ game: nextRound(table.game) }),
      }
    : { label: text.play.sameBoard(), run: () => game.restart() };
  const deal: Action = {
    label: text.play.newGame(),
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
      label: text.play.review(),
      run: () => stage.routes.review(game, view, seating(table).people),
    },
  ];
}
