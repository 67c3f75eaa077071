// The choice of a game and its size.

import { type Kind, type KindSizes, kinds, startGame } from "#rust";
import { GAMES } from "../games";
import { viewOf } from "../host/views";
import { text } from "../text";
import { h } from "../ui/dom";
import { checkbox, field, group, radios, row, select } from "../ui/fields";

export interface NextBoard {
  kind: Kind;
  width: number;
  height: number;
  /** Each is left out where it is not on offer. */
  isMatch?: boolean;
  isQuickStart?: boolean;
}

/** A game at its usual size. */
export function usualBoard(kind: Kind): NextBoard {
  const { width = 1, height = 1 } = sizesOf(kind) ?? {};
  return { kind, width, height };
}

/** Every width or height that a game's board can have. */
export function sideLengths(kind: Kind): number[] {
  return Array.from({ length: sizesOf(kind)?.longest ?? 1 }, (_, index) => index + 1);
}

/** Fields that write into `board`. */
export function boardFields(
  board: NextBoard,
  legend: string,
  onKind = (): void => {},
): HTMLElement {
  const words = text.widgets.board;
  const details = h("div", { class: "column" });
  const option = (key: "isMatch" | "isQuickStart", label: string): HTMLElement | string =>
    board[key] === undefined
      ? ""
      : checkbox(label, board[key], (isOn) => {
          board[key] = isOn;
        });
  const showDetails = (): void =>
    details.replaceChildren(
      row(sideField(board, "width", words.width()), sideField(board, "height", words.height())),
      GAMES[board.kind].needsFairMatch ? option("isMatch", words.fairMatch()) : "",
      sizesOf(board.kind)?.hasQuickStart ? option("isQuickStart", words.quickStart()) : "",
    );
  const choose = (kind: Kind): void => {
    Object.assign(board, usualBoard(kind));
    showDetails();
    onKind();
  };
  showDetails();
  const games = kinds().map(({ kind }): [Kind, string] => [kind, GAMES[kind].title()]);
  return group(legend, radios(games, board.kind, choose), details);
}

function sideField(board: NextBoard, side: "width" | "height", label: string): HTMLElement {
  const { kind } = board;
  // On the narrowest board of some games, the first player has no move.
  const hasMove = (length: number): boolean => {
    const size = usualBoard(kind);
    size[side] = length;
    return viewOf(startGame(`${kind} ${size.width}x${size.height}`, "0")).turn !== null;
  };
  const lengths = sideLengths(kind);
  const offered = lengths.slice(lengths.findIndex(hasMove));
  if (!offered.includes(board[side])) board[side] = offered[0] ?? 1;
  const choices = offered.map((length): [string, string] => [
    String(length),
    GAMES[kind].sentences.side(length),
  ]);
  const list = select(choices, String(board[side]), (value) => {
    board[side] = Number(value);
  });
  return field(label, list);
}

function sizesOf(kind: Kind): KindSizes | undefined {
  return kinds().find((sizes) => sizes.kind === kind);
}
