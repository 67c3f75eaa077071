// Puts an error into words. One from Rust has a `Problem`, a code with arguments, as its cause.

import type { Problem } from "#rust";
import { text } from ".";

/** A problem as the arguments of its message, in which its own cause is a sentence already. */
export type Arguments<P> = { [Key in keyof P]: P[Key] extends Problem ? string : P[Key] };

// This assignment is what checks that each code has a message, with no argument that Rust lacks.
const messages: { [P in Problem as P["code"]]: (values: Arguments<P>) => string } = text.problems;

/**
 * Why the element refuses a move that the rules allow. Like an error from Rust, it has a `message`
 * for programs, which never changes, besides the `sentence` for people.
 */
export class MoveRefused extends Error {
  readonly sentence: string;

  constructor(message: string, sentence: string) {
    super(message);
    this.sentence = sentence;
  }
}

/** The sentence for whatever was thrown. */
export function reason(error: unknown): string {
  if (error instanceof MoveRefused) return error.sentence;
  if (!(error instanceof Error)) return String(error);
  return isProblem(error.cause) ? explain(error.cause) : error.message;
}

/** The same without the board quoted, for someone who has it in front of them. */
export function boardReason(error: unknown): string {
  const problem = error instanceof Error && error.cause;
  return isProblem(problem) && problem.code === "badBoard" ? explain(problem.cause) : reason(error);
}

export function explain(problem: Problem): string {
  const message = messages[problem.code] as (values: object) => string;
  return message("cause" in problem ? { ...problem, cause: explain(problem.cause) } : problem);
}

function isProblem(cause: unknown): cause is Problem {
  return cause instanceof Object && "code" in cause && String(cause.code) in messages;
}
