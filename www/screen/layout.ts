// Follows the element's shape, which CSS can't do by itself.

/** Below each of these heights the controls are made smaller. */
const SHORT = 560;
const SHORTEST = 330;
/** From this shape on, a square board is larger with the controls beside it than around it. */
const WIDE_ASPECT = 1.15;
const NARROWEST_WIDE = 480;

/**
 * Marks `app` as `wide`, `short` and `shortest`, and sets `--height` to the height it may fill.
 * A container query can't: it would need a fixed height, and the element may size to its content.
 */
export function watchLayout(app: HTMLElement, signal: AbortSignal): void {
  let frame = 0;
  const mark = (): void => {
    const width = app.clientWidth;
    // A height that comes from the content would depend on the layout that it is to choose.
    const height = heightFromHost(app) || innerHeight;
    app.classList.toggle("wide", width >= NARROWEST_WIDE && width > WIDE_ASPECT * height);
    app.classList.toggle("short", height < SHORT);
    app.classList.toggle("shortest", height < SHORTEST);
    app.style.setProperty("--height", `${height}px`);
  };
  // Changing a size from inside its own observer is reported as an error.
  const markSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  const observer = new ResizeObserver(markSoon);
  observer.observe(app);
  // Not on every resize: a phone's address bar changes the window's height as the page scrolls.
  matchMedia("(orientation: landscape)").addEventListener("change", markSoon, { signal });
  mark();
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });
}

/** The height that the host gives the element, or 0. layout.css has what is measured. */
function heightFromHost(app: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(app, "::before").height);
}
