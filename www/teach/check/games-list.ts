// `gridplay check` for teachers with no terminal: every game in what was handed in, set or not.

import { type CheckedRow, checkHandIn } from "#teacher-rust";
import { text } from "../../text";
import { h, setText } from "../../ui/dom";
import type { Source } from "../files";
import { report, summary } from "./report";

export interface GamesList {
  element: HTMLDetailsElement;
  setSources(sources: Source[]): void;
}

/** It is folded away, and checks nothing until it is opened. */
export function gamesList(): GamesList {
  const words = text.teach.check;
  const status = h("p", { class: "summary", role: "status" });
  const results = h("div", { class: "results" });
  const element = h(
    "details",
    { class: "games", hidden: true },
    h("summary", {}, words.title()),
    h("p", { class: "small" }, words.purpose()),
    status,
    results,
  );
  const checked = new WeakMap<Source, CheckedRow[]>();
  let sources: Source[] = [];

  const show = async (): Promise<void> => {
    const wanted = sources;
    for (const source of wanted.filter((source) => !checked.has(source))) {
      if (!element.open || wanted !== sources) return;
      checked.set(source, checkHandIn(source.name, source.bytes));
      await new Promise((resume) => setTimeout(resume));
    }
    if (!element.open || wanted !== sources) return;
    const rows = wanted.flatMap((source) => checked.get(source) ?? []);
    setText(status, summary(rows));
    results.replaceChildren(...report(rows));
  };
  element.addEventListener("toggle", show);

  const setSources = (next: Source[]): void => {
    sources = next;
    element.hidden = next.length === 0;
    show();
  };
  return { element, setSources };
}
