// Trying moves on the analysis board. review.spec.ts has the judging of a game's own moves.

import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game";

const list = (game: Game) => game.element.locator(".moves button");
const mainLine = (game: Game) => game.element.locator(".moves > button");

test("variations are tried, promoted, deleted and kept, and the game stays as it was", async ({
  game,
  page,
  context,
}) => {
  const link = { game: "maxit 9,8,1", p2: "human" };
  const played = "maxit 9,8,1 1,3 1,1";
  await game.open(link);
  await game.play("1,3", "1,1");
  await page.evaluate(() => addEventListener("move", () => console.error("a move was told")));
  await game.button("Settings").click();
  await game.button("Review").click();
  await game.button("Start").click();
  await expect(game.button("Make main line")).toHaveCount(0);
  await game.play("1,2", "1,3");
  await expect(list(game)).toHaveText([/Start/, /1,3 −2/, /1,2 −2/, /1,3 −16/, /2\. 1,1/]);
  await expect(game.element).toContainText("Proved: with best play Player 1 wins by 16.");

  await game.button("Start").click();
  await game.button("Best line: 1,1 1,2 1,3").click();
  await game.expectRecord("maxit 9,8,1 1,1");
  await expect(game.element.locator("[aria-live]")).toContainText("only tried. Branch 3 of 3.");
  await page.keyboard.press("ArrowUp");
  await game.expectRecord("maxit 9,8,1 1,2");
  await game.button("Make main line").click();
  await expect(mainLine(game)).toHaveText([/Start/, /1\. 1,2/, /2\. 1,3/]);
  await game.element.getByText("What the colours mean").click();
  await game.expectAccessible();

  await game.reload();
  await game.expectRecord("maxit 9,8,1 1,2");
  await expect(list(game)).toHaveCount(8);

  // The other tab holds the game from before the next change, and must not save over it.
  const other = new Game(await context.newPage());
  await other.open(link);
  await other.expectRecord(played);
  await game.button("Delete from here").click();
  await expect(mainLine(game)).toHaveText([/Start/, /1\. 1,3/, /2\. 1,1/]);
  await other.button("Undo").click();
  await other.button("Redo").click();
  await other.button("Settings").click();
  await other.button("Review").click();
  await expect(list(other)).toHaveCount(6);
  await other.button("Delete from here").click({ force: true });
  await expect(other.alert).toContainText("The game’s own moves stay.");
  await other.play("1,2");
  await expect(list(game)).toHaveCount(7);
  await game.button("Bring them back").click();
  await expect(list(other)).toHaveCount(9);

  await game.button("Done").click();
  await game.reload();
  await game.expectRecord(played);
  await expect(game.button("Redo")).toBeDisabled();
  expect(await game.kept()).toEqual([played]);
});

test("a win from tried moves beats no level, and a board with only tried moves is kept", async ({
  game,
  page,
}) => {
  // Where the lines are drawn in reading order, Player 2 closes every box.
  await game.open({ game: "dots 3x3", p1: "level1", p2: "human", view: "analysis" });
  for (;;) {
    const moves = await game.get("legalMoves");
    if (moves.length === 1) break;
    await game.call("play", moves[0]);
  }
  await game.button("Play from here").click();
  await game.playOut();
  await expect(game.headline).toContainText("You win");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("beaten");

  await game.openMyGames();
  await game.button("Analyse").click();
  await expect(list(game)).toHaveCount(24);
});

test("where no move decided the game, the costliest is pointed out", async ({ game }) => {
  await game.open({ game: "maxit 9,8,7,1,1 1,1 1,4 1,2 1,3 1,5", p2: "human", view: "analysis" });
  await expect(game.element).toContainText("No move decided the game.");
  await game.button("Move 2 cost the most: 2 points").click();
  await game.expectRecord("maxit 9,8,7,1,1 1,1");
  await expect(game.spot("1,2")).toHaveAccessibleName(/suggested/);
});

test("far from a proof in Dots it is too early to tell, and the search goes on", async ({
  game,
}) => {
  await game.open({ game: "dots 7x7 b1 a2 c2 d1 f1 h1", view: "analysis" });
  await game.element.getByLabel("Move values").check();
  await expect(game.element).toContainText("too early to tell who will win. Move values wait");
  await expect(game.element).toContainText("It is too early to tell which moves matter.");
  await expect(game.button(/^Likely line: b3 /)).toBeVisible();
  await expect(game.element).toContainText("Looking deeper, for 1 s");
  await expect(game.element.locator(".bar, [data-value], .moves b:not(:empty)")).toHaveCount(0);
  await expect(game.button(/decided|cost the most/)).toHaveCount(0);
});

test("a position is saved as a picture that is white in a dark theme", async ({ game, page }) => {
  await game.open({ game: "dots 3x2 b1 a2 c2 b3", view: "analysis", theme: "dark" });
  await game.button("Picture").click();
  const picture = game.dialog.getByRole("img");
  await expect(picture).toHaveAccessibleName("Player 1: 0 · Player 2: 1 Player 2 to move");
  const colours = await picture.evaluate((canvas: HTMLCanvasElement) =>
    [0, 0.15].map((share) => [
      ...canvas.getContext("2d").getImageData(share * 1600, share * 1600, 1, 1).data,
    ]),
  );
  expect(colours[0]).toEqual([255, 255, 255, 255]);
  expect(colours[1][0], "the box is orange").toBeGreaterThan(colours[1][2] + 20);
  await game.expectAccessible();

  const saving = page.waitForEvent("download");
  await game.button("Download the picture").click();
  const file = await saving;
  const png = readFileSync(await file.path());
  expect([file.suggestedFilename(), png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual([
    "dots-3x2-4.png",
    "PNG",
    1600,
  ]);
});
