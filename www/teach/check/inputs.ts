// The two ways to give the page hand-ins: as files, and as pasted text.

import { text } from "../../text";
import { button, h } from "../../ui/dom";
import { field } from "../../ui/fields";

export function fileDrop(onFiles: (files: File[]) => void): HTMLElement {
  const words = text.teach.check;
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) onFiles([...picker.files]);
    // Otherwise choosing the same files again, after correcting one, would do nothing.
    picker.value = "";
  });
  const card = h(
    "div",
    { class: "card drop" },
    h("strong", {}, words.dropFiles()),
    h("p", { class: "small" }, words.fileKinds()),
    button(words.chooseFiles(), () => picker.click(), { class: "primary" }),
    picker,
  );

  // The whole page takes a drop, or the browser would open a file that just missed the card.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    card.classList.add("dragging");
  });
  addEventListener("dragleave", () => card.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    card.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
  return card;
}

export function pasteBox(onText: (pasted: string) => void): HTMLElement {
  const words = text.teach.check;
  const area = h("textarea", { rows: 4, spellcheck: "false", placeholder: words.example() });
  const check = button(words.checkPasted(), () => onText(area.value));
  return h("div", { class: "card paste" }, field(words.paste(), area), check);
}
