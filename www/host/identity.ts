// What tells one element from the others on its page, the same at every visit.

/** The element's `id`, or else its place among its kind, within each shadow root that it is in. */
export function identify(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  const name = element.id ? `#${element.id}` : String(place);
  return root instanceof ShadowRoot ? `${identify(root.host)}/${name}` : name;
}
