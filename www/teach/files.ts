// Files that a teacher chooses or drops.

import { isSystemFile, largestHandIn } from "#teacher-rust";
import { fileButton, takeDroppedFiles } from "../ui/files";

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
  return fileButton(label, multiple, (files) => readAll(files).then(onSources));
}

export function takeDrops(
  area: HTMLElement,
  card: HTMLElement,
  onSources: (sources: Source[]) => void,
): void {
  takeDroppedFiles(area, card, (files) => readAll(files).then(onSources));
}

function readAll(files: File[]): Promise<Source[]> {
  return Promise.all(files.filter((file) => !isSystemFile(file.name)).map(read));
}

/** A dropped folder can't be read, and gets the row of a file with nothing in it. */
async function read(file: File): Promise<Source> {
  const first = async (count: number): Promise<Uint8Array> => {
    const start = file.slice(0, count);
    return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
  };
  return { name: file.name, bytes: await first(largestHandIn(await first(4)) + 1) };
}
