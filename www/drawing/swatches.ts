// Brings the style sheet's colours to the canvas.

import { h } from "../ui/dom";
import { COLOURS, type Colour, type Palette } from "./palette";

/**
 * One unseen element in each colour. The browser resolves themes, forced colours and the host's
 * custom properties for it, and its tiny CSS transition tells us when any of them changes.
 */
export class Swatches {
  readonly #swatches = Object.fromEntries(
    COLOURS.map((colour) => [colour, swatchOf(colour)]),
  ) as Record<Colour, HTMLElement>;
  readonly element = h("div", { class: "swatches" }, ...Object.values(this.#swatches));

  constructor(onChange: () => void) {
    this.element.addEventListener("transitionend", (event) => {
      event.stopPropagation();
      onChange();
    });
  }

  /** For one painting. That uses few of the colours, so each is read only when it is wanted. */
  read(): Palette {
    const known: Partial<Record<Colour, string>> = {};
    return {
      colour: (name) => (known[name] ??= getComputedStyle(this.#swatches[name]).color),
      font: getComputedStyle(this.element).fontFamily,
    };
  }
}

function swatchOf(colour: Colour): HTMLElement {
  const swatch = h("i");
  swatch.style.color = `var(--${colour})`;
  return swatch;
}
