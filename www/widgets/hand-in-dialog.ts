// A student's game as text, in the form that `gridplay check` reads.

import { text } from "../text";
import { copyBox, downloadButton } from "../ui/copy-box";
import type { Dialog } from "../ui/dialogs";
import { h } from "../ui/dom";
import { field } from "../ui/fields";

export function handInDialog(record: string): Dialog {
  const name = h("input", { type: "text", autocomplete: "name", maxlength: 100 });
  const contents = (): string => `${name.value.trim()}\n${record}\n`.trimStart();
  const box = h("div");
  const refresh = (): void => box.replaceChildren(copyBox(text.widgets.handIn.game(), contents()));
  name.addEventListener("input", refresh);
  refresh();
  return {
    title: text.widgets.handIn.title(),
    body: [
      field(text.widgets.handIn.name(), name),
      box,
      downloadButton(text.widgets.handIn.download(), "game.txt", contents),
    ],
  };
}
