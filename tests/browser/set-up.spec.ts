// Setting up a position by hand, and what it is then used for.

import { expect, type Game, test } from "./support/game";
import { pointOn, slideMouse } from "./support/gestures";
import { PAGE_FILE, TEACHER_PAGE_FILE } from "./support/programs";

const SITE = "http://school.test/games";

const numbers = (game: Game) => game.element.getByLabel("Numbers");

test("lines are drawn and rubbed out from the board's position, through a reload, and then played", async ({
  game,
  page,
}) => {
  await game.open({ game: "dots 3x1 b1 a2 f1", p2: "human" });
  await game.button("Settings").click();
  await game.dialog.getByRole("button", { name: "Review" }).click();
  await game.button("Set up a position").click();
  await game.expectRecord("dots 3x1/b1/f1/a2");
  await game.play("c2", "f1");
  await slideMouse(page, [await pointOn(game, "b3", -0.5), await pointOn(game, "b3", 1.5)]);
  await game.spot("f3").press("Enter");
  await game.expectRecord("dots 3x1/b1/a2/c2/b3/f3");
  await expect(game.spot("b1")).toHaveAccessibleName(/closed box that is nobody’s/);
  await game.expectAccessible();

  await game.element.getByLabel("Width").selectOption("2");
  await game.button("Clear").click();
  await game.expectRecord("dots 2x1");
  await game.button("Undo").click();
  await game.reload();
  await game.expectRecord("dots 2x1/b1/a2/c2/b3");

  await game.button("Play here").click();
  await game.dialog.getByRole("combobox", { name: "Player 1" }).selectOption("solver");
  await game.dialog.getByRole("combobox", { name: "Player 2" }).selectOption("human");
  await game.button("Start").click();
  await game.playOut();
  expect(await game.get("scores")).toEqual([1, 0]);
  await game.reload();
  expect(await game.get("record")).toMatch(/^dots 2x1\/b1\/a2\/c2\/b3( \w\d){3}$/);
});

test("bad numbers are named and kept, and good ones are analysed", async ({ game }) => {
  await game.open({ game: "maxit 1,2/3,4 1,1", view: "set-up" });
  await expect(numbers(game)).toHaveValue(" 1  2\n 3  4");
  await numbers(game).fill("9 8\n7");
  await expect(game.status).toHaveText("Row 2 has a length of 1, but row 1 has 2.");
  await numbers(game).fill("9\t8\n7, 100");
  await game.spot("1,2").click();
  await game.reload();
  await expect(numbers(game)).toHaveValue("9\t8\n7, 100");
  await expect(game.status).toHaveText("Row 2, column 2 is not a whole number from −99 to 99.");
  await expect(game.button("Analyse")).toBeDisabled();
  await game.expectAccessible();

  await numbers(game).fill("9\t8\n7, −10");
  await game.play("1,2", "2,2", "1,2");
  await game.expectRecord("maxit 9,8/7,-10 1,1");
  await numbers(game).fill("9 8 / 7 *");
  await game.expectRecord("maxit-classic 9,8/7,*");
  await game.element.getByLabel("Height").selectOption("1");
  await game.expectRecord("maxit-classic 9,*");

  await game.button("Dots").click();
  await game.button("Go back").click();
  await game.button("Analyse").click();
  await game.reload();
  await game.expectRecord("maxit-classic 9,*");
  await expect(game.button("Set up a position")).toBeVisible();
  expect(await game.kept()).toEqual(["maxit-classic 9,*"]);
});

test("a puzzle is proved, and then goes to the teacher's page or into a link", async ({
  game,
  page,
  context,
}) => {
  await context.route(`${SITE}/teach.html`, (route) => route.fulfill({ path: TEACHER_PAGE_FILE }));
  await context.route(`${SITE}/index.html`, (route) => route.fulfill({ path: PAGE_FILE }));
  await context.route(`${SITE}/healthz`, (route) => route.fulfill({ body: "Not a server" }));
  await game.open({ game: "dots 9x9", view: "set-up" }, `${SITE}/index.html`);
  await game.button("Set as a puzzle").click();
  await expect(game.dialog).toContainText("too open for the solver");
  await expect(game.dialog.getByRole("link")).toHaveCount(0);

  await game.open({ game: "dots 2x1/b1/a2/c2/b3", view: "set-up" }, `${SITE}/index.html`);
  await game.button("Set as a puzzle").click();
  await expect(game.dialog).toContainText("Goal: win by 1.");
  const link = await game.dialog.getByLabel("Link to this puzzle").inputValue();
  const opened = context.waitForEvent("page");
  await game.dialog.getByRole("link").click();
  const teacher = await opened;
  await expect(teacher.getByText("The puzzle is added. Goal: win by 1.")).toBeVisible();
  await expect(teacher.getByLabel("Link to the assignment")).toHaveValue(link);

  await teacher.getByRole("button", { name: "Set up by hand" }).click();
  await teacher.locator('[data-move="d1"]').click();
  await teacher.getByRole("button", { name: "Add this position" }).click();
  await expect(teacher.getByText("Goal: lose by no more than 1.")).toBeVisible();

  await page.goto(link);
  await expect(game.element).toContainText("Goal: win by 1.");
});
