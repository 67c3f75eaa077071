// Setting up Dots: the lines that the board starts with, which are nobody's.

import type { Spot, View } from "#rust";
import { viewAfter } from "../../host/views";
import { text } from "../../text";
import type { Editor } from "../editor";

export const editor: Editor = {
  ...text.dots.setUp,
  from: (view) => board(view, view.spots.filter(isDrawn)),

  tapped(view, typed) {
    // A line can be typed in several ways, and the rules know them all.
    const name = viewAfter(board(view), typed).plies[0]?.move;
    const lines = view.spots.filter((line) => isDrawn(line) !== (line.name === name));
    return board(view, lines);
  },

  resized(view, width, height) {
    const fits = ({ x, y }: Spot): boolean => x <= 2 * width && y <= 2 * height;
    return board({ ...view, width, height }, view.spots.filter(isDrawn).filter(fits));
  },

  cleared: (view) => board(view),
};

function isDrawn({ isGiven, owner }: Spot): boolean {
  return isGiven || owner !== null;
}

function board({ kind, width, height }: View, lines: Spot[] = []): string {
  return [`${kind} ${width}x${height}`, ...lines.map(({ name }) => name)].join("/");
}
