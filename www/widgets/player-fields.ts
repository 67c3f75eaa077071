// The choice of who plays each side.

import { levels } from "#rust";
import { HUMAN } from "../games/players";
import { text } from "../text";
import { h, setText } from "../ui/dom";
import { field, row, select } from "../ui/fields";

/** A list for each seat, side by side. `onChange` gets all the seats. */
export function playerFields(seats: string[], onChange: (seats: string[]) => void): HTMLElement {
  let chosen = seats;
  const fields = seats.map((seat, index) =>
    playerField(text.story.player({ tag: String(index + 1) }), seat, (name) => {
      chosen = chosen.with(index, name);
      onChange(chosen);
    }),
  );
  return row(...fields);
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
