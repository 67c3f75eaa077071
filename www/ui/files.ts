// Files that a person chooses or drops.

import { button, h } from "./dom";

export function fileButton(
  label: string,
  multiple: boolean,
  onFiles: (files: File[]) => void,
): HTMLElement {
  const picker = h("input", { type: "file", multiple, hidden: true });
  picker.addEventListener("change", () => {
    onFiles([...(picker.files ?? [])]);
    // Otherwise choosing the same files again, after correcting one, would do nothing.
    picker.value = "";
  });
  return h(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

/** Files that are dropped on `area`, and on no such area inside it, go to `card`. */
export function takeDroppedFiles(
  area: HTMLElement,
  card: HTMLElement,
  onFiles: (files: File[]) => void,
): void {
  const claims = (event: DragEvent): boolean => {
    const isOurs = !event.defaultPrevented && !!event.dataTransfer?.types.includes("Files");
    if (isOurs) event.preventDefault();
    return isOurs;
  };
  area.addEventListener("dragover", (event) => card.classList.toggle("dragging", claims(event)));
  area.addEventListener("dragleave", () => card.classList.remove("dragging"));
  area.addEventListener("drop", (event) => {
    card.classList.remove("dragging");
    if (claims(event)) onFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
