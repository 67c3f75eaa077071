// The element takes the room that its host has, and uses it.

import type { Game } from "../support/game";
import { GAME, SCRIPT } from "./hosts";
import { expect, test } from "./site";

const ELEMENT = '<grid-play game="dots 3x3"></grid-play>';
const SHRINKING_HOSTS = `
  <div style="display: flex; justify-content: center">${ELEMENT}</div>
  <div style="display: grid; place-items: center">${ELEMENT}</div>
  <div style="display: inline-block">${ELEMENT}</div>
  <table><tr><td>${ELEMENT}</td></tr></table>
  <div style="float: left">${ELEMENT}</div>`;

const boxOf = (game: Game, selector: string) =>
  game.element.locator(selector).first().boundingBox();

for (const [width, least] of [
  [320, 290],
  [1000, 600],
]) {
  test(`hosts that shrink to their content show it at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(site.putPage(SCRIPT + SHRINKING_HOSTS));
    await expect(page.locator('[data-move="b1"]')).toHaveCount(5);

    for (const element of await page.locator("grid-play").all())
      expect((await element.boundingBox()).width).toBeGreaterThanOrEqual(least);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const [width, height] of [
  [568, 280],
  [844, 342],
  [1366, 650],
]) {
  test(`at ${width}×${height} the board has the full height, and nothing is cut off`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const record of ["maxit", "dots", GAME.record]) {
      await game.open({ game: record });
      await expect.poll(() => game.get("record")).toContain(record);
      await game.settled();
      if (record !== GAME.record)
        expect((await boxOf(game, "canvas")).height).toBeGreaterThan(0.85 * height);
      for (const part of await game.element.locator("canvas, .top, .card, .report, .actions").all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const report = await boxOf(game, ".report");
      expect(report.y + report.height).toBeLessThanOrEqual((await boxOf(game, ".actions")).y);
    }
  });
}

test("at 568×280 a dialog shows whole, and scrolls only downwards", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 280 });
  await game.open();
  for (const name of ["Lessons", "Rules", "Settings", "Share", "Play online"]) {
    await game.button(name).click();
    await expect(game.dialog).toBeInViewport({ ratio: 1 });
    const body = game.dialog.locator(".dialog-body");
    expect(await body.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
    await game.button("Close").click();
  }
});

test("with no height of its own, the element fits the window either way up", async ({
  game,
  page,
  site,
}) => {
  await page.goto(site.putPage(`<body style="margin: 0">${SCRIPT}${ELEMENT}`));
  for (const [width, height, isBeside] of [
    [844, 342, true],
    [700, 900, false],
  ] as const) {
    await page.setViewportSize({ width, height });
    await game.ready();
    await game.settled();
    const board = await boxOf(game, ".board");
    expect((await boxOf(game, ".scores")).x > board.x + board.width).toBe(isBeside);
    expect((await game.element.boundingBox()).height).toBeLessThanOrEqual(height);
  }
});

test("the buttons of a game fit one row at 320 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ p2: "human" });
  await game.play("1,1");
  await game.button("Undo").click();
  await expect(game.button("New game")).toBeInViewport({ ratio: 0.99 });
  expect((await game.button("New game").boundingBox()).y).toBe(
    (await game.button("Undo").boundingBox()).y,
  );
});
