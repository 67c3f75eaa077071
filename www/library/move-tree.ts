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
