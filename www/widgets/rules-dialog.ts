// The rules of the game on screen, and how to play it with a keyboard.

import type { Kind } from "#rust";
import { GAMES } from "../games";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { h } from "../ui/dom";

export function rulesDialog(kind: Kind): Dialog {
  const game = GAMES[kind];
  const { title, keysTitle, keys } = text.widgets.rules;
  return {
    title: title({ game: game.title() }),
    body: [
      list(game.rules()),
      h("div", {}, h("h3", {}, keysTitle()), list(Object.values(keys).map((key) => key()))),
    ],
  };
}

function list(items: string[]): HTMLElement {
  return h("ul", {}, ...items.map((item) => h("li", {}, item)));
}
