// The controls beside a board that is being set up.

import { text } from "../../text";
import { ActionBar } from "../../ui/action-bar";
import { h, setAttributes } from "../../ui/dom";
import { field, row, select } from "../../ui/fields";
import { sideLengths } from "../../widgets/board-fields";
import type { Draft } from "./draft";

export class Panel {
  readonly element: HTMLElement;
  readonly #draft: Draft;
  readonly #onChange: () => void;
  readonly #width: HTMLSelectElement;
  readonly #height: HTMLSelectElement;
  readonly #buttons = new ActionBar("actions");
  readonly #typed = h("textarea", { dir: "ltr", wrap: "off", spellcheck: "false" });

  constructor(draft: Draft, onChange: () => void) {
    const { kind } = draft.view;
    const { typing } = draft.editor;
    const lengths = sideLengths(kind).map((length): [string, string] => [`${length}`, `${length}`]);
    const resize = (): void => {
      const [width, height] = [Number(this.#width.value), Number(this.#height.value)];
      draft.change(draft.editor.resized(draft.view, width, height));
      onChange();
    };
    this.#draft = draft;
    this.#onChange = onChange;
    this.#width = select(lengths, "", resize);
    this.#height = select(lengths, "", resize);
    this.#typed.addEventListener("input", () => {
      draft.type(this.#typed.value);
      onChange();
    });
    const { width, height } = text.widgets.board;
    this.element = h(
      "div",
      { class: "column set-up" },
      typing && field(typing.label(), this.#typed),
      row(field(width(), this.#width), field(height(), this.#height), this.#buttons.element),
    );
  }

  show(): void {
    const draft = this.#draft;
    const { view, editor, problem } = draft;
    const typed = draft.typed ?? editor.typing?.write(view) ?? "";
    if (this.#typed.value !== typed) this.#typed.value = typed;
    setAttributes(this.#typed, {
      rows: Math.max(view.height, 2),
      "aria-invalid": !!problem && "true",
    });
    this.#width.value = String(view.width);
    this.#height.value = String(view.height);
    // A new size would write over the text that is still to be put right.
    for (const side of [this.#width, this.#height]) side.disabled = problem !== undefined;

    const action = (label: string, disabled: boolean, change: () => void) => ({
      label,
      disabled,
      run: (): void => {
        change();
        this.#onChange();
      },
    });
    this.#buttons.show([
      action(text.setUp.undo(), !draft.canUndo, () => draft.undo()),
      action(text.setUp.clear(), false, () => draft.change(editor.cleared(view))),
    ]);
  }
}
