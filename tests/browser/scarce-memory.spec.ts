// A device with too little memory for a long search.

import { expect, test } from "./support/game";
import { onPath } from "./support/programs";

test.use({
  launchOptions: {
    executablePath: onPath("chromium"),
    args: ["--js-flags=--wasm-max-mem-pages=100"],
  },
});

test("a search makes do with the memory that there is", async ({ game }) => {
  await game.open({ game: "dots 4x4 b1 d1 a2 a4 h9 f9", p2: "solver", time: "3" });
  await game.play("i8");
  await expect.poll(() => game.moves()).toHaveLength(8);
  await expect(game.element).not.toContainText("The computer could not think");
});

test("when a search fails the page says so, and later ones still work", async ({ game, page }) => {
  const started = page.waitForEvent("worker");
  await game.open({ game: "dots 4x4 b1 d1 a2 a4 h9 f9", p2: "solver", time: "10" });
  await game.play("i8");
  await (await started).evaluate(() => {
    performance.now = () => {
      throw new RangeError("out of memory");
    };
  });
  await expect(game.alert).toContainText("The computer could not think");

  await game.element.evaluate((element) => Reflect.set(element, "record", "dots 1x1 b1"));
  await expect.poll(() => game.moves()).toHaveLength(2);
});
