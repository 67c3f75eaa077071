// The few strokes that the drawers use, in the theme's colours.

import type { Player } from "#rust";
import type { Point } from "./geometry";
import type { Colour, Palette } from "./palette";

interface Ink {
  colour: Colour;
  alpha?: number;
}

interface Lettering {
  size: number;
  bold?: boolean;
}

export function colourOf(player: Player): Colour {
  return `p${player}`;
}

export class Pen {
  readonly #context: CanvasRenderingContext2D;
  readonly #palette: Palette;

  constructor(context: CanvasRenderingContext2D, palette: Palette) {
    this.#context = context;
    this.#palette = palette;
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
  }

  /** A rounded rectangle around `centre`: filled, or outlined if `outline` gives a width. */
  tile(
    centre: Point,
    width: number,
    height: number,
    style: Ink & { radius: number; outline?: number; dash?: number[] },
  ): void {
    const context = this.#begin(style);
    context.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, style.radius);
    if (style.outline) this.#stroke(style.outline, style.dash);
    else context.fill();
  }

  disc(centre: Point, radius: number, ink: Ink): void {
    this.tile(centre, 2 * radius, 2 * radius, { ...ink, radius });
  }

  /** The badge of a mistake: a cross on a disc. */
  cross(centre: Point, radius: number): void {
    const { x, y } = centre;
    const arm = 0.38 * radius;
    this.disc(centre, 1.2 * radius, { colour: "board" });
    this.disc(centre, radius, { colour: "bad" });
    for (const rise of [arm, -arm]) {
      const ends = [
        { x: x - arm, y: y - rise },
        { x: x + arm, y: y + rise },
      ];
      this.line(ends, { colour: "board", width: radius / 4 });
    }
  }

  line(points: Point[], style: Ink & { width: number; dash?: number[] }): void {
    const context = this.#begin(style);
    for (const { x, y } of points) context.lineTo(x, y);
    this.#stroke(style.width, style.dash);
  }

  /** A row of discs from the first end to the second, each `step` to the right of the last. */
  dotted([from, to]: [Point, Point], step: number, radius: number, ink: Ink): void {
    // Each disc is the two round caps of a very short dash.
    const dash = [0.01, step - 0.01];
    this.line([from, { ...to, x: to.x + 1 }], { ...ink, width: 2 * radius, dash });
  }

  /** Writes `text` centred on `at`. */
  text(text: string, at: Point, style: Ink & Lettering): void {
    const context = this.#begin(style);
    this.#setFont(style);
    // Digits stand about 0.7 of the size above the baseline, in any common font.
    context.fillText(text, at.x, at.y + 0.36 * style.size);
  }

  widthOf(text: string, lettering: Lettering): number {
    this.#setFont(lettering);
    return this.#context.measureText(text).width;
  }

  #setFont({ size, bold }: Lettering): void {
    this.#context.font = `${bold ? 700 : 400} ${size}px ${this.#palette.font}`;
  }

  #begin({ colour, alpha = 1 }: Ink): CanvasRenderingContext2D {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = this.#palette.colour(colour);
    context.globalAlpha = alpha;
    context.beginPath();
    return context;
  }

  #stroke(width: number, dash: number[] = []): void {
    this.#context.lineWidth = width;
    this.#context.setLineDash(dash);
    this.#context.stroke();
  }
}
