// The choice of a game and its size.

import { type Kind, kinds } from "#rust";
import { GAMES } from "../games";
import { text } from "../text";
import { h } from "../ui/dom";
import { checkbox, field, group, radios, row, select } from "../ui/fields";

export interface NextBoard {
  kind: Kind;
  width: number;
  height: number;
  /** Left out where no fair match is on offer. */
  isMatch?: boolean;
}

/** Fields that write into `board`. */
export function boardFields(board: NextBoard, legend: string): HTMLElement {
  const details = h("div", { class: "column" });
  const showDetails = (): void => {
    const game = GAMES[board.kind];
    const longest = kinds().find(({ kind }) => kind === board.kind)?.longest ?? 1;
    const side = (label: string, key: "width" | "height"): HTMLElement => {
      const choices = Array.from({ length: longest }, (_, index): [string, string] => [
        String(index + 1),
        game.sentences.side(index + 1),
      ]);
      return field(
        label,
        select(choices, String(board[key]), (value) => {
          board[key] = Number(value);
        }),
      );
    };
    const match = checkbox(text.widgets.board.fairMatch(), board.isMatch === true, (isMatch) => {
      board.isMatch = isMatch;
    });
    details.replaceChildren(
      row(side(text.widgets.board.width(), "width"), side(text.widgets.board.height(), "height")),
      game.needsFairMatch && board.isMatch !== undefined ? match : "",
    );
  };
  const choose = (chosen: Kind): void => {
    const { width, height } = kinds().find(({ kind }) => kind === chosen) ?? board;
    Object.assign(board, { kind: chosen, width, height });
    showDetails();
  };
  showDetails();
  return group(
    legend,
    radios(
      kinds().map(({ kind }) => [kind, GAMES[kind].title()]),
      board.kind,
      choose,
    ),
    details,
  );
}
