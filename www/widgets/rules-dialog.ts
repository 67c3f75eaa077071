// The rules of the game on screen, and how to play it with a keyboard.

import type { Kind } from "#rust";
import { GAMES } from "../games";
import type { Rule } from "../games/teaching";
import { viewOf } from "../host/views";
import { text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { h } from "../ui/dom";
import { thumbnail } from "./thumbnail";

export function rulesDialog(kind: Kind): Dialog {
  const game = GAMES[kind];
  const { title, keysTitle, keys } = text.widgets.rules;
  return {
    title: title({ game: game.title() }),
    body: [
      h("ul", { class: "rules" }, ...game.teaching.rules().map(pictured)),
      h("div", {}, h("h3", {}, keysTitle()), list(Object.values(keys).map((key) => key()))),
    ],
  };
}

function pictured({ words, record, marks }: Rule): HTMLElement {
  return h("li", {}, thumbnail(viewOf(record), marks), words);
}

function list(items: string[]): HTMLElement {
  return h("ul", {}, ...items.map((item) => h("li", {}, item)));
}
