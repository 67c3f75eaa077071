// Brings the style sheet's colours to the canvas.

import { h } from "../ui/dom";
import { COLOURS, type Palette } from "./palette";

/**
 * One unseen element in each colour. The browser resolves themes, forced colours and the host's
 * custom properties for it, and its tiny CSS transition tells us when any of them changes.
 */
export class Swatches {
  readonly #swatches = COLOURS.map((colour) => {
    const swatch = h("i");
    swatch.style.color = `var(--${colour})`;
    return [colour, swatch] as const;
  });
  readonly element = h("div", { class: "swatches" }, ...this.#swatches.map(([, swatch]) => swatch));

  constructor(onChange: () => void) {
    this.element.addEventListener("transitionend", (event) => {
      event.stopPropagation();
      onChange();
    });
  }

  read(): Palette {
    const entries = this.#swatches.map(([colour, swatch]) => [
      colour,
      getComputedStyle(swatch).color,
    ]);
    return {
      colours: Object.fromEntries(entries),
      font: getComputedStyle(this.element).fontFamily,
    };
  }
}
