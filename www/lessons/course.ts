// The lessons in order, and which of them this browser has seen solved.

import { lessons } from "#rust";
import { recall, remember } from "../host/storage";
import { OWN_PUZZLE } from "../stage/settings";
import { text } from "../text";

export interface Lesson {
  /** The `lesson` setting that opens it. */
  id: string;
  topic: string;
  topicId?: string;
  title: string;
  record: string;
  /** The final margin that the player to move must reach. If it is missing, the solver finds it. */
  goal?: number;
  explanation?: string;
}

/** Where nothing can be stored, progress lasts as long as the page. */
const solvedHere = new Set<string>();

export function course(): Required<Lesson>[] {
  const words: Record<
    "topics" | "titles" | "explanations",
    Record<string, () => string>
  > = text.course;
  return lessons().map(({ id, topic, record, goal }) => ({
    id,
    record,
    goal,
    topicId: topic,
    topic: words.topics[topic]?.() ?? topic,
    title: words.titles[id]?.() ?? id,
    explanation: words.explanations[id]?.() ?? "",
  }));
}

/** A teacher's own position. */
export function ownPuzzle(record: string): Lesson {
  return { id: OWN_PUZZLE, topic: text.lessons.ownTopic(), title: text.lessons.ownTitle(), record };
}

export function lessonAfter({ id }: Lesson): Lesson | undefined {
  const all = course();
  return id === OWN_PUZZLE ? undefined : all[all.findIndex((lesson) => lesson.id === id) + 1];
}

export function isSolved(id: string): boolean {
  return solvedHere.has(id) || recall(`lesson ${id}`) === "solved";
}

export function markSolved(id: string): void {
  solvedHere.add(id);
  remember(`lesson ${id}`, "solved");
}
