// `gridplay check` for teachers with no terminal: paste text or drop files, and get the table.

import { type CheckedRow, checkHandIn, isSystemFile, largestHandIn } from "#teacher-rust";
import { text } from "../../text";
import { h, setText } from "../../ui/dom";
import { fileDrop, pasteBox } from "./inputs";
import { PASTED, report, summary } from "./report";

export function checkSection(): HTMLElement {
  const words = text.teach.check;
  const status = h("p", { class: "summary", role: "status" });
  const results = h("div", { class: "results" });

  const show = (rows: CheckedRow[]): void => {
    setText(status, summary(rows));
    results.replaceChildren(...report(rows));
    status.scrollIntoView({ block: "nearest" });
  };
  const checkFiles = async (files: File[]): Promise<void> => {
    const checked: CheckedRow[][] = [];
    for (const file of files) {
      if (!isSystemFile(file.name)) checked.push(checkHandIn(file.name, await read(file)));
    }
    show(checked.flat());
  };
  const checkText = (pasted: string): void => {
    if (pasted.trim()) show(checkHandIn(PASTED, new TextEncoder().encode(pasted)));
    else {
      setText(status, words.nothingGiven());
      results.replaceChildren();
    }
  };

  return h(
    "section",
    { "aria-labelledby": "check" },
    h("h2", { id: "check" }, words.title()),
    h("p", { class: "purpose" }, words.purpose()),
    h("div", { class: "inputs" }, fileDrop(checkFiles), pasteBox(checkText)),
    h("p", { class: "small" }, words.privacy()),
    status,
    results,
  );
}

/** A dropped folder can't be read, and gets the row of a file with no game in it. */
async function read(file: File): Promise<Uint8Array> {
  const first = async (count: number): Promise<Uint8Array> => {
    const start = file.slice(0, count);
    return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
  };
  return first(largestHandIn(await first(4)) + 1);
}
