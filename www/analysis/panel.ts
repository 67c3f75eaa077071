// What stands beside the analysis board: the summary, the best line, the move list and the graph.

import type { View } from "#rust";
import { GAMES } from "../games";
import { isTooEarly } from "../games/story";
import { viewOf } from "../host/views";
import { type MoveTree, recordsAlong, truncated, wholeLine } from "../library/move-tree";
import type { Action } from "../stage/scene";
import { text } from "../text";
import { ActionBar } from "../ui/action-bar";
import { button, disabledIf, h, setAttributes, setText } from "../ui/dom";
import { checkbox, row } from "../ui/fields";
import type { Deepening } from "./deepening";
import type { Findings } from "./findings";
import { leadGraph } from "./graph";
import { summarise } from "./judgement";
import { legend } from "./legend";
import { MoveList } from "./move-list";
import type { Subject } from "./subject";

export type Overlay = "values" | "pattern";

interface Listener {
  goTo(record: string, isBeforeMove?: boolean): void;
  tryBestLine(): void;
  toggle(overlay: Overlay, isOn: boolean): void;
}

interface Moment {
  tree: MoveTree;
  view: View;
  /** The record that ends with the move that is judged. */
  judged: string;
  findings: Findings;
  deepening: Deepening;
  /** The buttons for the variation at the cursor. */
  edits: Action[];
  tools: Action[];
}

export class Panel {
  readonly element: HTMLElement;
  readonly #subject: Subject;
  readonly #listener: Listener;
  readonly #game: View;
  readonly #bestLine: HTMLElement;
  readonly #effort = h("span");
  readonly #remark = h("span");
  readonly #pointer = button("", () => this.#followPointer(), { class: "link" });
  readonly #graph = h("div");
  readonly #list: MoveList;
  readonly #edits = new ActionBar("actions");
  readonly #tools = new ActionBar("actions");
  #pointedMove = 0;

  constructor(subject: Subject, listener: Listener) {
    const { moves, first, people } = subject;
    this.#subject = subject;
    this.#listener = listener;
    this.#game = viewOf(wholeLine(moves));
    this.#list = new MoveList(moves, first, listener.goTo);
    this.#bestLine = button("", listener.tryBestLine, { class: "link" });
    const tick = (label: string, overlay: Overlay): HTMLElement =>
      checkbox(label, false, (isOn) => listener.toggle(overlay, isOn));
    const pattern = GAMES[this.#game.kind].overlay;
    this.element = h(
      "div",
      { class: "column review" },
      h("p", { class: "small summary" }, this.#remark, " ", this.#pointer),
      h("p", { class: "small best-line" }, this.#bestLine, this.#effort),
      this.#list.element,
      this.#edits.element,
      this.#graph,
      row(tick(text.analysis.values(), "values"), pattern && tick(pattern.label(), "pattern")),
      legend(people),
      this.#tools.element,
    );
  }

  show({ tree, view, judged, findings, deepening, edits, tools }: Moment): void {
    const { remark = "", pointer } = summarise(findings, this.#game, this.#subject.first);
    setText(this.#remark, remark);
    setText(this.#pointer, pointer?.label ?? "");
    this.#pointer.hidden = !pointer;
    this.#pointedMove = pointer?.number ?? 0;
    this.#showBestLine(view, deepening);
    this.#showGraph(tree, findings);
    this.#list.show(tree, findings, judged);
    this.#edits.show(edits);
    this.#tools.show(tools);
  }

  #followPointer(): void {
    this.#listener.goTo(truncated(this.#game.record, this.#pointedMove), true);
  }

  #showBestLine({ turn }: View, { line, seconds, isFinished }: Deepening): void {
    const words = text.analysis.line;
    const moves = line.moves.join(" ");
    const waiting = turn ? words.waiting() : words.none();
    setText(this.#bestLine, moves ? (line.exact ? words.best : words.likely)({ moves }) : waiting);
    // Hiding it would drop the focus.
    setAttributes(this.#bestLine, disabledIf(!moves));
    const effort = isFinished ? words.tryIt() : words.looking({ seconds });
    setText(this.#effort, turn ? effort : words.atEnd());
  }

  #showGraph(tree: MoveTree, { positions }: Findings): void {
    const { first, people } = this.#subject;
    const line = viewOf(wholeLine(tree));
    const records = recordsAlong(line.record).slice(first);
    const bars = records.map((record, index) => {
      const position = positions.get(record);
      return !position?.exact && isTooEarly(line, first + index) ? null : position;
    });
    const goTo = (index: number): void => this.#listener.goTo(records[index] ?? line.record);
    this.#graph.replaceChildren(leadGraph(bars, tree.plies - first, people, goTo));
  }
}
