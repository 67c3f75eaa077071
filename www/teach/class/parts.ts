// A class changes many times a second, so its screen is made of parts that change in place. That
// keeps the keyboard's focus, a half-made click and the scroll position.

export interface Part<T> {
  readonly element: HTMLElement;
  show(value: T): void;
}

/** Keeps `element` filled with one part for each item, in the items' order. */
export function listOf<T>(
  element: HTMLElement,
  keyOf: (item: T) => string | number,
  makePart: (item: T) => Part<T>,
): Part<T[]> {
  let parts = new Map<string | number, Part<T>>();
  const show = (items: T[]): void => {
    const before = parts;
    parts = new Map();
    for (const item of items) {
      const part = before.get(keyOf(item)) ?? makePart(item);
      parts.set(keyOf(item), part);
      part.show(item);
    }
    for (const [key, part] of before) if (!parts.has(key)) part.element.remove();
    for (const [index, part] of [...parts.values()].entries()) {
      const occupant = element.children[index] ?? null;
      if (occupant !== part.element) element.insertBefore(part.element, occupant);
    }
  };
  return { element, show };
}

/** Fills `element` afresh with what `build` makes, but only when the value has changed. */
export function rebuilt<T>(element: HTMLElement, build: (value: T) => (Node | string)[]): Part<T> {
  let shown: string | undefined;
  const show = (value: T): void => {
    const next = JSON.stringify(value);
    if (next !== shown) element.replaceChildren(...build(value));
    shown = next;
  };
  return { element, show };
}
