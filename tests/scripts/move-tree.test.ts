// The tree of moves, beside a plain set of all its positions.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alternatives,
  atCursor,
  type MoveTree,
  onFirstLine,
  passesThrough,
  pliesIn,
  promoted,
  pruned,
  recordsAlong,
  sharedPlies,
  treeOf,
  truncated,
  wholeLine,
} from "../../www/library/move-tree";

const BOARD = "dots 9x9";
/** One begins like another, which a comparison of text could take for the same move. */
const MOVES = ["b1", "b11", "d1"];

function positionsIn({ lines }: MoveTree): Set<string> {
  return new Set(lines.flatMap(recordsAlong));
}

test("adding, promoting and deleting change only the positions that they should", () => {
  let state = 1;
  const pick = <T>(list: T[]): T => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length] as T;
  };
  let tree = treeOf(BOARD);
  let expected = new Set([BOARD]);
  for (let step = 0; step < 2000; step++) {
    const record = pick([...expected]);
    tree = onFirstLine(tree, record);
    const parent = truncated(record, tree.plies - 1);
    const siblings = MOVES.map((move) => `${parent} ${move}`).filter((one) => expected.has(one));
    assert.deepEqual(new Set(alternatives(tree)), new Set(record === BOARD ? [BOARD] : siblings));
    assert.equal(sharedPlies(wholeLine(tree), record), pliesIn(record));

    const [action, main] = [pick(["add", "add", "add", "promote", "delete"]), tree.lines[0] ?? ""];
    if (action === "add") {
      const next = `${record} ${pick(MOVES)}`;
      tree = onFirstLine(tree, next);
      expected.add(next);
      assert.equal(atCursor(tree), next);
      assert.ok(passesThrough(tree.lines[0] ?? "", main), "the main line stays first");
    } else if (action === "promote") {
      tree = promoted(tree);
      assert.ok(passesThrough(tree.lines[0] ?? "", record));
      assert.equal(atCursor(tree), record);
    } else if (record !== BOARD) {
      tree = pruned(tree);
      expected = new Set([...expected].filter((one) => !passesThrough(one, record)));
      assert.equal(atCursor(tree), parent);
    }
    assert.deepEqual(positionsIn(tree), expected);
    for (const line of tree.lines)
      assert.equal(tree.lines.filter((other) => passesThrough(other, line)).length, 1);
  }
});
