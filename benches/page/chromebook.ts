// This page beside the last release's, on a processor as slow as a cheap Chromebook's.
// Their visits take turns, so that whatever else the machine does slows both alike.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { heading, median, row } from "./table";
import { EMPTY_PAGE, link, visit } from "./visit";

/** `make baseline` builds it. */
const RELEASE_URL = pathToFileURL(resolve("target/baseline/dist/index.html")).href;

const SLOWDOWN = 6;
const GAMES = ["maxit 5x5", "dots 5x5", "dots 20x20"];
/** Each game gets as many visits as begin in this time, so that a slow machine takes no longer. */
const GAME_MS = 36_000;
const EMPTY_VISITS = 3;
const MOVES = 5;
/** Long enough for a move's animation to end. */
const REST_MS = 300;

/** From the release of the mouse's button to just after the frame that shows its move. */
const NOTE_MOVES = `
addEventListener("pointerup", ({ timeStamp }) => {
  window.moveTime = new Promise((moved) => addEventListener("move", moved, { once: true }))
    .then(nextFrame)
    .then((drawn) => drawn - timeStamp);
}, { capture: true })`;

/** A large board takes taps before it has all its buttons. At the start, each is a legal move. */
const NOTE_BUTTONS = `
window.allButtons = firstFrame.then(async (drawn) => {
  const { shadowRoot, legalMoves } = document.querySelector("grid-play");
  while (shadowRoot.querySelectorAll("[data-move]").length < legalMoves.length)
    drawn = await nextFrame();
  return drawn;
})`;

const MEASURES = ["start", "all buttons", "move"] as const;
/** In milliseconds. */
type Times = Record<(typeof MEASURES)[number], number[]>;

export async function chromebook(browser: Browser): Promise<void> {
  heading(`CPU slowed ${SLOWDOWN} times, medians`, "release ms", "this ms", "ratio", "samples");
  for (const game of GAMES) {
    const release: Times = { start: [], "all buttons": [], move: [] };
    const current: Times = { start: [], "all buttons": [], move: [] };
    const end = performance.now() + GAME_MS;
    while (performance.now() < end) {
      await play(browser, link(game, RELEASE_URL), release);
      await play(browser, link(game), current);
    }
    for (const measure of MEASURES) {
      const [before, after] = [median(release[measure]), median(current[measure])];
      row(
        `${game}, ${measure}`,
        before,
        after,
        (after / before).toFixed(2),
        current[measure].length,
      );
    }
  }
  const empty: number[] = [];
  while (empty.length < EMPTY_VISITS) {
    const page = await visit(browser, EMPTY_PAGE, { slowdown: SLOWDOWN });
    empty.push(await page.evaluate("firstFrame"));
    await page.close();
  }
  row("an empty page, start", "", median(empty));
}

/** Adds the times of one visit to `times`. */
async function play(browser: Browser, url: string, times: Times): Promise<void> {
  const script = `${NOTE_BUTTONS}; ${NOTE_MOVES}`;
  const page = await visit(browser, url, { script, slowdown: SLOWDOWN });
  times.start.push(await page.evaluate("firstFrame"));
  times["all buttons"].push(await page.evaluate("allButtons"));
  for (let moves = 0; moves < MOVES; moves++) {
    const { x, y } = await placeOfMove(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.waitForTimeout(REST_MS);
    await page.mouse.up();
    times.move.push(await page.evaluate("moveTime"));
  }
  await page.close();
}

/** Where to click for the first legal move. A locator would run far more script in the page. */
function placeOfMove(page: Page): Promise<{ x: number; y: number }> {
  return page.evaluate(() => {
    const element = document.querySelector("grid-play");
    const button = element?.shadowRoot?.querySelector(`[data-move="${element.legalMoves[0]}"]`);
    if (!button) throw new Error("there is no move to play");
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}
