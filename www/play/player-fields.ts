// The choice of who plays each side.

import { levels } from "#rust";
import type { Pair } from "../mode";
import { h, setText } from "../ui/dom";
import { field, row, select } from "../ui/fields";
import { HUMAN } from "./seating";

/** A list for each seat, side by side. `onChange` gets both seats. */
export function playerFields(
  seats: Pair<string>,
  onChange: (seats: Pair<string>) => void,
): HTMLElement {
  let [first, second] = seats;
  return row(
    playerField("Player 1", first, (seat) => {
      first = seat;
      onChange([first, second]);
    }),
    playerField("Player 2", second, (seat) => {
      second = seat;
      onChange([first, second]);
    }),
  );
}

/** A list of a person and the computer's levels, with the chosen one explained below it. */
function playerField(label: string, seat: string, onChange: (seat: string) => void): HTMLElement {
  const explanation = h("p", { class: "small" });
  const explain = (name: string): void =>
    setText(explanation, levels().find((level) => level.name === name)?.explanation ?? "");
  const choices = levels().map(({ name }): [string, string] => [name, `Computer: ${name}`]);
  const list = select([[HUMAN, "A person"], ...choices], seat, (name) => {
    explain(name);
    onChange(name);
  });
  explain(seat);
  return h("div", { class: "column" }, field(label, list), explanation);
}
