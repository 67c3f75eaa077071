// Setting homework on the teacher's page.

import { pathToFileURL } from "node:url";
import { expect, Game, test } from "../support/game";
import { PAGE_FILE, TEACHER_PAGE_FILE } from "../support/programs";
import { TeacherPage } from "../support/teacher";
import { solveLesson } from "./tasks";

const SITE = "http://school.test/games";

test("a teacher picks tasks, tries one as a student, and the link opens them", async ({
  game,
  page,
}) => {
  await page.route(`${SITE}/teach.html`, (route) => route.fulfill({ path: TEACHER_PAGE_FILE }));
  await page.route(`${SITE}/index.html`, (route) => route.fulfill({ path: PAGE_FILE }));
  await page.route(`${SITE}/healthz`, (route) => route.fulfill({ body: "Not a Gridplay server" }));
  const teacher = new TeacherPage(page);
  await teacher.open(`${SITE}/teach.html`);
  await page.getByLabel("Beat a level").check();
  await page.getByLabel("Opponent").selectOption("level4");
  await teacher.button("Add this task").click();
  await page.getByLabel("My own position").check();
  await page.getByLabel("Or paste a game").fill(`${SITE}/#game=maxit+9,8,1`);
  await teacher.button("Add this position").click();
  await expect(page.getByText("The puzzle is added. Goal: win by 2.")).toBeVisible();
  await page.getByLabel("A lesson").check();
  await teacher.button("Six or three?").click();
  await teacher.button("Move task 3 up").click();
  await page.getByLabel("Title").fill("Week 3");
  await game.expectAccessible();

  await teacher.button("Try task 2").click();
  await solveLesson(new Game(page, page, "dialog grid-play"));
  await page.reload();
  const link = await page.getByLabel("Link to the assignment").inputValue();
  expect(Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)))).toEqual({
    tasks: "beat level4 maxit 5x5;look-behind;puzzle maxit 9,8,1",
    assignment: "Week 3",
  });
  await page.goto(link);
  await expect(game.element).toContainText(
    "Beat Hopper (level 4) in a fair match of MaxIt, 5 × 5.",
  );
});

test("a position that can't be proved, or is over, is refused then and there", async ({
  game: { page },
}) => {
  const teacher = new TeacherPage(page);
  await teacher.open();
  await page.getByLabel("My own position").check();
  for (const [record, why] of [
    ["dots 7x7", "too open for the solver"],
    ["maxit 1,2 1,1 1,2", "This game is over"],
    ["dots 2x2 b1 b1", "already drawn"],
  ]) {
    await page.getByLabel("Or paste a game").fill(record);
    await teacher.button("Add this position").click();
    await expect(page.locator(".position > [role=status]")).toContainText(why);
  }
  await expect(page.getByText("No tasks yet.")).toBeVisible();
});

test("from a file, the ready-made sets become one file that plays offline", async ({
  game,
  page,
  context,
}) => {
  const teacher = new TeacherPage(page);
  await teacher.open();
  for (const set of ["MaxIt: looking ahead", "Dots: first steps", "Dots: handing back"])
    await teacher.button(set).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    teacher.button("Download the file").click(),
  ]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await solveLesson(game);
  await expect(game.element).toContainText("1 of 15 tasks done.");
});
