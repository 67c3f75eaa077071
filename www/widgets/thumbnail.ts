// A small, still picture of a position.

import type { View } from "#rust";
import { Pen } from "../drawing/pen";
import { Swatches } from "../drawing/swatches";
import { GAMES } from "../games";
import type { Marks, Picture } from "../games/drawer";
import { numbered, type Person, playersOf } from "../games/players";
import { h } from "../ui/dom";

/** The style sheet gives it its size. It says nothing to a screen reader, so put words beside it. */
export function thumbnail(
  view: View,
  marks: Marks = {},
  people = playersOf(view.scores).map(numbered),
): HTMLElement {
  const { drawer } = GAMES[view.kind];
  const canvas = h("canvas");
  const swatches = new Swatches(() => paint());
  const element = h("div", { class: "thumbnail", "aria-hidden": "true" }, canvas, swatches.element);

  const paint = (): void => {
    const context = canvas.getContext("2d");
    const { width, height } = drawer.extent(view);
    const scale =
      devicePixelRatio * Math.min(element.clientWidth / width, element.clientHeight / height);
    if (!context || scale === 0) return;
    canvas.width = Math.round(width * scale);
    canvas.height = Math.round(height * scale);
    context.scale(scale, scale);
    drawer.paint(new Pen(context, swatches.read()), stillPicture(view, marks, people));
  };
  // The colours and the size are known only once it is on the page.
  new ResizeObserver(paint).observe(element);
  return element;
}

/** A position that nobody is pointing at or moving in. */
export function stillPicture(view: View, marks: Marks, people: Person[]): Picture {
  return {
    view,
    marks,
    people,
    legal: new Set(view.legalMoves),
    playable: false,
    labelled: marks.coordinates === true,
    chosen: undefined,
    pointed: undefined,
    drag: undefined,
    progress: 1,
  };
}
