// Draws the tree at one step, with a button for each position. The arrow keys move among them.

import { figure, text } from "../../text";
import { button, h, hasFocus, svg } from "../../ui/dom";
import { layOut, leadsTo, type Place } from "./layout";
import { valueText } from "./sentences";
import { bestMoves, knownAt, type Tree, type TreeNode } from "./tree";

/** The least width of a node with the gap beside it, in ems. */
const COLUMN_EMS = 3.5;
const FEWEST_COLUMNS = 4;

export interface Picture {
  tree: Tree;
  step: number;
  /** The node whose board is shown. */
  chosen: TreeNode;
  /** The node to which the tree is unfolded: the chosen one, or one below it. */
  open: TreeNode;
  /** Without pruning, alpha and beta mean nothing. */
  pruning: boolean;
}

export class TreeView {
  readonly element = h("div", { class: "tree", role: "group", "aria-label": text.search.tree() });
  readonly #choose: (node: TreeNode) => void;
  #picture: Picture | undefined;

  constructor(choose: (node: TreeNode) => void) {
    this.#choose = choose;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    // Changing a size from inside its own observer is reported as an error.
    new ResizeObserver(() => requestAnimationFrame(() => this.show(this.#picture))).observe(
      this.element,
    );
  }

  show(picture: Picture | undefined): void {
    this.#picture = picture;
    const { element } = this;
    if (!picture || !element.isConnected) return;
    const { tree, step, chosen, open } = picture;
    const ems = element.clientWidth / Number.parseFloat(getComputedStyle(element).fontSize);
    const columns = Math.max(FEWEST_COLUMNS, Math.floor(ems / COLUMN_EMS));
    const places = layOut(tree.root, open, columns);
    const marked = tree.moments[step]?.kind === "ends" ? bestMoves(tree.root) : [];

    const rows = Array.from({ length: tree.height + 1 }, () => h("div", { class: "level" }));
    for (const place of places) {
      const { node, parent, x, more } = place;
      const isPruned = node.prunedAt <= step;
      const state = isPruned ? "pruned" : knownAt(node, step) ? "" : "waiting";
      const isMarked = !isPruned && (leadsTo(node, open) || marked.includes(node));
      const control = button(undefined, () => this.#choose(node), {
        class: `node p${node.turn} ${more ? "more" : `${node.role} ${state}`}`,
        tabindex: node === chosen ? 0 : -1,
        "aria-current": node === chosen && "true",
        "data-folded": place.isFolded,
        "data-best": marked.includes(node),
      });
      control.append(...contents(place, picture));
      control.style.left = `${100 * x}%`;
      const line =
        parent &&
        svg(
          "svg",
          { class: `edge ${isMarked ? "marked" : state}`, "aria-hidden": "true" },
          svg("line", { x1: `${100 * parent.x}%`, x2: `${100 * x}%`, y2: "100%" }),
        );
      rows[node.line.length]?.append(line ?? "", control);
    }

    const { scrollTop } = element;
    const hadFocus = hasFocus(element);
    element.replaceChildren(...rows);
    const current = element.querySelector<HTMLElement>("[aria-current]");
    if (hadFocus) current?.focus({ preventScroll: true });
    // Only a tree that is too tall scrolls. scrollIntoView would move the host page as well.
    const level = Math.min(chosen.line.length + 1, open.line.length);
    const { offsetTop = 0, offsetHeight = 0 } = rows[level] ?? {};
    element.scrollTop = Math.max(
      offsetTop + offsetHeight - element.clientHeight,
      Math.min(scrollTop, rows[chosen.line.length]?.offsetTop ?? 0),
    );
  }

  #onKey(event: KeyboardEvent): void {
    const node = this.#picture?.chosen;
    if (!node || event.altKey || !event.key.startsWith("Arrow")) return;
    const siblings = node.parent?.children ?? [];
    const index = siblings.indexOf(node);
    const target = {
      ArrowUp: node.parent,
      ArrowDown: node.children[0],
      ArrowLeft: siblings[index - 1],
      ArrowRight: siblings[index + 1],
    }[event.key];
    event.preventDefault();
    event.stopPropagation();
    if (target) this.#choose(target);
  }
}

/** The move, the box with the value, and the notes under it. */
function contents({ node, more }: Place, { tree, step, chosen, pruning }: Picture): HTMLElement[] {
  const move = h("span", {}, more ? "" : (node.line.at(-1) ?? text.search.root()));
  if (more) return [move, h("b", {}, text.search.more({ count: more }))];
  if (node.prunedAt <= step) return [move, h("b", {}, "α≥β")];
  const known = knownAt(node, step);
  const rises = node === chosen && known?.step === step && tree.moments[step]?.kind === "learns";
  const box = h("b", {}, h("span", { class: rises && "rises" }, known ? valueText(known) : ""));
  if (!known || !pruning || node.children.length === 0) return [move, box];
  const { alpha, beta } = known;
  return [move, box, h("small", {}, `α ${figure(alpha, true)}\nβ ${figure(beta, true)}`)];
}
