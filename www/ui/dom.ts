// Building elements. Strings only ever become text nodes, so nobody's text can become markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Sets each attribute; `true` gives an empty one, and `false` or `undefined` removes it. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * The attributes of a button that may be disabled. A really disabled one would drop the focus.
 * No style may select `aria-disabled`: each turn would then restyle every button of the board.
 */
export function disabledIf(isDisabled = false): Attributes {
  return { "aria-disabled": isDisabled && "true", "data-disabled": isDisabled };
}

/** Changes the text only if it differs, so that a screen reader or a selection is not disturbed. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  const { firstChild, lastChild } = element;
  // A new node would have the browser test the `:has()` rules of every ancestor again.
  if (firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

/** Makes `child` the only one, without disturbing it if it is there already. */
export function setChild(element: Element, child: Element | undefined): void {
  if (element.firstChild !== (child ?? null)) element.replaceChildren(...(child ? [child] : []));
}

/** Whether the keyboard's focus is on `element` or inside it. */
export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as ShadowRoot).activeElement ?? null);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  setAttributes(element, attributes);
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}
