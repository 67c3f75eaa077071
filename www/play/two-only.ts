// With three or four players, the buttons for what needs two stay in place and say why they are off.

import type { View } from "#rust";
import type { KeptGame } from "../library/kept-game";
import { isForTwo } from "../library/players";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import type { Feature } from "../stage/settings";
import { text } from "../text";

const TWO_ONLY: Feature[] = ["hints", "review", "online"];

export function limitedToTwo(stage: Stage, game: KeptGame, actions: Action[]): Action[] {
  if (isForTwo(game)) return actions;
  const explain = (): void => stage.warn(text.play.twoOnly());
  return actions.map((action) =>
    action.feature && TWO_ONLY.includes(action.feature)
      ? { ...action, disabled: true, explain }
      : action,
  );
}

/** It is shown until the first move, and after that only to someone who presses such a button. */
export function twoOnlyRemark({ settings }: Stage, { scores, plies }: View): string | false {
  const isAnyShown = TWO_ONLY.some((feature) => !settings.hide.includes(feature));
  return scores.length > 2 && plies.length === 0 && isAnyShown && text.play.twoOnly();
}
