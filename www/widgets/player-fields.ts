// The choice of who plays each side.

import { levels } from "#rust";
import { HUMAN, type Pair } from "../games/players";
import { text } from "../text";
import { h, setText } from "../ui/dom";
import { field, row, select } from "../ui/fields";

/** A list for each seat, side by side. `onChange` gets both seats. */
export function playerFields(
  seats: Pair<string>,
  onChange: (seats: Pair<string>) => void,
): HTMLElement {
  let [first, second] = seats;
  return row(
    playerField(text.story.player({ tag: "1" }), first, (seat) => {
      first = seat;
      onChange([first, second]);
    }),
    playerField(text.story.player({ tag: "2" }), second, (seat) => {
      second = seat;
      onChange([first, second]);
    }),
  );
}

/** A list of a person and the computer's levels, with the chosen one explained below it. */
function playerField(label: string, seat: string, onChange: (seat: string) => void): HTMLElement {
  const explanation = h("p", { class: "small" });
  const explain = (name: string): void => {
    const level = levels().find((candidate) => candidate === name);
    setText(explanation, level ? text.widgets.levels[level]() : "");
  };
  const choices = levels().map((level): [string, string] => [
    level,
    text.widgets.players.computer({ level }),
  ]);
  const list = select([[HUMAN, text.widgets.players.person()], ...choices], seat, (name) => {
    explain(name);
    onChange(name);
  });
  explain(seat);
  return h("div", { class: "column" }, field(label, list), explanation);
}
