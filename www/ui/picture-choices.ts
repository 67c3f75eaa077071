// A choice among pictures. Underneath they are radio buttons, for keyboards and screen readers.

import { h } from "./dom";

export interface PictureChoice<T> {
  value: T;
  picture: Element;
  caption: string;
  /** What a screen reader says, where the caption leaves something to the picture. */
  label?: string;
  isTicked?: boolean;
}

let groups = 0;

export function pictureChoices<T>(
  legend: string,
  choices: PictureChoice<T>[],
  chosen: T,
  onChange: (value: T) => void,
): HTMLFieldSetElement {
  const name = `pictures-${groups++}`;
  const labels = choices.map(({ value, picture, caption, label, isTicked }) => {
    const input = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      "aria-label": label,
    });
    input.addEventListener("change", () => onChange(value));
    return h(
      "label",
      { class: "picture", "data-ticked": isTicked },
      input,
      picture,
      h("span", {}, caption),
    );
  });
  return h(
    "fieldset",
    {},
    h("legend", { class: "unseen" }, legend),
    h("div", { class: "pictures" }, ...labels),
  );
}
