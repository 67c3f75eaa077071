// Every line of play that was tried on one board, with a cursor. It is plain data, never changed
// in place. Each line is a whole record, and lines that begin alike are branches of one another.

export interface MoveTree {
  /** None of them is the beginning of another. */
  lines: string[];
  /** The index of the line that the cursor is on, which Redo follows. */
  line: number;
  /** How many of that line's moves are on the board. */
  plies: number;
}

/** A record in its standard form has the game's name and the board before its moves. */
const WORDS_BEFORE_MOVES = 2;

export function pliesIn(record: string): number {
  return record.split(" ").length - WORDS_BEFORE_MOVES;
}

export function truncated(record: string, plies: number): string {
  return record.split(" ", WORDS_BEFORE_MOVES + plies).join(" ");
}

/** The record at the start and after each move. `truncated` for each would stall a long game. */
export function recordsAlong(record: string): string[] {
  const wordEnds = [...`${record} `.matchAll(/ /g)].slice(WORDS_BEFORE_MOVES - 1);
  return wordEnds.map(({ index }) => record.slice(0, index));
}

/** Whether `record` passes through the position `earlier`, or ends there. */
export function passesThrough(record: string, earlier: string): boolean {
  return `${record} `.startsWith(`${earlier} `);
}

export function treeOf(record: string): MoveTree {
  return { lines: [record], line: 0, plies: pliesIn(record) };
}

/** The line that the cursor is on, to its end. */
export function wholeLine({ lines, line }: MoveTree): string {
  return lines[line] ?? "";
}

/** The position on the board. */
export function atCursor(tree: MoveTree): string {
  return truncated(wholeLine(tree), tree.plies);
}

export function holds({ lines }: MoveTree, record: string): boolean {
  return lines.some((line) => passesThrough(line, record));
}

/** Puts the cursor on `record`. A line grows, or a branch is added, if the tree doesn't hold it. */
export function visiting(tree: MoveTree, record: string): MoveTree {
  const { lines } = tree;
  const plies = pliesIn(record);
  if (passesThrough(wholeLine(tree), record)) return { ...tree, plies };
  const holder = lines.findIndex((line) => passesThrough(line, record));
  if (holder >= 0) return { lines, line: holder, plies };
  const shorter = lines.findIndex((line) => passesThrough(record, line));
  if (shorter >= 0) return { lines: lines.with(shorter, record), line: shorter, plies };
  return { lines: [...lines, record], line: lines.length, plies };
}

/** The tree of these lines, in their order. One that only begins another gives its place to that. */
export function treeOfLines([first = "", ...others]: string[]): MoveTree {
  return others.reduce(visiting, treeOf(first));
}

/** Like `visiting`, but always onto the first line that passes through `record`. */
export function onFirstLine(tree: MoveTree, record: string): MoveTree {
  return visiting({ ...tree, line: 0 }, record);
}

/** Makes the cursor's line the first. */
export function promoted(tree: MoveTree): MoveTree {
  const lines = [wholeLine(tree), ...tree.lines.toSpliced(tree.line, 1)];
  return { ...tree, lines, line: 0 };
}

/** Takes out the move at the cursor, and all that follow it. */
export function pruned(tree: MoveTree): MoveTree {
  const cut = atCursor(tree);
  const before = truncated(cut, tree.plies - 1);
  const lines = tree.lines.map((line) => (passesThrough(line, cut) ? before : line));
  return onFirstLine(treeOfLines(lines), before);
}

/** How many moves two records of one board make before they part. */
export function sharedPlies(one: string, other: string): number {
  const words = other.split(" ");
  const parting = `${one} `.split(" ").findIndex((word, index) => word !== words[index]);
  return parting - WORDS_BEFORE_MOVES;
}

/** Groups lines by the move that they make after `plies` moves, keeping their order. */
export function branchesAfter(lines: string[], plies: number): string[][] {
  const beginnings = new Set(lines.map((line) => truncated(line, plies + 1)));
  return [...beginnings].map((start) => lines.filter((line) => passesThrough(line, start)));
}

/** The position at the cursor, among those that other moves in its place lead to. */
export function alternatives(tree: MoveTree): string[] {
  const before = truncated(wholeLine(tree), tree.plies - 1);
  const lines = tree.lines.filter((line) => passesThrough(line, before));
  return [...new Set(lines.map((line) => truncated(line, tree.plies)))];
}
