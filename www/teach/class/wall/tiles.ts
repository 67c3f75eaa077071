// The boards as tiles, as large as they can be with all in sight. Past that, the wall scrolls.

import { button, h } from "../../../ui/dom";
import { listOf, type Part } from "../parts";
import type { Board } from "./board";
import { boardPicture } from "./picture";

/** A tile's height for its width, as in the style sheet. */
const SHAPE = 1.45;
/** Any narrower, in CSS pixels, and the names can't be read. */
const NARROWEST = 132;

export function tiles(open: (room: string) => void): Part<Board[]> {
  const list = listOf<Board>(
    h("ul", { class: "tiles" }),
    ({ room }) => room,
    ({ room }) => {
      const picture = boardPicture(button("", () => open(room)));
      return { element: h("li", {}, picture.element), show: picture.show };
    },
  );
  const element = h("div", { class: "tile-area" }, list.element);
  let count = 0;
  const fit = (): void => {
    const { columns, width } = arrange(count, element.clientWidth, element.clientHeight);
    list.element.style.setProperty("--columns", String(columns));
    list.element.style.setProperty("--tile-width", `${Math.floor(width)}px`);
  };
  new ResizeObserver(fit).observe(element);
  return {
    element,
    show(boards) {
      list.show(boards);
      if (boards.length === count) return;
      count = boards.length;
      fit();
    },
  };
}

function arrange(count: number, across: number, down: number): { columns: number; width: number } {
  let best = { columns: 1, width: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const width = Math.min(across / columns, down / Math.ceil(count / columns) / SHAPE);
    if (width > best.width) best = { columns, width };
  }
  if (best.width >= NARROWEST) return best;
  const columns = Math.max(1, Math.floor(across / NARROWEST));
  return { columns, width: across / columns };
}
