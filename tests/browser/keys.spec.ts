// A key does what it meant, on any keyboard, or nothing.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/game";
import { stopTime } from "./support/gestures";

/** Presses the key at the place `code`, on a layout where it types `key`. */
async function pressOnLayout(page: Page, code: string, key: string) {
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
}

const LAYOUTS = {
  Russian: { KeyS: "ы", KeyL: "д", KeyM: "ь", KeyT: "е" },
  Arabic: { KeyS: "س", KeyL: "م", KeyM: "ة", KeyT: "ف" },
  AZERTY: { KeyS: "s", KeyL: "l", Semicolon: "m", KeyT: "t" },
  Dvorak: { Semicolon: "s", KeyP: "l", KeyM: "m", KeyK: "t" },
};

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`S, L, M and T work on the ${layout} layout`, async ({ game, page }) => {
    await game.open({ game: "maxit 5,7/8,9 1,1", p2: "human" });
    await game.spot("1,2").focus();
    // These are in the places of M on AZERTY and of S on Dvorak, and are not commands.
    await pressOnLayout(page, "KeyM", ",");
    await pressOnLayout(page, "KeyS", "o");
    for (const [code, key] of Object.entries(keys)) await pressOnLayout(page, code, key);
    await expect(game.element.locator("[aria-live] p")).toHaveText([
      "Player 1 5, Player 2 0.",
      /^Player 1 took 5/,
      /^2 legal moves/,
    ]);
    await expect(game.element.getByLabel("Type a move")).toBeFocused();
    await expect(game.element.getByLabel("Type a move")).toHaveValue("");
  });
}

test("the arrow keys step through a review after a box is ticked", async ({ game, page }) => {
  await game.open({ game: "maxit 1,2/3,4 1,1 1,2 2,2 2,1", p2: "human" });
  await game.button("Review").click();
  await game.element.getByLabel("Move values").check();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(game.spot("1,1")).toHaveAccessibleName(/taken/);
  await expect(game.spot("1,2")).toHaveAccessibleName(/free/);
});

test("a run of Enters plays nothing when the focus falls to the board", async ({ game, page }) => {
  await page.clock.install();
  await game.open({ game: "dots 1x1 b1 a2 c2 b3", p2: "human" });
  await stopTime(page);
  await game.button("Play again").press("Enter");
  await expect(game.spot("b1")).toBeFocused();
  for (const key of ["Enter", "Space", "Enter"]) {
    await page.clock.runFor(700);
    await page.keyboard.press(key);
  }
  expect(await game.moves()).toEqual([]);

  await page.clock.runFor(1100);
  await page.keyboard.press("Enter");
  await game.expectRecord("dots 1x1 b1");
});

test("Enter on Redo, once too often, plays nothing", async ({ game, page }) => {
  await page.clock.install();
  await game.open({ game: "dots 2x2", p2: "human" });
  await game.play("d5", "e4");
  await game.call("undo");
  await game.call("undo");
  await game.button("Redo").focus();
  await stopTime(page);
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  await game.expectRecord("dots 2x2 d5 e4");
});

test.describe("with moves to be confirmed", () => {
  test.beforeEach(async ({ game, page }) => {
    await page.addInitScript(() => localStorage.setItem("gridplay:confirmMoves", "yes"));
    await game.open({ game: "maxit 1,2/3,4", p2: "human" });
  });

  test("Enter chooses, Escape cancels, and only a fresh Enter plays", async ({ game, page }) => {
    await game.spot("1,1").press("Enter");
    await expect(game.announcement).toHaveText(
      "You chose row 1, column 1. Choose it again to play it.",
    );
    await game.expectAccessible();
    await page.keyboard.press("Escape");
    await expect(game.button("Confirm")).toBeHidden();

    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await game.moves()).toEqual([]);
    await page.keyboard.press("Enter");
    await game.expectRecord("maxit 1,2/3,4 1,1");
  });

  test("play() and a typed move need no confirming, and drop the choice", async ({ game }) => {
    await game.play("1,2");
    await game.call("play", "1,1");
    await expect(game.button("Confirm")).toBeHidden();
    await game.element.getByLabel("Type a move").pressSequentially("2 1\n");
    await game.expectRecord("maxit 1,2/3,4 1,1 2,1");
  });
});
