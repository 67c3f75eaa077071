// The assignments that the games offer ready-made.

import { lessons } from "#rust";
import { GAMES } from "../../games";

export function readyMade(): { name: string; tasks: string[] }[] {
  // A game's variants share its assignments.
  const sets = new Set(Object.values(GAMES).flatMap((game) => game.teaching.homework));
  return [...sets].map(({ name, topics, beat }) => ({
    name: name(),
    tasks: [
      ...lessons().flatMap(({ id, topic }) => (topics.includes(topic) ? [id] : [])),
      `beat ${beat}`,
    ],
  }));
}
