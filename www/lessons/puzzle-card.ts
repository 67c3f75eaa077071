// The card beside a puzzle: its title and goal, the way to its topic's idea, and its explanation.

import { describeGoal } from "../games/goal";
import { text } from "../text";
import { button, h, setText } from "../ui/dom";
import type { Lesson } from "./course";

export class PuzzleCard {
  readonly element: HTMLElement;
  readonly #goal = h("span");
  readonly #explanation: HTMLElement;

  constructor({ title, subtitle, explanation }: Lesson, showIdea: (() => void) | undefined) {
    this.#explanation = h("p", { hidden: true }, explanation);
    this.element = h(
      "div",
      { class: "column lesson" },
      h("p", {}, h("b", {}, title), h("span", { class: "small" }, ` · ${subtitle}`)),
      h(
        "p",
        { class: "goal" },
        this.#goal,
        showIdea && button(text.lessons.idea(), showIdea, { class: "link" }),
      ),
      this.#explanation,
    );
  }

  get isExplained(): boolean {
    return !this.#explanation.hidden;
  }

  showGoal(goal: number | undefined): void {
    setText(this.#goal, describeGoal(goal));
  }

  explain(): void {
    this.#explanation.hidden = !this.#explanation.textContent;
  }
}
