// Files that a teacher chooses or drops.

import { isSystemFile, largestHandIn } from "#teacher-rust";
import { button, h } from "../ui/dom";

/** A file, or pasted text. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

/** The name of text that came from no file, as the CSV has it. */
export const PASTED = "pasted";

export function pasted(words: string): Source {
  return { name: PASTED, bytes: new TextEncoder().encode(words) };
}

export function chooseButton(
  label: string,
  multiple: boolean,
  onSources: (sources: Source[]) => void,
): HTMLElement {
  const picker = h("input", { type: "file", multiple, hidden: true });
  picker.addEventListener("change", () => {
    readAll(picker.files).then(onSources);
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
export function takeDrops(
  area: HTMLElement,
  card: HTMLElement,
  onSources: (sources: Source[]) => void,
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
    if (claims(event)) readAll(event.dataTransfer?.files).then(onSources);
  });
}

function readAll(files: FileList | null | undefined): Promise<Source[]> {
  return Promise.all([...(files ?? [])].filter((file) => !isSystemFile(file.name)).map(read));
}

/** A dropped folder can't be read, and gets the row of a file with nothing in it. */
async function read(file: File): Promise<Source> {
  const first = async (count: number): Promise<Uint8Array> => {
    const start = file.slice(0, count);
    return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
  };
  return { name: file.name, bytes: await first(largestHandIn(await first(4)) + 1) };
}
