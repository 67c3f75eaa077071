// `gridplay check` for teachers with no terminal: paste text or drop files, and get the table.

import { checkHandIn, csvLine, handInHeader } from "#teacher-rust";
import { downloadButton } from "../ui/copy-box";
import { button, h } from "../ui/dom";
import { field } from "../ui/fields";

/** One byte past the limit is all that the check needs to refuse a file. */
const BYTES_READ = 64 * 2 ** 20 + 1;
const ROWS_SHOWN = 500;
/** The table's columns, the most telling first. The CSV has them in the command's order. */
const COLUMNS = [
  "label",
  "status",
  "result",
  "score1",
  "score2",
  "problem",
  "file",
  "line",
  "record",
];

export function checkSection(): HTMLElement {
  const results = h("div", { class: "column" });
  const summary = h("p", { role: "status" });
  const show = (rows: string[][]): void => {
    summary.textContent = summarise(rows);
    results.replaceChildren(...(rows.length > 0 ? report(rows) : []));
    // Only the dialog may scroll, never the host page.
    summary.parentElement?.scrollBy(0, offsetInParent(summary));
  };
  const checkFiles = async (files: FileList | null | undefined): Promise<void> => {
    const checked: string[][][] = [];
    for (const file of [...(files ?? [])]) checked.push(checkHandIn(file.name, await read(file)));
    show(checked.flat());
  };

  const text = h("textarea", { rows: 3, spellcheck: "false" });
  const checkText = (): void =>
    show(text.value.trim() ? checkHandIn("pasted", new TextEncoder().encode(text.value)) : []);
  const picker = h("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => checkFiles(picker.files));

  const zone = h(
    "div",
    { class: "column drop" },
    field("Paste games or links", text),
    h("div", {}, button("Check", checkText)),
    field("Or choose files, or drop them here", picker),
  );
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    checkFiles(event.dataTransfer.files);
  });
  const caveat =
    "Nothing leaves this computer. A record proves that a game is legal, not who played it.";
  return h("main", {}, zone, h("p", { class: "small" }, caveat), summary, results);
}

function summarise(rows: string[][]): string {
  if (rows.length === 0) return "Paste some games or choose a file first.";
  const count = (column: string, text: string): number => {
    const index = handInHeader().indexOf(column);
    return rows.filter((row) => row[index] === text).length;
  };
  const unfinished = count("result", "unfinished");
  const ok = `${count("status", "ok")} ok${unfinished > 0 ? ` (${unfinished} unfinished)` : ""}`;
  const cut =
    rows.length > ROWS_SHOWN ? ` The first ${ROWS_SHOWN} are shown; the CSV has all.` : "";
  return `${rows.length + " rows"}: ${ok}, ${count("status", "invalid")} invalid.${cut}`;
}

function report(rows: string[][]): HTMLElement[] {
  // Without the byte-order mark, Excel garbles accented names.
  const csv = (): string =>
    `\ufeff${[handInHeader(), ...rows].map((row) => csvLine(row)).join("")}`;
  return [table(rows.slice(0, ROWS_SHOWN)), downloadButton("Download the CSV", "games.csv", csv)];
}

function offsetInParent(element: Element): number {
  const top = (of: Element | null): number => of?.getBoundingClientRect().top ?? 0;
  return top(element) - top(element.parentElement);
}

/** A dropped folder can't be read, and gets the row of a file with no game in it. */
async function read(file: File): Promise<Uint8Array> {
  return new Uint8Array(
    await file
      .slice(0, BYTES_READ)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
}

function table(rows: string[][]): HTMLElement {
  const header = handInHeader();
  const line = (row: string[], tag: "th" | "td"): HTMLElement =>
    h(
      "tr",
      { class: row[header.indexOf("status")] },
      ...COLUMNS.map((column) => h(tag, { "data-column": column }, row[header.indexOf(column)])),
    );
  const content = h("table", {}, line(header, "th"), ...rows.map((row) => line(row, "td")));
  return h("div", { class: "table", tabindex: 0, role: "group", "aria-label": "Results" }, content);
}
