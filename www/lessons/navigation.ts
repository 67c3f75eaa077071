// The ways into the course.

import type { Stage } from "../stage/mode";
import { course, isSolved } from "./course";
import { lessonGame } from "./opening";

/** Opens the topic's first unsolved lesson, or its first if all are solved. */
export function openTopic(stage: Stage, topic: string): void {
  const lessons = course().filter(({ topicId }) => topicId === topic);
  const lesson = lessons.find(({ id }) => !isSolved(id)) ?? lessons[0];
  if (lesson) stage.routes.openGame(lessonGame(stage.library, lesson));
}
