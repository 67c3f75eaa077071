// Which nodes of a tree are drawn, and where. However large the tree, no row outgrows the width.

import type { TreeNode } from "./tree";

export interface Place {
  node: TreeNode;
  /** From 0 on the left to 1 on the right. */
  x: number;
  parent: Place | undefined;
  /** Whether its children are left out. */
  isFolded?: boolean;
  /** If it stands for the siblings that don't fit on one side, how many they are. */
  more?: number;
}

/**
 * A branch that fits in `columns` is drawn whole. Above it each row holds one node's children, or
 * as many as fit, and only the one that leads to `open` is unfolded.
 */
export function layOut(root: TreeNode, open: TreeNode, columns: number): Place[] {
  const places: Place[] = [];

  const addWhole = (parent: Place, left: number, width: number): void => {
    const column = width / leaves(parent.node);
    for (const node of parent.node.children) {
      const span = column * leaves(node);
      const place = { node, parent, x: left + span / 2 };
      places.push(place);
      addWhole(place, left, span);
      left += span;
    }
  };

  const addChildren = (parent: Place): void => {
    const { children } = parent.node;
    if (leaves(parent.node) <= columns) {
      addWhole(parent, 0, 1);
      return;
    }
    const opened = children.findIndex((child) => leadsTo(child, open));
    const perPage = children.length <= columns ? columns : columns - 2;
    const first = Math.max(0, opened) - (Math.max(0, opened) % perPage);
    const end = first + perPage;
    const from = Math.max(0, first - 1);
    const row = children.slice(from, end + 1);
    row.forEach((node, column) => {
      const index = from + column;
      const more = index < first ? first : index === end ? children.length - end : 0;
      const isFolded = index !== opened && node.children.length > 0;
      const place = { node, parent, x: (column + 0.5) / row.length, isFolded, more };
      places.push(place);
      if (index === opened) addChildren(place);
    });
  };

  const top = { node: root, parent: undefined, x: 0.5 };
  places.push(top);
  addChildren(top);
  return places;
}

/** Whether `descendant` is `node` or lies below it. */
export function leadsTo(node: TreeNode, descendant: TreeNode): boolean {
  return node.line.every((move, index) => descendant.line[index] === move);
}

function leaves({ children }: TreeNode): number {
  return children.reduce((sum, child) => sum + leaves(child), 0) || 1;
}
