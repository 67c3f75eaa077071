// Getting text out of the page. Hosts often refuse the clipboard and downloads, and don't always
// say so, which is why the text is always there to select as well.

import { text } from "../text";
import { button, h, setText } from "./dom";
import { field } from "./fields";

const DOWNLOAD_TIMEOUT_MS = 60_000;

export function copyBox(label: string, contents: string): HTMLElement {
  const area = h("textarea", { readonly: true, rows: contents.length > 60 ? 3 : 2 }, contents);
  const outcome = h("span", { class: "small", role: "status" });
  area.addEventListener("focus", () => area.select());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(contents);
      setText(outcome, text.ui.copied());
    } catch {
      area.focus();
      area.select();
      setText(outcome, text.ui.copyByHand());
    }
  };
  return h(
    "div",
    { class: "column copy" },
    field(label, area),
    h("div", { class: "row" }, button(text.ui.copy(), copy), outcome),
  );
}

export function download(fileName: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  h("a", { href, download: fileName }).click();
  // Safari on iOS reads the address only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIMEOUT_MS);
}

/** A button that downloads what `write` gives as a file, and then shows it in case nothing arrived. */
export function downloadButton(label: string, fileName: string, write: () => string): HTMLElement {
  const fallback = h("div");
  const save = (): void => {
    const contents = write();
    download(fileName, contents);
    fallback.replaceChildren(copyBox(text.ui.saveByHand({ file: fileName }), contents));
  };
  return h(
    "div",
    { class: "column" },
    h("div", {}, button(label, save, { class: "primary" })),
    fallback,
  );
}
