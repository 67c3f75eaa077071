// What a player feels: how soon the page takes a move, whether it stalls, how soon it answers.

import type { Browser, Page } from "@playwright/test";
import { PAGE_URL } from "../../tests/browser/support/programs";
import { heading, median, row } from "./table";
import { EMPTY_PAGE, link, visit } from "./visit";

const VISITS = 5;
const GAMES = ["maxit 5x5", "maxit 10x10", "dots 5x5", "dots 10x10", "dots 20x20"];
const THINKING_MS = 2500;
/** Long enough for the largest board to get all its buttons. */
const SETTLING_MS = 300;
const TRACES = 3;
const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"];

const NO_WORKERS = "delete window.Worker";

/** Seats the solver twice, and resolves with the milliseconds until its first move. */
function letSolverPlay(page: Page): Promise<number> {
  return page.locator("grid-play").evaluate(async (element) => {
    const asked = performance.now();
    for (const seat of ["p1", "p2"]) element.setAttribute(seat, "solver");
    await new Promise((moved) => element.addEventListener("move", moved));
    return performance.now() - asked;
  });
}

export async function start(browser: Browser): Promise<void> {
  heading(`First playable frame, from disk, median of ${VISITS} first visits`, "ms");
  for (const [name, url] of Object.entries({
    "an empty page": EMPTY_PAGE,
    Gridplay: PAGE_URL,
  })) {
    const times: number[] = [];
    while (times.length < VISITS) {
      const page = await visit(browser, url);
      times.push(await page.evaluate("firstFrame"));
      await page.close();
    }
    row(name, median(times));
  }
}

export async function answers(browser: Browser): Promise<void> {
  heading("The solver's first move with time=1, the worker's start included", "ms");
  for (const game of GAMES) {
    const page = await visit(browser, link(game));
    row(game, await letSolverPlay(page));
    await page.close();
  }
}

export async function tasks(browser: Browser): Promise<void> {
  const title = `Longest main-thread task, median of ${TRACES}: starting, and the solver playing itself`;
  heading(title, "start ms", "worker ms", "no worker ms");
  for (const game of GAMES) {
    const medians: number[] = [];
    for (const measure of [
      () => whileStarting(browser, game),
      () => whileSolving(browser, game, ""),
      () => whileSolving(browser, game, NO_WORKERS),
    ]) {
      const times: number[] = [];
      while (times.length < TRACES) times.push(await measure());
      medians.push(median(times));
    }
    row(game, ...medians);
  }
}

async function whileStarting(browser: Browser, game: string): Promise<number> {
  await browser.startTracing(undefined, { categories: CATEGORIES });
  const page = await visit(browser, link(game));
  await page.waitForTimeout(SETTLING_MS);
  return longestTask(browser, page);
}

async function whileSolving(browser: Browser, game: string, script: string): Promise<number> {
  const page = await visit(browser, link(game), { script });
  await browser.startTracing(page, { categories: CATEGORIES });
  await Promise.all([letSolverPlay(page), page.waitForTimeout(THINKING_MS)]);
  return longestTask(browser, page);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
}

/** Ends the trace and closes the page, which itself is only told of tasks over 50 ms. */
async function longestTask(browser: Browser, page: Page): Promise<number> {
  await page.evaluate("performance.mark('main thread')");
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();

  const main = events.find(({ name }) => name === "main thread");
  const durations = events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid)
    .map(({ dur = 0 }) => dur / 1000);
  // Without a start value, an empty trace is an error and not a fine result.
  return durations.reduce((longest, duration) => Math.max(longest, duration));
}
