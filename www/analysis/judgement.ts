// A review's findings in words.

import type { Review, View } from "#rust";
import type { Person } from "../games/players";
import { forecast, lastMove, place, verdict } from "../games/story";
import { paragraph, text } from "../text";

/** The move that would have been better than the last one in `view`. */
export function betterMove(review: Review, view: View): string | undefined {
  const index = view.plies.length - 1;
  return (review.moves[index]?.cost && review.positions[index]?.best) || undefined;
}

/** What the last move in `view` was, and what it cost. */
export function judgeMove(review: Review, view: View, people: Person[]): string {
  return paragraph(
    `${view.plies.length}.`,
    lastMove(view, people, true),
    describeCost(review, view),
  );
}

function describeCost(review: Review, view: View): string | undefined {
  const judged = review.moves[view.plies.length - 1];
  if (!judged) return undefined;
  const { bestMove, noBetterMove, cost, estimatedCost } = text.analysis;
  if (judged.cost === 0) return judged.exact ? bestMove() : noBetterMove();
  const better = place(view, betterMove(review, view) ?? "");
  return (judged.exact ? cost : estimatedCost)({ points: judged.cost, place: better });
}

export function judgePosition(review: Review, view: View, people: Person[]): string {
  const position = review.positions[view.plies.length];
  if (!position) return text.analysis.working();
  if (!view.turn) return text.analysis.theEnd(verdict(position.lead, people));
  return forecast(position.lead, position.exact, people);
}

export function decisiveText(review: Review): string {
  if (review.decisive === null) return "";
  const isProved = review.moves.slice(review.decisive).every((move) => move?.exact);
  const { decided, probablyDecided } = text.analysis;
  return (isProved ? decided : probablyDecided)({ number: review.decisive + 1 });
}
