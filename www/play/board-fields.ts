// The choice of a game and its size.

import { type Kind, kinds } from "#rust";
import { h } from "../ui/dom";
import { checkbox, field, group, radios, row, select } from "../ui/fields";
import { counted, GAME_TITLES } from "../words";

export interface NextBoard {
  kind: Kind;
  width: number;
  height: number;
  /** Left out where no fair match is on offer. */
  isMatch?: boolean;
}

/** Fields that write into `board`. */
export function boardFields(board: NextBoard, legend = "The next game"): HTMLElement {
  const details = h("div", { class: "column" });
  const showDetails = (): void => {
    const isDots = board.kind === "dots";
    const longest = kinds().find(({ kind }) => kind === board.kind)?.longest ?? 1;
    const side = (label: string, key: "width" | "height"): HTMLElement => {
      const choices = Array.from({ length: longest }, (_, index): [string, string] => [
        String(index + 1),
        isDots
          ? `${counted(index + 1, "box", "boxes")} (${index + 2} dots)`
          : counted(index + 1, "square"),
      ]);
      return field(
        label,
        select(choices, String(board[key]), (value) => {
          board[key] = Number(value);
        }),
      );
    };
    const match = checkbox(
      "Fair match: two rounds on one board, seats swapped",
      board.isMatch === true,
      (isMatch) => {
        board.isMatch = isMatch;
      },
    );
    details.replaceChildren(
      row(side("Width", "width"), side("Height", "height")),
      isDots || board.isMatch === undefined ? "" : match,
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
      kinds().map(({ kind }) => [kind, GAME_TITLES[kind]]),
      board.kind,
      choose,
    ),
    details,
  );
}
