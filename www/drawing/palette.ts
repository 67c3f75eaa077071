// The colours that a game may draw in, named as in the style sheet.

export const COLOURS = [
  "board",
  "tile",
  "ink",
  "muted",
  "rule",
  "lane",
  "good",
  "given",
  "bad",
  "p1",
  "p2",
  "p3",
  "p4",
  "p1-line",
  "p2-line",
  "p3-line",
  "p4-line",
  "p1-tint",
  "p2-tint",
  "p3-tint",
  "p4-tint",
] as const;
export type Colour = (typeof COLOURS)[number];

export interface Palette {
  colour(name: Colour): string;
  font: string;
}
