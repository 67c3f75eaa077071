// Labelled form controls. None is in a form, because sandboxed frames forbid submitting one.

import { type Child, h } from "./dom";

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function group(legend: string, ...children: Child[]): HTMLFieldSetElement {
  return h("fieldset", {}, h("legend", {}, legend), ...children);
}

export function row(...children: Child[]): HTMLDivElement {
  return h("div", { class: "row" }, ...children);
}

/** A drop-down list of `[value, label]` choices. */
export function select(
  choices: [string, string][],
  value: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const options = choices.map(([choice, label]) =>
    h("option", { value: choice, selected: choice === value }, label),
  );
  const element = h("select", {}, ...options);
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLLabelElement {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "tick" }, input, label);
}

let radioGroups = 0;

/** A row of `[value, label]` choices of which one is chosen. */
export function radios<T extends string>(
  choices: [T, string][],
  value: T,
  onChange: (value: T) => void,
): HTMLDivElement {
  const name = `choice-${radioGroups++}`;
  const labels = choices.map(([choice, label]) => {
    const input = h("input", { type: "radio", name, checked: choice === value });
    input.addEventListener("change", () => onChange(choice));
    return h("label", { class: "tick" }, input, label);
  });
  return row(...labels);
}

/** A one-line text box in which Enter calls `onEnter`. */
export function textBox(onEnter: (text: string) => void): HTMLInputElement {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) onEnter(input.value);
  });
  return input;
}
