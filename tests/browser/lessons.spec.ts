import { expect, test } from "./support/game";

test("a lesson is solved against the solver, explained, and remembered", async ({ game }) => {
  await game.open();
  await game.button("Lessons").click();
  await game.button("Begin").click();
  await expect(game.element).toContainText("Goal: win by 12.");
  await game.play("2,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
  await expect(game.element.getByText("so taking it hands the 18")).toBeVisible();
  await game.button("Next lesson").click();
  await expect(game.element).toContainText("One point less");

  await game.reload();
  await game.button("Lessons").click();
  await expect(game.dialog).toContainText(/1 of \d+ solved/);
  await expect(game.button("Solved: Six or three?")).toBeVisible();
});

test("a wrong move is refuted on the board, and can be taken back", async ({ game }) => {
  await game.open({ lesson: "look-behind" });
  const start = await game.get("record");
  await game.play("1,2");
  await expect(game.headline).toHaveText("Not quite");
  await expect(game.status).toContainText("Playing row 1, column 2 misses the goal.");
  expect(await game.get("record")).toContain(`${start} 1,2 1,3`);

  await game.button("Take it back").click();
  await game.expectRecord(start);
});

test("any move that keeps the goal is accepted", async ({ game }) => {
  await game.open({ game: "maxit 5,1,5", lesson: "custom" });
  for (const move of ["1,1", "1,3"]) {
    await game.play(move, "1,2");
    await expect(game.headline).toHaveText("Solved!");
    await game.button("Start again").click();
  }
});

test("a slip in the middle of a run of boxes is caught", async ({ game }) => {
  await game.open({ game: "dots 3x1 b1 d1 f1 b3 d3 f3 a2", lesson: "custom" });
  await expect(game.element).toContainText("Goal: win by 3.");
  await game.play("c2", "g2");
  await expect(game.status).toContainText("Playing line g2 misses the goal.");
});

test("leaving a lesson returns to the game, and an unknown lesson gets a message", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2 b1 d1", lesson: "no-such" });
  await expect(game.alert).toContainText('There is no lesson "no-such"');
  await game.button("Lessons").click();
  await game.button("Begin").click();
  await game.button("Leave").click();
  await game.expectRecord("dots 2x2 b1 d1");
});

test("the keyboard arrives on a lesson's board, and Escape leaves the typing box for it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Lessons").press("Enter");
  await game.button("Begin").press("Enter");
  const onBoard = game.element.locator("[data-move]:focus");
  await expect(onBoard).toHaveCount(1);
  await page.keyboard.press("t");
  await expect(onBoard).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(onBoard).toHaveCount(1);
});
