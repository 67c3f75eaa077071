// A row of buttons that changes with the scene. A button that stays keeps its element, and focus.

import { button, disabledIf, h, setAttributes, setText } from "./dom";

export interface Button {
  label: string;
  run(): void;
  /** Tells the button from its neighbours when its label changes. */
  id?: string;
  disabled?: boolean;
  /** Runs instead while the button is disabled, to say why it is. */
  explain?(): void;
  primary?: boolean;
  /** A `link` is quieter than the others. A `late` one has its own row, and so moves no other. */
  look?: "link" | "late";
}

export class ActionBar {
  readonly element: HTMLElement;
  readonly #buttons = new Map<string, HTMLButtonElement>();
  #actions = new Map<string, Button>();
  readonly #isTabs: boolean;

  /** Among tabs, the primary action is the one that is chosen. */
  constructor(className: "tabs" | "menu" | "actions" | "next-steps") {
    this.element = h("div", { class: className });
    this.#isTabs = className === "tabs";
  }

  show(actions: Button[]): void {
    this.#actions = new Map(actions.map((action) => [action.id ?? action.label, action]));
    // A `:has()` rule for buttons would restyle all those of the board whenever anything is added.
    setAttributes(this.element, { "data-many": actions.length > 4 });
    for (const [id, element] of this.#buttons) {
      if (this.#actions.has(id)) continue;
      element.remove();
      this.#buttons.delete(id);
    }
    [...this.#actions].forEach(([id, action], index) => {
      const element = this.#buttons.get(id) ?? button("", () => this.#run(id));
      this.#buttons.set(id, element);
      setText(element, action.label);
      setAttributes(element, {
        class: action.primary ? "primary" : action.look,
        ...disabledIf(action.disabled),
        "aria-pressed": this.#isTabs && String(action.primary),
      });
      const occupant = this.element.children[index] ?? null;
      if (occupant !== element) this.element.insertBefore(element, occupant);
    });
  }

  #run(id: string): void {
    const action = this.#actions.get(id);
    if (action?.disabled) action.explain?.();
    else action?.run();
  }
}
