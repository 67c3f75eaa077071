// What is said of a step of the search, and of a position that the viewer chooses.

import type { View } from "#rust";
import { GAMES } from "../../games";
import { numbered, of } from "../../games/players";
import { figure, paragraph, text } from "../../text";
import { bestMoves, type Knowledge, knownAt, latest, type Tree, type TreeNode } from "./tree";

/** "+3", or "≥+3" or "≤+3" if only that much is proved. */
export function valueText({ value, low, high }: Knowledge): string {
  if (value === undefined || (value !== low && value !== high)) return "?";
  return `${low === high ? "" : value === low ? "≥" : "≤"}${figure(value, true)}`;
}

/** The sentences of one search. Each is given `board`, the position that it is about. */
export class Sentences {
  readonly #start: View;
  readonly #tree: Tree;
  readonly #pruning: boolean;

  constructor(start: View, tree: Tree, pruning: boolean) {
    this.#start = start;
    this.#tree = tree;
    this.#pruning = pruning;
  }

  step(step: number, board: View): string {
    const { search } = text;
    const { moments, root } = this.#tree;
    const moment = moments[step];
    switch (moment?.kind) {
      case "tries": {
        const { node } = moment;
        return paragraph(
          search.tries({ role: node.parent?.role ?? "", place: this.#place(node) }),
          node.children.length === 0 && this.#leaf(node, board),
          node.role === node.parent?.role && node.children.length > 0 && search.again(),
        );
      }
      case "learns": {
        const { node, below } = moment;
        const [before, now] = [knownAt(node, step - 1), knownAt(node, step) as Knowledge];
        const hasChanged = before?.alpha !== now.alpha || before.beta !== now.beta;
        const goesOn = moments[step + 1]?.kind === "tries";
        return paragraph(
          search.rises({ value: valueText(latest(below)), place: this.#place(below) }),
          now.value === before?.value ? search.noBetter(node) : search.better(node),
          this.#pruning && hasChanged && search.narrows({ ...node, ...windowText(now) }),
          this.#pruning && now.alpha >= now.beta && goesOn && search.tie(),
        );
      }
      case "prunes":
        return reasonForPruning(moment.node);
      case "ends": {
        const places = bestMoves(root).map((node) => this.#place(node));
        const value = valueText(latest(root));
        return search.ends({ value, count: places.length, place: places[0] ?? "" });
      }
      default:
        return search.starts(numbered(this.#start.turn ?? 1));
    }
  }

  node(node: TreeNode, step: number, board: View): string {
    const known = knownAt(node, step);
    if (node.parent && node.prunedAt <= step) return reasonForPruning(node.parent);
    if (!known) return text.search.notReached();
    if (node.children.length === 0) return this.#leaf(node, board);
    return text.search.position({ role: node.role, value: valueText(known) });
  }

  #leaf(node: TreeNode, { scores, turn }: View): string {
    const isFirst = this.#start.turn === 1;
    const lead = of(scores, isFirst ? 1 : 2) - of(scores, isFirst ? 2 : 1);
    const { value = lead } = latest(node);
    const [points, estimate] = [figure(lead, true), figure(value - lead, true)];
    return turn
      ? text.search.leaf({ points, estimate, value: figure(value, true) })
      : text.search.finished({ points });
  }

  #place({ line }: TreeNode): string {
    return GAMES[this.#start.kind].sentences.place(line.at(-1) ?? "");
  }
}

function reasonForPruning(node: TreeNode): string {
  const count = node.children.filter(({ history }) => history.length === 0).length;
  return text.search.prunes({ count, role: node.role, ...windowText(latest(node)) });
}

function windowText({ alpha, beta }: Knowledge) {
  return { alpha: figure(alpha, true), beta: figure(beta, true) };
}
