// Every move with its cost, and each variation under the move that it stands in for.
// The list is one tab stop, and the arrow keys step through it.

import { viewOf } from "../host/views";
import {
  atCursor,
  branchesAfter,
  type MoveTree,
  recordsAlong,
  sharedPlies,
  truncated,
} from "../library/move-tree";
import { figure, text } from "../text";
import { button, h, hasFocus, setAttributes, setText } from "../ui/dom";
import type { Findings } from "./findings";

export class MoveList {
  readonly element = h("div", {
    class: "moves",
    role: "group",
    "aria-label": text.analysis.moves(),
  });
  /** By the record that each one leads to. */
  readonly #entries = new Map<string, { button: HTMLElement; cost: HTMLElement }>();
  readonly #played: MoveTree;
  readonly #first: number;
  readonly #goTo: (record: string) => void;
  #lines = "";
  #current: HTMLElement | undefined;

  /** It starts after the `first` moves. */
  constructor(played: MoveTree, first: number, goTo: (record: string) => void) {
    this.#played = played;
    this.#first = first;
    this.#goTo = goTo;
  }

  /** `shown` is the record that ends with the move to mark. */
  show(tree: MoveTree, findings: Findings, shown: string): void {
    const hadFocus = hasFocus(this.element);
    if (tree.lines.join("\n") !== this.#lines) this.#arrange(tree);
    for (const [record, entry] of this.#entries) {
      const judged = findings.moves.get(record);
      setText(entry.cost, judged?.cost ? figure(-judged.cost, judged.exact) : "");
      setAttributes(entry.cost, { "data-estimate": judged?.exact === false });
      setAttributes(entry.button, {
        "aria-current": record === shown && "step",
        tabindex: record === shown ? 0 : -1,
      });
    }
    const current = this.#entries.get(shown)?.button;
    if (!current?.isConnected || current === this.#current) return;
    this.#current = current;
    // Not scrollIntoView, which would also scroll the host page.
    this.element.scrollTop =
      current.offsetTop - (this.element.clientHeight - current.offsetHeight) / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }

  /** Buttons that stay are left in place: laying out all those of a long game would stall it. */
  #arrange(tree: MoveTree): void {
    const { element } = this;
    const start = this.#entry(truncated(atCursor(tree), this.#first), text.analysis.start());
    const children = new Set<Element>([start, ...this.#list(tree.lines, this.#first)]);
    for (const child of [...element.children]) if (!children.has(child)) child.remove();
    let next = element.firstChild;
    for (const child of children)
      if (child === next) next = next.nextSibling;
      else element.insertBefore(child, next);
    for (const [record, { button }] of this.#entries)
      if (!element.contains(button)) this.#entries.delete(record);
    this.#lines = tree.lines.join("\n");
    this.#current = undefined;
  }

  /** The first of `lines` after `from` moves, with the others where they leave it. */
  #list([main = "", ...others]: string[], from: number): HTMLElement[] {
    const forks = others.map((line) => sharedPlies(line, main));
    const played = Math.max(...this.#played.lines.map((line) => sharedPlies(line, main)));
    const records = recordsAlong(main);
    return viewOf(main).plies.flatMap(({ move, player }, index) => {
      const record = records[index + 1];
      if (index < from || !record) return [];
      const look = `p${player} ${index < played ? "played" : "tried"}`;
      const entry = this.#entry(record, `${index + 1}. ${move} `, look);
      const leaving = others.filter((_, place) => forks[place] === index);
      const variations = branchesAfter(leaving, index).map((branch) =>
        h(
          "div",
          { role: "group", "aria-label": text.analysis.variation({ number: index + 1 }) },
          ...this.#list(branch, index),
        ),
      );
      return [entry, ...variations];
    });
  }

  #entry(record: string, label: string, look?: string): HTMLElement {
    const known = this.#entries.get(record);
    if (known) return known.button;
    const entry = {
      button: button(label, () => this.#goTo(record), { class: look }),
      cost: h("b"),
    };
    entry.button.append(entry.cost);
    this.#entries.set(record, entry);
    return entry.button;
  }
}
