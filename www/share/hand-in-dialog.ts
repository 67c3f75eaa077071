// A student's game as text, in the form that `gridplay check` reads.

import type { Dialog } from "../mode";
import { copyBox, downloadButton } from "../ui/copy-box";
import { h } from "../ui/dom";
import { field } from "../ui/fields";

export function handInDialog(record: string): Dialog {
  const name = h("input", { type: "text", autocomplete: "name", maxlength: 100 });
  const text = (): string => `${name.value.trim()}\n${record}\n`.trimStart();
  const box = h("div");
  const refresh = (): void => box.replaceChildren(copyBox("Your game", text()));
  name.addEventListener("input", refresh);
  refresh();
  return {
    title: "Hand in this game",
    body: [
      field("Your name, if your teacher wants it", name),
      box,
      downloadButton("Download as a file", "game.txt", text),
    ],
  };
}
