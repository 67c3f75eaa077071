// Setting up MaxIt: the numbers are typed. A record can only say that a square is gone by a move
// that takes it, so squares are taken in turn and by the rules.

import type { View } from "#rust";
import { viewAfter, viewOf } from "../../host/views";
import { text } from "../../text";
import type { Editor } from "../editor";

const MARKER = "*";
const BLANK = "0";
/** Stands for a missing number, so that the rules name its place. */
const UNREADABLE = "?";

export const editor: Editor = {
  ...text.maxit.setUp,
  from: ({ record }) => record,

  tapped({ record, plies }, square) {
    const taken = plies.findIndex(({ move }) => move === square);
    return (taken < 0 ? viewAfter(record, square) : viewOf(record, taken)).record;
  },

  resized(view, width, height) {
    const before = rowsOf(view);
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => before[y]?.[x] ?? BLANK),
    );
    if (hasMarker(before) && !hasMarker(rows)) rows.at(-1)?.fill(MARKER, -1);
    return withMovesOf(view, board(rows));
  },

  cleared: (view) =>
    board(rowsOf(view).map((row) => row.map((cell) => (cell === MARKER ? cell : BLANK)))),

  typing: {
    label: text.maxit.typeNumbers,
    write: (view) =>
      rowsOf(view)
        .map((row) => row.map((cell) => cell.padStart(2)).join(" "))
        .join("\n"),
    read(view, typed) {
      const lines = typed.split(/[\n/]/).flatMap((line) => line.trim() || []);
      const rows = lines.map((line) =>
        line.split(/ *[,;\t] *|\s+/).map((cell) => cell || UNREADABLE),
      );
      return withMovesOf(view, board(rows));
    },
  },
};

function rowsOf({ spots, height }: View): string[][] {
  return Array.from({ length: height }, (_, row) =>
    spots.filter(({ y }) => y === row).map(({ value }) => String(value ?? MARKER)),
  );
}

function hasMarker(rows: string[][]): boolean {
  return rows.flat().includes(MARKER);
}

function board(rows: string[][]): string {
  return `${hasMarker(rows) ? "maxit-classic" : "maxit"} ${rows.join("/") || UNREADABLE}`;
}

/** `start`, with the moves of another board for as long as they are legal on it. */
function withMovesOf({ plies }: View, start: string): string {
  let view = viewOf(start);
  for (const { move } of plies) {
    if (!view.legalMoves.includes(move)) break;
    view = viewAfter(view.record, move);
  }
  return view.record;
}
