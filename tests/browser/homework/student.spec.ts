// An assignment as a student does it.

import { expect, test } from "../support/game";
import { BEAT, LESSON, marksOf, PUZZLE, solveLesson, solvePuzzle, TASKS } from "./tasks";

test("a student does the tasks through reloads and retries, and the hand-in earns their marks", async ({
  game,
}) => {
  await game.open({ tasks: TASKS, assignment: "<i>Week 3" });
  const panel = game.element.locator(".homework");
  await expect(panel).toContainText("<i>Week 3 0 of 3 tasks done.");
  await game.expectAccessible();
  await solveLesson(game);
  await game.reload();

  await game.expectRecord(PUZZLE.record);
  await game.play("1,3");
  await expect(game.headline).toHaveText("Not quite");
  await game.reload();
  await game.button("Try again").click();
  await solvePuzzle(game);
  await game.button("Start again").click();
  await game.play("1,3");
  await expect(game.headline).toHaveText("Not quite");
  await expect(panel).toContainText("2 of 3 tasks done.");

  await game.button("Hand in").click();
  await expect(game.dialog).toContainText("2 of 3 tasks done.");
  await game.dialog.getByLabel("Your name").fill("Zoë Ng");
  const word = await game.dialog.getByLabel("Your hand-in").inputValue();
  const [file] = await Promise.all([
    game.page.waitForEvent("download"),
    game.button("Download as a file").click(),
  ]);
  expect(file.suggestedFilename()).toBe("Zoë Ng.txt");
  expect(await game.element.evaluate((element) => element.handIn("Zoë Ng"))).toBe(word);
  expect(marksOf(TASKS, word)).toMatchObject({
    name: "Zoë Ng",
    mark: "2",
    task1: "1",
    task2: "1",
    task3: "0",
  });
});

test("a level is beaten in a fair match, which the marking replays", async ({ game }) => {
  await game.open({ tasks: BEAT });
  await expect(game.element).toContainText("Beat the computer (random) in a fair match of MaxIt");
  // Whoever begins takes a number and leaves the other, so the match is won only if `random` errs.
  while ((await game.element.locator(".tasks [data-done]").count()) === 0) {
    await game.button("Start again").click();
    await game.play("1,1");
    await game.button("Play round 2").click();
    await game.playOut();
  }
  await expect(game.element).toContainText("Every task is done.");
  const word = await game.element.evaluate((element) => element.handIn("Ann"));
  expect(marksOf(BEAT, word)).toMatchObject({ mark: "1", problem: "" });
});

test("a task has no hints, answers or review, and nothing hides Hand in", async ({ game }) => {
  await game.open({
    tasks: `${LESSON};beat greedy dots 2x2`,
    hide: "share,new,undo,lessons,online",
  });
  const actions = game.element.locator(".actions button");
  await game.play("1,2");
  await expect(game.headline).toHaveText("Not quite");
  await expect(actions).toHaveText(["Start again", "Hand in"]);
  await expect(game.element.getByText("so taking it hands the 18")).toBeHidden();
  await expect(game.button("See the idea")).toHaveCount(0);

  await game.button(/^Task 2/).click();
  await game.playOut();
  await expect(actions).toHaveText(["Start again", "Hand in"]);
  await game.openMyGames();
  await expect(game.button("Open")).toBeVisible();
  await expect(game.button("Review")).toHaveCount(0);
});

test("progress outlasts its games, and one assignment's is not another's", async ({ game }) => {
  await game.open({ tasks: TASKS });
  await solveLesson(game);
  await game.openMyGames();
  await game.button("Delete").click();
  await game.button("Close").click();
  await expect(game.element).toContainText("1 of 3 tasks done.");
  await game.open({ tasks: LESSON });
  await expect(game.element).toContainText("0 of 1 task done.");
});

test("a bad task is named, and the page still plays", async ({ game }) => {
  await game.open({ tasks: `${LESSON};beat solver dots` });
  await expect(game.alert).toContainText(/“tasks”.*2.*solver/);
  expect(await game.get("legalMoves")).toHaveLength(25);
});

test("Hand in is there after any game, whatever is hidden", async ({ game }) => {
  await game.open({ game: "maxit 1,2", p2: "human", hide: "share,settings,new" });
  await game.play("1,1", "1,2");
  await game.button("Hand in").click();
  await game.dialog.getByLabel("Your name").fill("Ann");
  await expect(game.dialog.getByLabel("Your hand-in")).toHaveValue(/^gridplay1\w+$/);
});

test("the analysis view opens a link's game in review", async ({ game }) => {
  await game.open({ game: "maxit 9,8,1 1,3 1,1 1,2", p2: "human", view: "analysis" });
  await game.button("Move 1 decided the game").click();
  await game.button("Play from here").click();
  await game.play("1,1");
  await game.reload();
  await expect(game.button("Move 1 decided the game")).toBeVisible();
});

test("Undo never passes a task's position, even where the computer moves first", async ({
  game,
}) => {
  await game.open({ tasks: "beat greedy dots 3x3 b1" });
  await expect.poll(() => game.moves()).toHaveLength(2);
  await expect(game.button("Undo")).toBeDisabled();
  await game.call("undo");
  expect(await game.moves()).toHaveLength(2);
});

test("where nothing can be stored, a student who does a task is told to hand it in", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Not here", "SecurityError");
    };
  });
  await game.open({ tasks: TASKS });
  await solveLesson(game);
  await expect(game.alert).toContainText("hand it in before you close");
  await expect(game.element).toContainText("1 of 3 tasks done.");
});
