// Who was ahead under best play: a bar for each position, solid if it is proved, hollow if not.

import type { Standing } from "#rust";
import { of, type Person } from "../games/players";
import { text } from "../text";
import { h, svg } from "../ui/dom";

const WIDTH = 300;
const HEIGHT = 72;
/** The share of the width that the words “Too early to tell” need. */
const NARROWEST_LABEL = 0.2;

/** A position is `null` where it is too early to tell, and `undefined` until it is known. */
export function leadGraph(
  positions: (Standing | null | undefined)[],
  shown: number,
  people: Person[],
  goTo: (index: number) => void,
): HTMLElement {
  const step = WIDTH / positions.length;
  const largest = Math.max(1, ...positions.map((position) => Math.abs(position?.lead ?? 0)));
  const bars = positions.map((position, index) => {
    if (!position) return undefined;
    const height = Math.max(1.5, (Math.abs(position.lead) / largest) * (HEIGHT / 2 - 2));
    const side = position.lead === 0 ? "" : position.lead > 0 ? "p1" : "p2";
    return svg("rect", {
      class: `bar ${side} ${position.exact ? "proved" : "estimated"}`,
      x: (index + 0.15) * step,
      y: position.lead > 0 ? HEIGHT / 2 - height : HEIGHT / 2,
      width: 0.7 * step,
      height,
    });
  });
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": text.analysis.graph(),
    },
    svg("rect", { class: "cursor", x: shown * step, width: step, height: HEIGHT }),
    svg("path", { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    ...bars,
  );
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    goTo(Math.floor(((event.clientX - left) / width) * positions.length));
  });
  const early = (positions.lastIndexOf(null) + 1) / positions.length;
  const shade = h("p", {}, early >= NARROWEST_LABEL && text.analysis.early());
  shade.style.width = `${100 * early}%`;
  return h(
    "div",
    { class: "graph" },
    h("span", { class: "p1" }, `▲ ${text.analysis.ahead(of(people, 1))}`),
    picture,
    shade,
    h("span", { class: "p2" }, `▼ ${text.analysis.ahead(of(people, 2))}`),
  );
}
