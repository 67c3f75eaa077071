// The face of each level of the ladder: an animal, drawn on a square of 100 units.

import { svg } from "../ui/dom";

const INK = "#2b2622";
const WHITE = "#fffaf0";
const PINK = "#f29aa3";

/** An outline and its colour. */
type Shape = [path: string, fill: string];

function oval(x: number, y: number, width: number, height = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;
}

/** An oval `offset` to the left of the middle, and its twin to the right. */
function ovals(offset: number, y: number, width: number, height = width): string {
  return oval(50 - offset, y, width, height) + oval(50 + offset, y, width, height);
}

function eyes(y = 52, offset = 14): Shape[] {
  return [
    [ovals(offset, y, 4.5), INK],
    [oval(51.5 - offset, y - 1.5, 1.5) + oval(51.5 + offset, y - 1.5, 1.5), WHITE],
  ];
}

function snout(colour = INK): Shape[] {
  return [
    [oval(50, 64, 5, 3.5), colour],
    ["M41 71q9 5 18 0q-9 12-18 0", INK],
  ];
}

const HEAD = oval(50, 58, 36, 33);
const POINTED_EARS = "M14 52L17 9L46 28zM86 52L83 9L54 28z";
const INNER_EARS = "M22 36L23 20L35 28zM78 36L77 20L65 28z";
const MANE = Array.from({ length: 12 }, (_, tuft) =>
  oval(50 + 34 * Math.cos((tuft * Math.PI) / 6), 54 + 31 * Math.sin((tuft * Math.PI) / 6), 14),
).join("");

/** Weakest first: chick, mouse, rabbit, frog, cat, panda, fox, bear, lion, owl. */
const FACES: Shape[][] = [
  [
    [`${HEAD}M50 30Q34 18 40 11Q48 14 50 24Q52 8 62 10Q64 22 50 30`, "#f9d448"],
    [ovals(24, 66, 6, 4), "#f7a95c"],
    ...eyes(),
    ["M40 63L50 57L60 63L50 74z", "#e8791c"],
  ],
  [
    [ovals(28, 28, 20) + HEAD, "#aeb2bd"],
    [ovals(30, 26, 11), PINK],
    ...eyes(),
    ...snout("#d9667a"),
  ],
  [
    [ovals(16, 24, 11, 23) + HEAD, "#e3d2bd"],
    [ovals(16, 19, 5, 13), PINK],
    ...eyes(),
    ...snout("#d9667a"),
    ["M46 75h8v8h-8z", WHITE],
  ],
  [
    [ovals(20, 32, 16) + oval(50, 62, 42, 29), "#6fbf5b"],
    [ovals(20, 32, 10), WHITE],
    ...eyes(33, 19),
    [ovals(30, 62, 6, 4), PINK],
    ["M30 64q20 12 40 0q-20 26-40 0", INK],
  ],
  [
    [POINTED_EARS, "#8d9bb8"],
    [HEAD, "#8d9bb8"],
    [INNER_EARS, PINK],
    ...eyes(),
    ...snout(PINK),
    ["M6 60l26 4v2zM7 74l25-6v2zM94 60l-26 4v2zM93 74l-25-6v2z", INK],
  ],
  [
    [ovals(27, 28, 14), "#4a4541"],
    [HEAD, "#efe9dc"],
    [ovals(15, 53, 10, 12), "#4a4541"],
    [ovals(14, 52, 6), WHITE],
    ...eyes(),
    ...snout(),
  ],
  [
    [POINTED_EARS, "#e8772e"],
    [HEAD, "#e8772e"],
    [INNER_EARS, INK],
    ["M14 58Q38 54 50 68Q62 54 86 58Q84 90 50 91Q16 90 14 58", "#fbe9d0"],
    ...eyes(50),
    ...snout(),
  ],
  [
    [ovals(27, 29, 14) + HEAD, "#9a6a43"],
    [ovals(29, 26, 6) + oval(50, 70, 17, 14), "#e3c29b"],
    ...eyes(50),
    ...snout(),
  ],
  [
    [MANE, "#b9622a"],
    [oval(50, 56, 31, 30) + ovals(22, 31, 8), "#f3bd55"],
    [oval(50, 69, 15, 12), "#fbe9d0"],
    ...eyes(50, 13),
    ...snout(),
  ],
  [
    ["M14 56L12 12L44 28zM86 56L88 12L56 28z", "#7d62ab"],
    [HEAD, "#7d62ab"],
    [ovals(16, 54, 17), WHITE],
    [ovals(15, 54, 9), "#f3bd55"],
    ...eyes(54, 15),
    ["M43 66h14L50 81z", "#e8791c"],
  ],
];

export function face(level: number): SVGElement {
  const shapes = (FACES[level - 1] ?? []).map(([d, fill]) => svg("path", { d, fill }));
  return svg("svg", { class: "face", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...shapes);
}
