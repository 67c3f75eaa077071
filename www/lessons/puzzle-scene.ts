// What the board and the status show of a puzzle: in play, after a mistake, and solved.

import type { View } from "#rust";
import type { Person } from "../games/players";
import { narrate, place, resultOf } from "../games/story";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import type { AfterSolving } from "./puzzle-context";
import type { Refutation } from "./refutation";

type Report = Omit<Scene, "actions">;

export function inPlay(view: View, people: Person[], playable: boolean): Report {
  return {
    board: { view, people, playable },
    status: narrate(view, people, playable ? undefined : ""),
  };
}

/** The last move in `view` is the mistake. */
export function afterMistake(view: View, people: Person[], refutation?: Refutation): Report {
  const wrong = view.plies.at(-1)?.move ?? "";
  return {
    board: {
      view: refutation?.view ?? view,
      people,
      playable: false,
      marks: { coordinates: true, wrong, lost: refutation?.loss?.spots },
    },
    headline: text.lessons.notQuite(),
    status: paragraph(text.lessons.missed({ place: place(view, wrong) }), refutation?.explanation),
    aside: refutation?.caption,
  };
}

export function solved(view: View, people: Person[], { headline, status }: AfterSolving): Report {
  const result = resultOf(view, people);
  return {
    board: { view, people, result, playable: false },
    headline: headline ?? text.lessons.solved(),
    status: status ?? result?.sentence ?? "",
  };
}
