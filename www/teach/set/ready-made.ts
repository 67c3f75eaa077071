// Sets of tasks that are ready to give out.

import { lessons } from "#rust";
import { text } from "../../text";

interface ReadyMade {
  name(): string;
  tasks(): string[];
}

function lessonsOn(...topics: string[]): string[] {
  return lessons().flatMap(({ id, topic }) => (topics.includes(topic) ? [id] : []));
}

const { sets } = text.teach.set;

export const READY_MADE: ReadyMade[] = [
  {
    name: sets.lookingAhead,
    tasks: () => [...lessonsOn("largest-number"), "beat level2 maxit 4x4"],
  },
  {
    name: sets.firstDots,
    tasks: () => [...lessonsOn("extra-turn", "shortest-chain"), "beat level2 dots 3x3"],
  },
  { name: sets.handingBack, tasks: () => [...lessonsOn("handing-back"), "beat level5 dots 4x4"] },
];
