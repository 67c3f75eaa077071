// A first visit to a page, and the moment at which it can be played.

import type { Browser, Page } from "@playwright/test";
import { PAGE_URL } from "../../tests/browser/support/programs";

/** `nextFrame()` resolves with the time just after the next frame, and `firstFrame` has a board in it. */
const NOTE_FRAMES = `
window.nextFrame = () =>
  new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn(performance.now()))));
window.firstFrame = (async () => {
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  await document.querySelector("grid-play")?.ready;
  return nextFrame();
})()`;

export const EMPTY_PAGE = "data:text/html,";

interface Conditions {
  /** Runs before the page's own. */
  script?: string;
  /** How many times slower the main thread runs. */
  slowdown?: number;
}

/** A page in a new profile and a new process, so that nothing is compiled already. */
export async function visit(
  browser: Browser,
  url: string,
  { script = "", slowdown = 1 }: Conditions = {},
): Promise<Page> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(`${NOTE_FRAMES}; ${script}`);
  await page.goto(url);
  await page.evaluate("firstFrame");
  return page;
}

/** A game between two people, on the same board every time. */
export function link(game: string, page = PAGE_URL): string {
  return `${page}#${new URLSearchParams({ game, p2: "human", seed: "1" })}`;
}
