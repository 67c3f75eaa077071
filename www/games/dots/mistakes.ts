// Which topic of the course a mistake in Dots belongs to.

import { chains } from "#rust";
import { viewAfter } from "../../host/views";
import type { ViewOf } from "../game";

export function topicOfMistake(before: ViewOf<"dots">, played: string, better: string): string {
  const takes = (line: string): boolean =>
    Boolean(viewAfter(before.record, line).plies.at(-1)?.points);
  const offersBox = (line: string): boolean => {
    const { details } = viewAfter(before.record, line) as ViewOf<"dots">;
    return details.boxes.some((box) => box.value === 3);
  };
  if (takes(better) && !takes(played)) return "extra-turn";
  if (takes(played))
    return chains(before.record).some(({ kind }) => kind === "loop") ? "loops" : "handing-back";
  if (offersBox(played)) return "shortest-chain";
  return offersBox(better) ? "early-sacrifice" : "long-chain-rule";
}
