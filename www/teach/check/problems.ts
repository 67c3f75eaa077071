// Puts the problem of an invalid row into words.

import type { RowProblem } from "#teacher-rust";
import { text } from "../../text";
import { type Arguments, explain } from "../../text/problems";

// This assignment is what checks that each code has a message, with no argument that Rust lacks.
const messages: { [P in RowProblem as P["code"]]: (values: Arguments<P>) => string } =
  text.teach.problems;

export function explainRow(problem: RowProblem): string {
  const message = messages[problem.code] as (values: object) => string;
  return message("cause" in problem ? { ...problem, cause: explain(problem.cause) } : problem);
}
