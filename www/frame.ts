// What an element in a frame tells the page around it.

/** The height of the controls, and the widest board worth asking room for. */
const CONTROLS = 260;
const WIDEST_BOARD = 480;

/** Posts the element's events and its wanted height to the parent, until `signal` aborts. */
export function reportToParent(element: HTMLElement, signal: AbortSignal): void {
  if (parent === window) return;
  // Any parent may listen: a record is no secret.
  const post = (message: object): void => parent.postMessage(message, "*");

  for (const type of ["move", "gameover"]) {
    const forward = (event: Event): void =>
      post({ source: "gridplay", type, ...(event as CustomEvent).detail });
    element.addEventListener(type, forward, { signal });
  }

  let reported = 0;
  let frameHeight = innerHeight;
  const observer = new ResizeObserver(() => {
    // The screen's height is not one to ask for. The size may change before the state does.
    const fillsScreen = innerWidth === screen.width && innerHeight === screen.height;
    if (document.fullscreenElement || (fillsScreen && reported > 0)) return;
    // An element whose height follows the frame's would ask an obedient parent for more for ever.
    const wasObeyed = innerHeight !== frameHeight && innerHeight === reported;
    frameHeight = innerHeight;
    if (wasObeyed && element.clientHeight > element.clientWidth + CONTROLS) return;
    const wanted = Math.min(element.clientWidth, WIDEST_BOARD) + CONTROLS;
    const height = Math.max(wanted, document.documentElement.scrollHeight);
    if (height === reported) return;
    reported = height;
    post({ source: "gridplay", type: "resize", height });
    post({ subject: "lti.frameResize", height });
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
