// The same game in the same hosts, in Firefox. Playwright drives only its own build of that.

import puppeteer, { type Browser, type Frame } from "puppeteer-core";
import { threeFrames } from "../support/game";
import { onPath } from "../support/programs";
import { GAME, HOSTS, isBoardOnShow, policy, SNIPPET } from "./hosts";
import { expect, test } from "./site";

// In order, so that Firefox starts only once.
test.describe.configure({ mode: "default" });

let firefox: Browser;

test.beforeAll(async () => {
  const executablePath = onPath("firefox");
  firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 80_000 });
});

test.afterAll(() => firefox.close());

/** Puppeteer's own waiting doesn't notice changes inside a shadow root. */
async function find(frame: Frame, selector: string) {
  await expect.poll(async () => (await frame.$(selector)) !== null, selector).toBe(true);
  return frame.$(selector);
}

for (const { name, publish, isFramed, refusesWorker } of HOSTS) {
  test(`Firefox plays in ${name}`, async ({ site }) => {
    const page = await firefox.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.setViewport({ width: 800, height: 900 });
    await page.goto(publish(site));
    const frame = isFramed ? await (await page.$("iframe")).contentFrame() : page.mainFrame();
    const element = await find(frame, "grid-play");
    await find(frame, "grid-play >>> [data-move]");
    await frame.evaluate(threeFrames);

    for (const move of GAME.personsMoves) {
      const playable = `grid-play >>> [data-move="${move}"][aria-disabled="false"]`;
      await (await find(frame, playable)).click();
    }

    await expect.poll(() => element.evaluate((game) => game.record)).toBe(GAME.record);
    expect(await element.evaluate(isBoardOnShow)).toBe(true);
    expect(errors.filter((error) => !refusesWorker?.test(error))).toEqual([]);
    await page.close();
  });
}

test("Firefox says what to change where wasm is forbidden", async ({ site }) => {
  const page = await firefox.newPage();
  await page.goto(site.putPage(SNIPPET, policy("script-src 'self'")));
  const alert = await find(page.mainFrame(), 'grid-play >>> [role="alert"]');
  expect(await alert.evaluate((element) => element.textContent)).toContain("'wasm-unsafe-eval'");
  await page.close();
});
