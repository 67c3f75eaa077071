// A game's own moves and those that were tried beside them, as one tree with a cursor.
// Only the game's `variations` are ever written, so its result and its own cursor can't change.

import type { KeptGame } from "../library/kept-game";
import type { Library } from "../library/library";
import {
  atCursor,
  holds,
  type MoveTree,
  onFirstLine,
  passesThrough,
  promoted,
  pruned,
  sharedPlies,
  treeOfLines,
  truncated,
  wholeLine,
} from "../library/move-tree";

export class Variations {
  /** Its first line is the main line. */
  tree: MoveTree;
  readonly #library: Library;
  readonly #game: KeptGame;
  readonly #round: number;

  constructor(library: Library, game: KeptGame, record: string) {
    this.#library = library;
    this.#game = game;
    this.#round = game.earlierRounds?.length ?? 0;
    this.tree = this.#latestAt(record);
  }

  /** Whether the move at the cursor was only tried, and is none of the game's own. */
  get isTried(): boolean {
    return !holds(this.#game.moves, atCursor(this.tree));
  }

  /** Whether there is only the line that was played. */
  get isEmpty(): boolean {
    return this.tree.lines.every((line) => line === wholeLine(this.#game.moves));
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    this.tree = this.#latestAt(atCursor(this.tree));
  }

  /** Moves the cursor to `record`, which is added if it is new. */
  visit(record: string): void {
    if (holds(this.tree, record)) this.tree = onFirstLine(this.tree, record);
    else this.#change((tree) => onFirstLine(tree, record));
  }

  promote(): void {
    this.#change(promoted);
  }

  /** Deletes the move at the cursor and all that follow it. Returns the way to bring them back. */
  delete(): () => void {
    const before = this.#latestAt(atCursor(this.tree));
    this.#change(pruned);
    return () =>
      this.#change(({ lines }) =>
        onFirstLine(treeOfLines([...before.lines, ...lines]), atCursor(before)),
      );
  }

  #change(edit: (tree: MoveTree) => MoveTree): void {
    const record = atCursor(this.tree);
    this.tree = edit(onFirstLine(this.#latestAt(record), record));
    this.#library.saveVariations(this.#game, this.#round, this.tree.lines);
  }

  /** The tree as it is kept now, with the cursor on as much of `record` as it still has. */
  #latestAt(record: string): MoveTree {
    const { id, moves } = this.#game;
    const kept = (this.#library.find(id) ?? this.#game).variations?.[this.#round] ?? [];
    const played = wholeLine(moves);
    // A game that has gone on since it was analysed is the main line again.
    const lead = kept.some((line) => passesThrough(line, played)) ? [] : [played];
    const tree = treeOfLines([...lead, ...kept, ...moves.lines]);
    const plies = Math.max(...tree.lines.map((line) => sharedPlies(line, record)));
    return onFirstLine(tree, truncated(record, plies));
  }
}
