// The bar under every panel: how the round stands, and the buttons that start and end one.

import { type Kind, kinds, startGame } from "#rust";
import { FIRST_GAME, GAMES } from "../../games";
import { recall, remember } from "../../host/storage";
import { viewOf } from "../../host/views";
import { paragraph, text } from "../../text";
import { button, disabledIf, h, setAttributes, setText } from "../../ui/dom";
import { checkbox } from "../../ui/fields";
import { boardFields, type NextBoard, usualBoard } from "../../widgets/board-fields";
import type { Member, Round, TeachersClass } from "./api";
import { confirmFirst, openModal } from "./modal";
import { someOf } from "./name-list";
import type { Part } from "./parts";
import type { ClassSession } from "./session";

const BOARD_KEY = "teacher class board ";

export function roundBar(
  session: ClassSession,
  warn: (message: string) => void,
  onStart: () => void,
): Part<TeachersClass> {
  const words = text.teachClass.round;
  const [heading, progress] = [h("b"), h("span")];
  let leavesOut = false;
  const absentNames = h("span");
  const absent = h(
    "div",
    { class: "absent" },
    absentNames,
    checkbox(words.leaveOut(), leavesOut, (isChecked) => {
      leavesOut = isChecked;
      if (session.view) setText(absentNames, absence(session.view, leavesOut));
    }),
  );
  const isBusy = (): boolean => session.isSending("rounds", "end");

  const start = (board: NextBoard): void => {
    const { view } = session;
    if (!view || isBusy()) return;
    if (view.members.length < 2) {
      warn(text.teachClass.refusals.too_few());
      return;
    }
    const round = view.round + 1;
    const without = leavesOut ? away(view).map(({ id }) => id) : [];
    const send = (): void => {
      remember(BOARD_KEY + GAMES[board.kind].tab, settingOf(board));
      labelStarters();
      session.report(
        session.send("rounds", { round, game: settingOf(board), without }).then(onStart),
      );
    };
    sendOrAsk(
      view,
      words.startQuestion({ round }),
      words.startAnyway(),
      send,
      absence(view, leavesOut),
    );
  };
  const end = (): void => {
    const { view } = session;
    if (!view?.playing || isBusy()) return;
    const send = (): void => session.report(session.send("end", { round: view.round }));
    sendOrAsk(view, words.endQuestion(view), words.endAnyway(), send);
  };
  const chooseBoard = (): void => {
    const board = session.view?.game ? boardOf(session.view.game) : lastBoard(FIRST_GAME);
    const accept = (): void => {
      dialog.close();
      start(board);
    };
    const dialog = openModal(
      words.otherTitle(),
      [boardFields(board, words.game())],
      [button(words.startChosen(), accept, { class: "primary" })],
    );
  };

  // A variant has no button of its own, but takes its game's once it has been played.
  const tabs = [...new Set(kinds().map(({ kind }) => GAMES[kind].tab))];
  const starters = tabs.map(
    (tab) => [tab, button("", () => start(lastBoard(tab)), { class: "primary" })] as const,
  );
  const labelStarters = (): void => {
    for (const [tab, starter] of starters) setText(starter, words.start(inWords(lastBoard(tab))));
  };
  labelStarters();
  const ender = button(words.end(), end);

  return {
    element: h(
      "div",
      { class: "round-bar" },
      h("p", { role: "status" }, heading, " ", progress),
      ...starters.map(([, starter]) => starter),
      button(words.other(), chooseBoard),
      ender,
      absent,
    ),
    show(view) {
      setText(heading, view.game ? roundTitle(view) : words.none());
      setText(progress, progressOf(view));
      // While games go on, the wall says who is away, and starting a round asks first.
      absent.hidden = unfinished(view) > 0 || away(view).length === 0;
      setText(absentNames, absence(view, leavesOut));
      for (const [, starter] of starters)
        setAttributes(starter, disabledIf(isBusy() || view.members.length < 2));
      setAttributes(ender, disabledIf(isBusy() || !view.playing));
    },
  };
}

function roundTitle({ round, game }: Round): string {
  return game ? text.teachClass.round.title({ round, ...inWords(boardOf(game)) }) : "";
}

function progressOf(view: TeachersClass): string {
  const words = text.teachClass.round;
  if (view.round === 0) return view.members.length < 2 ? words.needsTwo() : words.ready();
  const boards = view.pairings.length;
  const finished = boards - unfinished(view);
  return finished < boards ? words.progress({ finished, boards }) : words.over();
}

function away({ members }: TeachersClass): Member[] {
  return members.filter(({ present }) => !present);
}

/** A pupil who is away may only have a sleeping screen, so it is the teacher who leaves them out. */
function absence(view: TeachersClass, leavesOut: boolean): string {
  const { absent, leftOut } = text.teachClass.round;
  const names = away(view).map(({ name }) => name);
  return names.length > 0 ? (leavesOut ? leftOut : absent)(someOf(names)) : "";
}

/** One click is enough, unless it would cut games short. */
function sendOrAsk(round: Round, question: string, yes: string, send: () => void, note = ""): void {
  const count = unfinished(round);
  if (count === 0) send();
  else
    confirmFirst(question, paragraph(text.teachClass.round.unfinished({ count }), note), yes, send);
}

function unfinished({ pairings }: Round): number {
  return pairings.filter(({ result }) => !result).length;
}

function lastBoard(tab: Kind): NextBoard {
  try {
    return boardOf(recall(BOARD_KEY + tab) ?? tab);
  } catch {
    return usualBoard(tab);
  }
}

function boardOf(setting: string): NextBoard {
  const { kind, width, height } = viewOf(startGame(setting, "0"));
  return { kind, width, height };
}

function settingOf({ kind, width, height }: NextBoard): string {
  return `${kind} ${width}x${height}`;
}

function inWords({ kind, width, height }: NextBoard) {
  return { game: GAMES[kind].title(), width, height };
}
