// The page's wasm, run in Node, for tests of what is said about a position.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const BUILT = "target/page/player";

export async function loadRust() {
  const rust = await import(pathToFileURL(resolve(BUILT, "gridplay.js")).href);
  rust.initSync({ module: readFileSync(resolve(BUILT, "gridplay_bg.wasm")) });
  return rust;
}

export async function bestMove(record: string): Promise<string> {
  return (await factsOf(record, 1)).bestMoves[0];
}

export type Facts = Awaited<ReturnType<typeof factsOf>>;

/** What is true after `record`, as the player in `seat` sees it. `marked` is a move pointed out. */
export async function factsOf(record: string, seat: number, marked?: string) {
  const rust = await loadRust();
  const view = rust.viewOf(record);
  const scores = seat === 1 ? view.scores : view.scores.toReversed();
  const values = provedValues(rust, view);
  const top = Math.max(...values.map(({ value }) => value));
  const bestMoves = values.filter(({ value }) => value === top).map(({ move }) => move);
  const marginAfter = (value: number) =>
    scores[0] - scores[1] + (view.turn === seat ? value : -value);

  const spot = (move: string) => view.spots.find(({ name }) => name === move);
  const numbers = (moves: string[]) => moves.map((move) => spot(move).value).sort((a, b) => b - a);
  const lengths = (kind: string): number[] =>
    rust
      .chains(view.record)
      .filter((chain) => chain.kind === kind)
      .map(({ boxes }) => boxes.length)
      .sort((a, b) => a - b);
  const onOffer = ({ details }): number => details.boxes?.filter(({ value }) => value === 3).length;
  const safe = view.legalMoves.filter((move) => onOffer(rust.viewAfter(view.record, move)) === 0);
  const isSafe = (move: string) => onOffer(view) === 0 && safe.includes(move);

  return {
    seat,
    scores,
    mover: view.turn === seat ? "you" : view.turn ? "computer" : "nobody",
    margin: marginAfter(view.turn ? top : 0),
    bestMoves,
    reach: numbers(view.legalMoves),
    bestNumbers: numbers(bestMoves),
    dots: (view.width + 1) * (view.height + 1),
    chains: lengths("chain"),
    loops: lengths("loop"),
    boxesOnOffer: onOffer(view),
    safeLines: view.legalMoves.filter(isSafe).length,
    isMarkedSafe: isSafe(marked),
    canAvoidLosingSafely: values.some(({ move, value }) => isSafe(move) && marginAfter(value) >= 0),
  };
}

function provedValues(rust, { record, turn }): { move: string; value: number }[] {
  if (!turn) return [];
  const analyst = new rust.Analyst();
  analyst.begin({ kind: "values", record, seconds: 60 });
  while (!analyst.work(100));
  const { found } = analyst.report();
  analyst.free();
  if (found.some(({ exact }) => !exact)) throw new Error(`${record} was not proved`);
  return found;
}
