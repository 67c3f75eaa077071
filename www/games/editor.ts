// How a position of a game is set up by hand. Each change gives a record, which the rules then read.

import type { View } from "#rust";

export interface Editor<V extends View = View> {
  instructions(): string;
  /** What a screen reader is told that a tap did. */
  taken(): string;
  freed(): string;
  /** As much of a game's position as a set-up can hold. */
  from(view: V): string;
  /** Throws the reason if `spot` can't be changed. */
  tapped(view: V, spot: string): string;
  resized(view: V, width: number, height: number): string;
  cleared(view: V): string;
  /** The board as text, in a game whose board is typed. */
  readonly typing?: {
    label(): string;
    write(view: V): string;
    /** Throws the reason if that is no board. */
    read(view: V, typed: string): string;
  };
}
