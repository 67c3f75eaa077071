// Notices a lost focus, which would send a keyboard back to the top of the host page.

/** Calls `refocus` when the control that had the focus is taken off the screen. */
export function watchFocus(app: HTMLElement, refocus: () => void, signal: AbortSignal): void {
  let focused: Element | null = null;
  app.addEventListener(
    "focusin",
    (event) => {
      focused = event.target as Element;
    },
    { signal },
  );
  app.addEventListener(
    "focusout",
    () => {
      // Some browsers blur a control just before they remove it, so look again afterwards.
      const blurred = focused;
      queueMicrotask(() => {
        if (focused === blurred && blurred?.isConnected) focused = null;
      });
    },
    { signal },
  );
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) refocus();
  });
  observer.observe(app, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
