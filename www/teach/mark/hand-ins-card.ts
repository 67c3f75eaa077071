// What was handed in. Each paste or drop adds to it, and only a Remove button takes from it.

import { text } from "../../text";
import { button, h, setText } from "../../ui/dom";
import { field, row } from "../../ui/fields";
import { chooseButton, PASTED, pasted, type Source, takeDrops } from "../files";

export function handInsCard(onChange: (sources: Source[]) => void): HTMLElement {
  const words = text.teach.mark.handIns;
  const area = h("textarea", { rows: 3, spellcheck: "false", placeholder: words.example() });
  const [count, items] = [h("summary"), h("ul")];
  const added = h("details", { class: "added", hidden: true }, count, items);
  let sources: Source[] = [];

  const change = (next: Source[]): void => {
    sources = next;
    added.hidden = next.length === 0;
    setText(count, words.count({ count: next.length }));
    items.replaceChildren(...next.map(item));
    onChange(next);
  };
  const item = (source: Source): HTMLElement => {
    const name = source.name === PASTED ? words.pastedText() : source.name;
    const remove = (): void => {
      change(sources.filter((other) => other !== source));
      (sources.length > 0 ? count : area).focus();
    };
    const label = { "aria-label": words.remove({ name }) };
    return h("li", {}, h("span", {}, name), button("×", remove, label));
  };
  const add = (more: Source[]): void => {
    const fresh = more.filter((source) => !sources.some((held) => isSame(held, source)));
    if (fresh.length > 0) change([...sources, ...fresh]);
  };
  const addPasted = (): void => {
    if (area.value.trim()) add([pasted(area.value)]);
    else area.focus();
    area.value = "";
  };

  const card = h(
    "div",
    { class: "card hand-ins" },
    field(words.label(), area),
    row(
      button(words.add(), addPasted, { class: "primary" }),
      chooseButton(words.choose(), true, add),
      h("span", { class: "small" }, words.drop()),
    ),
    added,
  );
  // The whole page takes a drop, or the browser would open a file that just missed the card.
  takeDrops(document.documentElement, card, add);
  return card;
}

function isSame(one: Source, other: Source): boolean {
  return (
    one.name === other.name &&
    one.bytes.length === other.bytes.length &&
    one.bytes.every((byte, index) => byte === other.bytes[index])
  );
}
