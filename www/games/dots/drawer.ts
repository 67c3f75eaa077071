// How Dots looks.

import { chains, type Spot } from "#rust";
import { distance, nearest, type Point, UNIT } from "../../drawing/geometry";
import { colourOf, type Pen } from "../../drawing/pen";
import { text } from "../../text";
import type { Picture as AnyPicture, Drawer } from "../drawer";
import type { ViewOf } from "../game";
import { markOf, of } from "../players";

type View = ViewOf<"dots">;
type Picture = AnyPicture<View>;

/** Dots, lines and boxes share one grid, whose points are half a box apart. */
const STEP = UNIT / 2;
const MARGIN = 40;
const DOT = 7.5;
const LINE = 8;
/** Thinner, so that a line of nobody's differs by more than its colour. */
const GIVEN_LINE = 5.5;
/** A tap on a dot or in the very middle of a box could mean any of four lines, so it means none. */
const UNCLEAR_RADIUS = 11;

export const drawer: Drawer<View> = {
  target: STEP,
  fingerSize: 48,
  valueHeight: 0.5,

  extent: (view) => ({
    width: view.width * UNIT + 2 * MARGIN,
    height: view.height * UNIT + 2 * MARGIN,
  }),
  centre,
  handles: allDots,

  spotNear(view, point) {
    const unclear = [...allDots(view), ...view.details.boxes.map(centre)];
    if (unclear.some((place) => distance(place, point) < UNCLEAR_RADIUS)) return undefined;
    return nearest(view.spots, (line) => distance(centre(line), point));
  },

  describe(line, { view, people }) {
    const beside = boxesBeside(view, line);
    const box = beside.at(-1) ?? line;
    const [before, after] = isHorizontal(line) ? ["top", "bottom"] : ["left", "right"];
    const side = box.x + box.y > line.x + line.y ? before : after;
    const { line: say } = text.dots;
    const where = say.where({
      line: line.name,
      side,
      row: (box.y + 1) / 2,
      column: (box.x + 1) / 2,
    });
    if (line.owner) return say.drawn({ ...of(people, line.owner), where });
    if (line.isGiven) {
      const boxes = beside.filter(({ isGiven }) => isGiven).length;
      return say.given({ where, boxes });
    }
    const [sides = 0, others] = beside.map(({ value }) => value ?? 0);
    return others === undefined
      ? say.besideOne({ where, sides })
      : say.besideTwo({ where, sides, others });
  },

  changedSpots(_, after) {
    const last = lastLine(after);
    // Every side of a box is within two steps of the others.
    return after.spots.filter(
      ({ x, y }) => last && Math.abs(x - last.x) + Math.abs(y - last.y) <= 2,
    );
  },

  paint(pen, picture) {
    const { view, labelled, drag } = picture;
    const last = lastLine(view);
    for (const rule of [...rows(view), ...columns(view)])
      pen.line(rule, { colour: "rule", width: 1.5 });
    paintBoxes(pen, picture, last);
    if (picture.marks.overlay) paintChains(pen, view);
    for (const line of view.spots) paintLine(pen, line, picture, line === last);
    if (drag && view.turn)
      pen.line([drag.from, drag.to], { colour: colourOf(view.turn), width: LINE, alpha: 0.5 });
    for (const row of rows(view)) pen.dotted(row, UNIT, DOT, { colour: "ink" });
    paintMistake(pen, picture);
    if (labelled) paintLabels(pen, view);
  },
};

function centre({ x, y }: Point): Point {
  return { x: MARGIN + x * STEP, y: MARGIN + y * STEP };
}

function allDots({ width, height }: View): Point[] {
  const across = width + 1;
  return Array.from({ length: across * (height + 1) }, (_, index) =>
    centre({ x: 2 * (index % across), y: 2 * Math.floor(index / across) }),
  );
}

/** The two ends of each row of dots. One stroke for a whole row keeps the largest board quick. */
function rows({ width, height }: View): [Point, Point][] {
  return Array.from({ length: height + 1 }, (_, row) => [
    centre({ x: 0, y: 2 * row }),
    centre({ x: 2 * width, y: 2 * row }),
  ]);
}

function columns({ width, height }: View): [Point, Point][] {
  return Array.from({ length: width + 1 }, (_, column) => [
    centre({ x: 2 * column, y: 0 }),
    centre({ x: 2 * column, y: 2 * height }),
  ]);
}

function lastLine({ spots, plies }: View): Spot | undefined {
  const move = plies.at(-1)?.move;
  return spots.find(({ name }) => name === move);
}

function isHorizontal(line: Spot): boolean {
  return line.x % 2 === 1;
}

/** The two ends of a line, of which `share` is drawn. */
function ends(line: Spot, share = 1): Point[] {
  const [x, y] = isHorizontal(line) ? [share, 0] : [0, share];
  return [centre({ x: line.x - x, y: line.y - y }), centre({ x: line.x + x, y: line.y + y })];
}

/** Found by index: a search would make each move on the largest board slow. */
function boxesBeside({ details: { boxes }, width }: View, line: Spot): Spot[] {
  return [-1, 1].flatMap((side) => {
    const [x, y] = isHorizontal(line) ? [line.x, line.y + side] : [line.x + side, line.y];
    const box = boxes[((y - 1) / 2) * width + (x - 1) / 2];
    return box?.x === x && box.y === y ? [box] : [];
  });
}

function paintBoxes(pen: Pen, { view, people, progress }: Picture, last: Spot | undefined): void {
  const justClosed = last ? boxesBeside(view, last) : [];
  for (const box of view.details.boxes) {
    if (box.isGiven) pen.tile(centre(box), 84, 84, { colour: "rule", radius: 7 });
    if (!box.owner) continue;
    const grown = justClosed.includes(box) ? 0.4 + 0.6 * progress : 1;
    pen.tile(centre(box), 84 * grown, 84 * grown, { colour: `p${box.owner}-tint`, radius: 7 });
    pen.text(markOf(people, box.owner), centre(box), {
      colour: colourOf(box.owner),
      size: 38 * grown,
      bold: true,
    });
  }
}

function paintLine(
  pen: Pen,
  line: Spot,
  { view, playable, chosen, pointed, marks, progress }: Picture,
  isLast: boolean,
): void {
  if (line.owner) {
    const colour = `p${line.owner}-line` as const;
    const span = ends(line, isLast ? progress : 1);
    if (isLast) pen.line(span, { colour, width: 3.2 * LINE, alpha: 0.28 });
    pen.line(span, { colour, width: isLast ? 1.4 * LINE : LINE });
  } else if (view.turn && line.name === chosen) {
    // Hollow, so that it can't be taken for a line that is drawn.
    pen.line(ends(line, 0.68), { colour: colourOf(view.turn), width: 2.4 * LINE });
    pen.line(ends(line, 0.68), { colour: `p${view.turn}-tint`, width: 1.3 * LINE });
  } else if (line.isGiven) {
    pen.line(ends(line), { colour: "given", width: GIVEN_LINE });
  } else if (playable && view.turn && line.name === pointed) {
    pen.line(ends(line, 0.68), { colour: colourOf(view.turn), width: LINE, dash: [2, 14.4] });
  }
  if (line.name === marks.best) {
    const [width, height] = isHorizontal(line) ? [76, 30] : [30, 76];
    pen.tile(centre(line), width, height, { colour: "good", radius: 15, outline: 5, dash: [9, 9] });
  }
}

function paintMistake(pen: Pen, { view, marks: { wrong, lost } }: Picture): void {
  for (const box of view.details.boxes)
    if (lost?.includes(box.name))
      pen.tile(centre(box), 66, 66, { colour: "bad", radius: 9, outline: 3, dash: [5, 8] });
  const line = view.spots.find(({ name }) => name === wrong);
  if (line) pen.cross(centre(line), 14);
}

/** A thread through each chain and a dashed one round each loop, with its length on the first box. */
function paintChains(pen: Pen, view: View): void {
  for (const { kind, boxes } of chains(view.record)) {
    const path = boxes
      .flatMap((name) => view.details.boxes.filter((box) => box.name === name))
      .map(centre);
    const [first] = path;
    if (!first) continue;
    const thread = { colour: "good", width: 9, alpha: 0.6 } as const;
    if (kind === "loop") pen.line([...path, first], { ...thread, dash: [4, 16] });
    else pen.line(path, thread);
    pen.disc(first, 19, { colour: "good" });
    pen.text(String(boxes.length), first, { colour: "board", size: 24, bold: true });
  }
}

/** The grid's letters and numbers, taken from the names of the lines along its top and left. */
function paintLabels(pen: Pen, view: View): void {
  const style = { colour: "muted", size: 21 } as const;
  for (const { name, x, y } of view.spots) {
    const at = centre({ x, y });
    if (y < 2) pen.text(name.replace(/\d+/, ""), { x: at.x, y: MARGIN / 2 - 3 }, style);
    if (x < 2) pen.text(name.replace(/\D+/, ""), { x: MARGIN / 2 - 3, y: at.y }, style);
  }
}
