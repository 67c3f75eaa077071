// What is said of a game of MaxIt.

import { text } from "../../text";
import type { Sentences, ViewOf } from "../game";

export const sentences: Sentences<ViewOf<"maxit">> = {
  place,

  move(_, { move, points }, mover, withPlace) {
    const message = withPlace ? text.maxit.tookAt : text.maxit.took;
    return message({ ...mover, points, place: place(move) });
  },

  prompt({ details: { reach } }, mover) {
    const { row, column } = reach;
    const { prompt } = text.maxit;
    if (row && column) return prompt.rowOrColumn({ ...mover, row, column });
    if (row) return prompt.row({ ...mover, row });
    return column ? prompt.column({ ...mover, column }) : prompt.anywhere(mover);
  },

  whyItEnded({ spots, details: { reach } }) {
    const left = spots.filter((spot) => spot.value !== null && !spot.owner).length;
    const { row, column } = reach;
    const { ended } = text.maxit;
    if (left === 0) return ended.allTaken();
    if (row && column) return ended.rowAndColumn({ row, column, left });
    return row ? ended.row({ row, left }) : ended.column({ column: column ?? 0, left });
  },

  choices: ({ spots, legalMoves }) =>
    spots
      .filter(({ name }) => legalMoves.includes(name))
      .map(({ name, value }) => text.maxit.choice({ value: value ?? 0, place: place(name) })),
  moveExample: text.maxit.moveExample,
  side: (squares) => text.maxit.side({ squares }),
  newBoard: text.maxit.newBoard,
};

function place(square: string): string {
  const [row = 0, column = 0] = square.split(",").map(Number);
  return text.maxit.place({ row, column });
}
