// The solver's findings in words.

import type { View } from "#rust";
import type { Person } from "../games/players";
import { forecast, lastMove, lead, place, verdict } from "../games/story";
import { recordsAlong } from "../library/move-tree";
import { paragraph, text } from "../text";
import type { Findings, JudgedMove } from "./findings";

/** What the last move in `view` was, and what it cost. */
export function judgeMove(findings: Findings, view: View, people: Person[]): string {
  const judged = findings.moves.get(view.record);
  return paragraph(
    `${view.plies.length}.`,
    lastMove(view, people, true),
    !!judged && describeCost(judged, view),
  );
}

function describeCost({ cost: points, exact, best }: JudgedMove, view: View): string {
  const { bestMove, noBetterMove, cost, estimatedCost } = text.analysis;
  if (points === 0) return exact ? bestMove() : noBetterMove();
  return (exact ? cost : estimatedCost)({ points, place: place(view, best) });
}

export function judgePosition(findings: Findings, view: View, people: Person[]): string {
  if (!view.turn) return text.analysis.theEnd(verdict(lead(view), people));
  const position = findings.positions.get(view.record);
  return position ? forecast(view, position.lead, position.exact, people) : text.analysis.working();
}

export interface Summary {
  remark?: string;
  /** The move that mattered most, by its number. */
  pointer?: { number: number; label: string } | undefined;
}

/** What the moves of `game` come to, after the `first`. */
export function summarise(findings: Findings, game: View, first: number): Summary {
  const words = text.analysis.summary;
  const moves = recordsAlong(game.record)
    .slice(first + 1)
    .map((record) => findings.moves.get(record));
  const decisive = moves.findLastIndex((move) => move?.isDecisive);
  if (decisive >= 0) {
    const number = first + decisive + 1;
    const isProved = moves.slice(decisive).every((move) => move?.exact);
    const label = (isProved ? words.decided : words.probablyDecided)({ number });
    return { pointer: { number, label } };
  }
  if (moves.length === 0) return {};
  if (moves.includes(undefined)) return { remark: words.working() };

  const early = moves.lastIndexOf(null) + 1;
  if (early === moves.length) return { remark: words.tooEarly() };
  const points = Math.max(...moves.map((move) => move?.cost ?? 0));
  const costliest = moves.findIndex((move) => move?.cost === points);
  const number = first + costliest + 1;
  const isProved = moves.every((move) => !move || move.exact);
  const remark = paragraph(
    early > 0
      ? words.noneAfter({ number: first + early })
      : (isProved ? words.none : words.probablyNone)(),
    points === 0 && words.noMistake(),
  );
  const label = (isProved ? words.costliest : words.probablyCostliest)({ number, points });
  return { remark, pointer: points > 0 ? { number, label } : undefined };
}
