// Playing without sight, without a mouse, or with the system's own colours.

import { expect, test } from "./support/game";

const FINISHED = "maxit 9,2,4/3,8,1/7,5,6 1,2 2,2 2,1 1,1 1,3 3,3 3,1 3,2";

test("each button's name gives its place, value and state", async ({ game }) => {
  await game.open({ game: "maxit 1,-2/3,4 1,1", p2: "human" });
  await expect(game.spot("1,1")).toHaveAccessibleName(
    "row 1, column 1: 1, taken by Player 1, marker",
  );
  await expect(game.spot("1,2")).toHaveAccessibleName("row 1, column 2: −2, free");
  await expect(game.spot("2,2")).toHaveAccessibleName("row 2, column 2: 4, out of reach");
  await expect(game.spot("2,2")).toHaveAttribute("aria-disabled", "true");

  await game.open({ game: "dots 2x1 b1 a2" });
  await expect(game.spot("a2")).toHaveAccessibleName(
    "line a2, left of the box in row 1, column 1: drawn by the computer",
  );
  await expect(game.spot("c2")).toHaveAccessibleName(
    "line c2, left of the box in row 1, column 2: free, beside boxes with 2 sides and 0 sides",
  );
  await expect(game.spot("d3")).toHaveAccessibleName(/bottom of the box in row 1, column 2/);
});

test("one live region announces both players' moves and the scores", async ({ game }) => {
  await game.open({ game: "maxit 5,7/8,9 1,1 1,2" });
  await game.play("2,2");
  await expect(game.element.locator("[aria-live]")).toHaveCount(1);
  await expect(game.element.locator("[aria-live] p")).toContainText([
    "You took 9 at row 2, column 2. You 14, Computer 7.",
    "Computer took 8 at row 2, column 1. You 14, Computer 15. Game over. Computer wins by 1.",
  ]);
});

test("keys read out the score, the last move and the legal moves", async ({ game, page }) => {
  await game.open({ game: "maxit 5,7/8,9 1,1", p2: "human" });
  await game.spot("1,2").focus();
  for (const [key, words] of [
    ["s", "Player 1 5, Player 2 0."],
    ["l", "Player 1 took 5 at row 1, column 1."],
    ["m", "2 legal moves: 7 at row 1, column 2; 8 at row 2, column 1."],
  ]) {
    await page.keyboard.press(key);
    await expect(game.announcement).toHaveText(words);
  }
});

test("while a move is being typed, Dots shows its letters and numbers", async ({ game, page }) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  const topMargin = () =>
    game.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) =>
      canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height / 11)
        .data.some(Boolean),
    );
  await game.spot("b3").focus();
  expect(await topMargin()).toBe(false);

  await page.keyboard.press("t");
  await expect.poll(topMargin).toBe(true);
  await page.keyboard.type("b2\n");
  await expect(game.status).toHaveText("That is a box, not a line.");
  await page.keyboard.type("a1-c1\n");
  await game.expectRecord("dots 2x2 b1");
});

test("the moves are in a named toolbar, where Orca passes the keys on", async ({ game }) => {
  await game.open({ game: "dots 2x1" });
  const toolbar = game.element.getByRole("toolbar", { name: "Dots board, 2 by 1" });
  await expect(toolbar.getByRole("button")).toHaveCount(7);
  await expect(toolbar).toHaveAccessibleDescription(/^Arrow keys move/);
  await expect(game.element.getByRole("application")).toHaveCount(0);
});

test("the board is one tab stop, which the focus can leave", async ({ game, page }) => {
  await game.open({ game: "dots 3x3" });
  await game.button("Settings").focus();
  await page.keyboard.press("Tab");
  await expect(game.spot("b1")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.element.getByLabel("Type a move")).toBeFocused();
});

test("the focus is never lost: not to a move, a dialog, a vanished button or another board", async ({
  game,
  page,
}) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  await expect(page.locator("body")).toBeFocused();
  await game.spot("c2").press("Enter");
  await expect(game.spot("c2")).toBeFocused();

  await game.button("Rules").press("Enter");
  await expect(game.dialog.getByRole("heading", { name: "How to play Dots" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Rules")).toBeFocused();

  await game.button("Undo").press("Enter");
  await expect(game.button("Undo")).toBeFocused();
  await game.button("Redo").press("Enter");
  await expect(game.button("Redo")).toBeFocused();
  for (const move of await game.get("legalMoves")) await game.call("play", move);
  await game.button("Play again").press("Enter");
  await expect(game.element.locator("[data-move]:focus")).toHaveCount(1);

  await game.element.evaluate((element) => element.setAttribute("game", "maxit"));
  await expect(game.spot("1,1")).toBeFocused();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(
      colorScheme === "light" ? { width: 320, height: 568 } : { width: 1000, height: 800 },
    );
    await game.open({ game: "dots 5x5 b1 a2 c2 b3", p2: "human", time: "soon" });
    await game.expectAccessible();
    await game.open({ game: FINISHED });
    await game.expectAccessible();
    for (const dialog of ["Rules", "Settings", "Share", "Lessons"]) {
      await game.button(dialog).click();
      await game.expectAccessible();
      await game.button("Close").click();
    }
    await game.button("Review").click();
    await expect(game.button(/decided the game/)).toBeVisible();
    await game.expectAccessible();
    await game.open({ lesson: "look-behind" });
    await game.expectAccessible();
  });
}

// axe can't see into a canvas, so its colours are checked by the WCAG formula.
for (const theme of ["light", "dark"]) {
  test(`the canvas's colours have enough contrast in the ${theme} theme`, async ({ game }) => {
    await game.open({ theme });
    const luminance = (name: string) =>
      game.element.locator(".app").evaluate((app, colour) => {
        const probe = app.appendChild(document.createElement("i"));
        probe.style.color = `var(--${colour})`;
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.fillStyle = getComputedStyle(probe).color;
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((byte) =>
          byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      }, name);
    for (const [ink, ground, least] of [
      ["ink", "tile", 4.5],
      ["muted", "board", 4.5],
      ["muted", "lane", 4.5],
      ["p1", "p1-tint", 4.5],
      ["p2", "p2-tint", 4.5],
      ["p1-line", "board", 3],
      ["p2-line", "board", 3],
      ["good", "board", 4.5],
      ["good", "lane", 3],
    ] as const) {
      const ratio = (await luminance(ink)) / (await luminance(ground));
      expect(Math.max(ratio, 1 / ratio), `${ink} on ${ground}`).toBeGreaterThanOrEqual(least);
    }
  });
}

test("with forced colours the canvas paints in the system's", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open({ game: "dots 1x1", theme: "light" });
  await expect
    .poll(() =>
      game.element
        .locator("canvas")
        .evaluate((canvas: HTMLCanvasElement) => [
          ...canvas.getContext("2d").getImageData(canvas.width / 4.5, canvas.width / 4.5, 1, 1)
            .data,
        ]),
    )
    .toEqual([255, 255, 255, 255]);
});

test("with reduced motion nothing is animated", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ game: "dots 1x1 b1 a2 c2", p2: "human" });
  const moving = await game.element.evaluate(async (element) => {
    let frames = 0;
    element.play("b3");
    const request = requestAnimationFrame;
    const animations = element.shadowRoot.getAnimations().length;
    window.requestAnimationFrame = (paint) => {
      frames++;
      return request(paint);
    };
    for (let frame = 0; frame < 6; frame++) await new Promise(request);
    return { animations, isPaintingOn: frames > 2 };
  });
  expect(moving).toEqual({ animations: 0, isPaintingOn: false });
});
