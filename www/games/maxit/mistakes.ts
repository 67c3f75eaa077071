// Which topic of the course a mistake in MaxIt belongs to.

import { viewAfter } from "../../host/views";
import type { ViewOf } from "../game";

export function topicOfMistake(before: ViewOf<"maxit">, played: string, better: string): string {
  const [after, afterBetter] = [viewAfter(before.record, played), viewAfter(before.record, better)];
  if (!after.turn || !afterBetter.turn) return "ending-early";
  const tookMore = (after.plies.at(-1)?.points ?? 0) > (afterBetter.plies.at(-1)?.points ?? 0);
  return tookMore ? "largest-number" : "cutting-off";
}
