// What the colours and the marks of the analysis board mean, each beside a sample.

import { of, type Person } from "../games/players";
import { figure, text } from "../text";
import { h } from "../ui/dom";

export function legend(people: Person[]): HTMLElement {
  const words = text.analysis.legend;
  const item = (look: string, sample: string, meaning: string): HTMLElement =>
    h("li", {}, h("i", { class: look, "aria-hidden": "true" }, sample), meaning);
  return h(
    "details",
    { class: "legend small" },
    h("summary", {}, words.title()),
    h(
      "ul",
      {},
      item("p1", "", words.player(of(people, 1))),
      item("p2", "", words.player(of(people, 2))),
      item("better", "", words.better()),
      item("highest", figure(3, true), words.highest()),
      item("value", figure(1, true), words.value()),
      item("estimate", figure(1, false), words.estimate()),
      item("cost", figure(-2, true), words.cost()),
      item("tried", "", words.tried()),
    ),
    h("p", {}, words.keys()),
  );
}
