// The buttons that promote and delete the variation at the cursor.

import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { text } from "../text";
import type { Variations } from "./variations";

/** Someone who only looks through their game sees none. `show` is told what has changed. */
export function variationButtons(
  stage: Stage,
  variations: Variations,
  show: (news?: string) => void,
): Action[] {
  if (variations.isEmpty) return [];
  const words = text.analysis.edit;
  const promote = (): void => {
    variations.promote();
    show(words.promoted());
  };
  const remove = (): void => {
    const bringBack = variations.delete();
    const run = (): void => {
      bringBack();
      show();
    };
    show(words.deleted());
    stage.offer(words.deleted(), { label: words.restore(), run });
  };
  return [
    { label: words.promote(), disabled: variations.tree.line === 0, run: promote },
    {
      label: words.delete(),
      disabled: !variations.isTried,
      explain: () => stage.warn(words.onlyTried()),
      run: remove,
    },
  ];
}
