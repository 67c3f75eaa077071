// Whether a swipe has anything to scroll.

/** Whether `element` is in something that scrolls along `axis`: a box, the page, or a frame's host. */
export function canScroll(element: Element, axis: "x" | "y"): boolean {
  // A frame can't see the page around it, and most pages scroll up and down.
  if (axis === "y" && window.parent !== window) return true;
  for (let box: Element | null = element; box; box = parentOf(box)) {
    const style = getComputedStyle(box);
    const [overflow, excess] =
      axis === "x"
        ? [style.overflowX, box.scrollWidth - box.clientWidth]
        : [style.overflowY, box.scrollHeight - box.clientHeight];
    const isPage = box === document.scrollingElement && overflow === "visible";
    // Sizes are rounded, so one pixel of excess may be none.
    if (excess > 1 && (isPage || overflow === "auto" || overflow === "scroll")) return true;
  }
  return false;
}

function parentOf({ assignedSlot, parentNode, parentElement }: Element): Element | null {
  return assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentElement);
}
