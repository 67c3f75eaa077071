// Follows the element's shape, which CSS can't do by itself.

/** Below this height the controls would crowd the board out, so they go beside it. */
const SHORT = 560;

/**
 * Marks `app` as `wide` when there is room beside the board, and `short` when there is none below.
 * A container query can't: it would need a fixed height, and the element may size to its content.
 */
export function watchLayout(app: HTMLElement, signal: AbortSignal): void {
  let frame = 0;
  const mark = (): void => {
    const { clientWidth: width, clientHeight: height } = app;
    app.classList.toggle("wide", width >= 480 && width > 1.15 * height);
    app.classList.toggle("short", height < SHORT);
  };
  // Changing a size from inside its own observer is reported as an error.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  });
  observer.observe(app);
  mark();
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });
}
