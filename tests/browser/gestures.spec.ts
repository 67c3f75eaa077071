// A tap, a drag or a swipe plays what it meant, or nothing.

import { expect, type Game, test } from "./support/game";
import { middleOf, pointOn, slideFinger, slideMouse, stopTime } from "./support/gestures";

const SCREENS = { portrait: { width: 360, height: 640 }, landscape: { width: 640, height: 360 } };

/** From the top dot of an upright line to its bottom dot, each missed by `miss` of a box. */
async function down(game: Game, line: string, miss = 0) {
  return [
    await pointOn(game, line, 0.5 + 2 * miss, -0.5),
    await pointOn(game, line, 0.5 - 2 * miss, 1.5),
  ];
}

async function across(game: Game, line: string) {
  return [await pointOn(game, line, 0.1), await pointOn(game, line, 1.5)];
}

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(`a finger in ${name}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("draws from near one dot to near the next, and with no other drag", async ({
      game,
      page,
    }) => {
      await game.open({ game: "dots", p2: "human" });
      const [top, bottom] = await down(game, "e4");
      await slideFinger(page, [top, await pointOn(game, "g4", 0.5, 1.5)]);
      await slideFinger(page, [top, await pointOn(game, "e6", 0.5, 1.5)]);
      await slideFinger(page, [top, bottom, top]);
      await slideFinger(page, await down(game, "c4", 0.3));
      await slideFinger(page, await across(game, "f7"));
      await game.expectRecord("dots 5x5 c4 f7");
    });

    test("draws nothing with a tap on a dot, and the nearest line with any other", async ({
      game,
      page,
    }) => {
      await game.open({ game: "dots", p2: "human" });
      await slideFinger(page, [await pointOn(game, "c4", 0.5, -0.5)]);
      await slideFinger(page, [await pointOn(game, "f7", 0.5, 1.1)]);
      await game.expectRecord("dots 5x5 f7");
    });

    test("scrolls a long page from a dot, unless it rests first or goes across", async ({
      game,
      page,
    }) => {
      await game.open({ game: "dots", p2: "human" });
      await page.addStyleTag({ content: "html { overflow: auto; padding-bottom: 2000px }" });
      await game.element.evaluate((element) => element.style.setProperty("height", "100vh"));
      await slideFinger(page, await down(game, "c4"), 300);
      await slideFinger(page, await across(game, "f7"));
      expect(await page.evaluate(() => scrollY)).toBe(0);

      await slideFinger(page, (await down(game, "g4")).reverse());
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await game.expectRecord("dots 5x5 c4 f7");
    });

    test("pans a zoomed board from a dot without drawing", async ({ game, page }) => {
      await game.open({ game: "dots 20x20", p2: "human" });
      for (let step = 0; step < 3; step++) await game.button("Zoom in").tap();
      const before = await pointOn(game, "u20");
      await slideFinger(page, await down(game, "u20"));
      await expect.poll(async () => (await pointOn(game, "u20")).y).toBeGreaterThan(before.y);
      expect(await game.moves()).toEqual([]);
    });

    test("plays nothing with a double tap that closes a dialog", async ({ game, page }) => {
      await page.clock.install();
      await game.open({ game: "dots", p2: "human" });
      const line = await pointOn(game, "d5");
      const far = await pointOn(game, "b1");
      await game.button("Rules").tap();
      // Wherever a dialog's buttons are, some screen has a line under them.
      const close = game.button("Close");
      const at = await middleOf(close);
      await close.evaluate(
        (button, shift) => button.style.setProperty("translate", shift),
        `${line.x - at.x}px ${line.y - at.y}px`,
      );
      await stopTime(page);
      for (const { x, y } of [line, line, far]) await page.touchscreen.tap(x, y);
      await game.expectRecord("dots 5x5 b1");

      await page.clock.resume();
      await game.spot("d5").tap();
      await game.expectRecord("dots 5x5 b1 d5");
    });

    test("plays nothing with a tap as a dialog closes by itself", async ({ game, page }) => {
      await page.clock.install();
      await game.open({ game: "dots", p2: "human" });
      const { x, y } = await pointOn(game, "d5");
      await game.button("Rules").tap();
      await stopTime(page);
      await game.element.evaluate((element) => element.setAttribute("seed", "2"));
      await expect(game.dialog).toBeHidden();
      await page.touchscreen.tap(x, y);

      await page.clock.resume();
      await game.spot("b1").tap();
      await game.expectRecord("dots 5x5 b1");
    });

    test("chooses and then confirms, on a board that stays still", async ({ game, page }) => {
      await page.addInitScript(() => localStorage.setItem("gridplay:confirmMoves", "yes"));
      await game.open({ game: "dots", p2: "human" });
      const before = await pointOn(game, "d5");
      await game.spot("b1").tap();
      await game.spot("d5").tap();
      await expect(game.element.getByText("Play line d5?")).toBeInViewport();
      expect(await pointOn(game, "d5")).toEqual(before);
      expect(await game.moves()).toEqual([]);
      await game.spot("d5").tap();
      await game.expectRecord("dots 5x5 d5");

      await slideFinger(page, await down(game, "g4"));
      await expect(game.spot("g4")).toHaveAccessibleName(/chosen$/);
      await game.button("Confirm").tap();
      await game.expectRecord("dots 5x5 d5 g4");
      await expect(game.button("Confirm")).toBeHidden();
    });
  });
}

test("a mouse that slides away from where it pressed plays nothing", async ({ game, page }) => {
  await game.open({ game: "dots 3x3", p2: "human" });
  const [top, bottom] = await down(game, "c4", 0.2);
  await slideMouse(page, [await pointOn(game, "b1"), await pointOn(game, "f5", 0.5, 1.1)]);
  await slideMouse(page, [top, bottom, top]);
  await slideMouse(page, [top, bottom, { x: 1, y: 1 }]);
  await slideMouse(page, [top, bottom]);
  await game.expectRecord("dots 3x3 c4");

  await game.open({ game: "maxit 1,2/3,4", p2: "human" });
  await slideMouse(page, [await pointOn(game, "1,1"), await pointOn(game, "1,2")]);
  await slideMouse(page, [await pointOn(game, "2,1", 0.2), await pointOn(game, "2,1", 0.8)]);
  await game.expectRecord("maxit 1,2/3,4 2,1");
});

test("a double click on the border of two lines draws only the first", async ({ game, page }) => {
  await game.open({ game: "dots 3x3", p2: "human" });
  const { x, y } = await pointOn(game, "d3", 0, 1);
  const mouse = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const shift of [2, -2]) {
    const click = { x: x + shift, y, button: "left", clickCount: 1, timestamp } as const;
    await mouse.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
    await mouse.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
  }
  await game.expectRecord("dots 3x3 d3");
});

test("the first click counts while the typing box has the focus", async ({ game, page }) => {
  await page.setViewportSize({ width: 420, height: 600 });
  await game.open({ game: "maxit 5x5", p2: "human" });
  for (const [target, moves] of [
    [game.spot("5,5"), ["5,5"]],
    [game.button("Undo"), []],
  ] as const) {
    await game.element.getByLabel("Type a move").focus();
    await game.settled();
    await target.click({ delay: 100, position: { x: 20, y: 8 } });
    await expect.poll(() => game.moves()).toEqual(moves);
    await expect(game.button("Play")).not.toBeInViewport();
  }
});

test("a hint comes back after a refused move, by itself or when asked for", async ({ game }) => {
  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await game.button("Hint").click();
  await expect(game.status).toContainText(/line [a-e]\d/);
  const hint = await game.status.textContent();

  await game.spot("b1").click({ force: true });
  await expect(game.status).toHaveText("That line is already drawn.");
  await expect(game.status).toHaveText(hint);

  await game.spot("b1").click({ force: true });
  await game.button("Hint").click();
  expect(await game.status.textContent()).toBe(hint);
});
