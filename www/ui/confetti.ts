// A short shower of paper over an element. The style sheet hides it where motion is unwelcome.

import { h } from "./dom";

const PIECES = 48;
const COLOURS = ["var(--p1)", "var(--p2-line)", "var(--good)", "gold"];
const LASTS_MS = 2600;

export function throwConfetti(over: HTMLElement): void {
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = h("i");
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.background = COLOURS[index % COLOURS.length] ?? "";
    piece.style.animationDelay = `${0.7 * Math.random()}s`;
    piece.style.setProperty("--drift", `${Math.round(160 * Math.random() - 80)}px`);
    return piece;
  });
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  over.append(shower);
  setTimeout(() => shower.remove(), LASTS_MS);
}
