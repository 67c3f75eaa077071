// Games are kept, never replaced: whatever opens another game, the one before is still there.

import { expect, Game, test } from "./support/game";
import { SCRIPT_FILE } from "./support/programs";

const TWO = { p2: "human" };
// Player 1 wins by 2 with best play, but starts with the 1.
const BLUNDER = "maxit 9,8,1 1,3 1,1 1,2";

test("games under both tabs outlast a new game from Settings", async ({ game }) => {
  await game.open({ game: "maxit 1,2/3,4", ...TWO });
  await game.play("1,1");
  await game.button("Dots").click();
  await game.play("b1");
  await game.button("MaxIt").click();
  await game.openMoreChoices();
  await game.dialog.getByLabel("Dots", { exact: true }).check();
  await game.button("Start new game").click();
  await game.play("d1");
  await game.reload();
  expect(await game.kept()).toEqual(["dots 5x5 d1", "dots 5x5 b1", "maxit 1,2/3,4 1,1"]);
});

test("My games resumes, reviews and deletes, and a deleted game can be brought back", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2", ...TWO });
  await game.play("b1");
  await game.dealAgain();
  await game.play("d1", "a2");
  await game.openMyGames();
  await game.expectAccessible();
  const [newer, older] = [0, 1].map((place) => game.dialog.getByRole("listitem").nth(place));
  await older.getByRole("button", { name: "Review" }).click();
  await game.expectRecord("dots 2x2 b1");
  await game.button("Done").click();
  await game.expectRecord("dots 2x2 d1 a2");

  await game.openMyGames();
  await older.getByRole("button", { name: "Delete" }).click();
  await newer.getByRole("button", { name: "Delete" }).click();
  expect([await game.get("record"), await game.kept()]).toEqual(["dots 2x2", []]);
  await older.getByRole("button", { name: "Bring it back" }).click();
  await older.getByRole("button", { name: "Resume" }).click();
  await game.reload();
  expect([await game.get("record"), await game.kept()]).toEqual(["dots 2x2 b1", ["dots 2x2 b1"]]);
});

test("after the move that decided the game, Play from here tries the better one in a new game", async ({
  game,
}) => {
  await game.open({ game: BLUNDER, ...TWO });
  await game.button("Review").click();
  await game.button("Move 1 decided the game").click();
  await game.button("Play from here").click();
  await game.play("1,1");
  expect(await game.kept()).toEqual(["maxit 9,8,1 1,1", BLUNDER]);
});

test("a teacher's set-up moves are not undone by the button, reviewed, or forgotten by par", async ({
  game,
}) => {
  const setUp = "maxit 9,8,1,2 1,3";
  const par = "Par, with best play: Player 2 wins by 2.";
  await game.open({ game: setUp, ...TWO });
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("1,1", "1,2", "1,4");
  await expect(game.element).toContainText(par);
  await game.button("Review").click();
  await expect(game.element.locator(".bar.proved")).toHaveCount(4);
  await expect(game.element.locator(".moves button")).toHaveText([
    "Start",
    "2. 1,1",
    "3. 1,2",
    "4. 1,4",
  ]);
  await expect(game.button(/decided the game/)).toBeHidden();

  await game.button(/^2\. /).click();
  await game.button("Play from here").click();
  await game.play("1,2", "1,4");
  await expect(game.element).toContainText(par);
  for (const _ of [1, 2, 3]) await game.button("Undo").click();
  await expect(game.button("Undo")).toBeDisabled();
  await game.expectRecord(setUp);
  await game.call("undo");
  await game.expectRecord("maxit 9,8,1,2");
});

test("players chosen for the next game make no move in this one, or in the other tab's", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open({ game: "maxit 1,2/3,4", ...TWO });
  await game.play("1,1");
  await game.button("Dots").click();
  await game.play("b1");
  await game.openMoreChoices();
  await game.dialog.getByLabel("Player 2").selectOption("random");
  await page.clock.runFor(3000);
  await game.button("Start new game").click();
  await game.button("MaxIt").click();
  await page.clock.runFor(3000);
  expect(await game.kept()).toEqual(["dots 5x5 b1", "maxit 1,2/3,4 1,1"]);
});

test("Redo and Pause outlast a reload, the other tab and a change of time", async ({ game }) => {
  await game.open({ game: "dots 4x4", p1: "random", p2: "random" });
  await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(1);
  await game.button("Pause").click();
  const furthest = await game.get("record");
  await game.button("Undo").click();

  await game.reload();
  await game.button("MaxIt").click();
  await game.button("Dots").click();
  await game.button("Settings").click();
  await game.dialog.getByLabel("Time for the solver").selectOption("3");
  await game.button("Keep playing").click();
  await game.element.evaluate((element) => element.setAttribute("time", "10"));
  await expect(game.status).toContainText("Paused.");
  expect(await game.kept()).toContain(furthest);
  await game.button("Redo").click();
  await game.expectRecord(furthest);
});

test("two browser tabs keep a game each, even where both go on from one position", async ({
  game,
  context,
}) => {
  const link = { game: "dots 2x2", ...TWO };
  await game.open(link);
  await game.play("b1");
  const other = new Game(await context.newPage());
  await other.open(link);
  await other.call("play", "d1");
  await expect.poll(() => game.kept()).toEqual(["dots 2x2 b1 d1"]);
  await game.call("play", "a2");
  await expect.poll(() => other.kept()).toEqual(["dots 2x2 b1 a2", "dots 2x2 b1 d1"]);

  for (const [tab, record] of [
    [game, "dots 2x2 b1 a2"],
    [other, "dots 2x2 b1 d1"],
  ] as const) {
    await tab.reload();
    await tab.expectRecord(record);
  }
});

test("a lesson outlasts a reload, with its mistake", async ({ game }) => {
  await game.open();
  await game.button("Lessons").click();
  await game.button("Begin").click();
  await game.button("Skip").click();
  await game.play("1,2");
  await expect(game.headline).toHaveText("Not quite");
  await game.reload();
  await expect(game.status).toContainText("row 1, column 2 misses the goal");
  await game.button("Take it back").click();
  await game.play("2,1");
  await game.reload();
  await game.play("1,3");
  await expect(game.headline).toHaveText("Solved!");
});

test("a solved puzzle can be handed in after a reload, and after leaving it", async ({ game }) => {
  const puzzle = "maxit 4,6,18/3,9,10 2,3 2,2";
  await game.open({ game: puzzle, lesson: "custom" });
  await game.play("2,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
  await game.reload();
  await game.button("Leave").click();
  expect(await game.moves()).toEqual([]);
  await game.button("Go back").click();
  await expect(game.headline).toHaveText("Solved!");
  await expect(game.button("Hand in")).toBeVisible();
});

test("an element with an id from Share finds its games when the page's path changes", async ({
  game,
  page,
}) => {
  const elements = ["game-123456", "week-3"].map(
    (id) => `<grid-play id="${id}" game="dots 2x2" p2="human"></grid-play>`,
  );
  await page.route("http://moodle.test/gridplay.js", (route) =>
    route.fulfill({ path: SCRIPT_FILE }),
  );
  await page.route("http://moodle.test/*/file.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<script src="/gridplay.js"></script>${elements.join("")}`,
    }),
  );
  const own = new Game(page, page, "#week-3");
  await game.open({}, "http://moodle.test/1/file.html");
  await game.play("b1");
  await own.play("d1");
  await game.open({}, "http://moodle.test/2/file.html");
  await game.expectRecord("dots 2x2 b1");
  await own.expectRecord("dots 2x2");
});

/** Keeps one unfinished game and then `count` finished ones, of which the oldest has the 0. */
function fill(game: Game, count: number) {
  return game.element.evaluate((element, count) => {
    element.record = "dots 2x2 b1";
    for (let number = 0; number < count; number++)
      element.record = `maxit ${number % 25},${Math.floor(number / 25)} 1,1 1,2`;
  }, count);
}

test("past 500 games the oldest finished one goes, and the player is told", async ({ game }) => {
  await game.open(TWO);
  await fill(game, 499);
  expect(await game.kept()).toHaveLength(500);
  await game.dealAgain();
  await expect(game.alert).toHaveCount(0);
  await game.play("1,1");
  await expect(game.alert).toContainText("one old game was deleted");
  const kept = await game.kept();
  expect([kept.length, ...kept.slice(-2)]).toEqual([500, "maxit 1,0 1,1 1,2", "dots 2x2 b1"]);
});

test("in a full storage finished games make way, but never in vain", async ({ game, page }) => {
  await game.open(TWO);
  await fill(game, 3);
  await game.dealAgain();
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("another site's", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await game.play("1,1");
  await expect(game.alert).toContainText("your oldest finished game was deleted");
  const kept = await game.kept();
  expect(kept.slice(1)).toEqual(["maxit 2,0 1,1 1,2", "maxit 1,0 1,1 1,2", "dots 2x2 b1"]);

  await game.element.evaluate((element) => {
    element.record = "dots 20x20";
    element.record = `dots 20x20 ${element.legalMoves.slice(0, 500).join(" ")}`;
  });
  await expect(game.alert).toContainText("kept only until the page closes");
  await game.reload();
  expect(await game.kept()).toEqual(kept);
});

test("where Settings is hidden, and My games with it, New game offers the way back", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2", ...TWO, hide: "settings" });
  await game.play("b1");
  await game.button("New game").click();
  await game.button("Go back").click();
  await game.expectRecord("dots 2x2 b1");
});

test("a host that steps back and forth through a game keeps one game", async ({ game }) => {
  await game.open(TWO);
  await game.element.evaluate((element) => {
    for (const moves of ["b1", "b1 d1 a2", "b1 d1", "b1"]) element.record = `dots 2x2 ${moves}`;
  });
  expect([await game.get("record"), await game.kept()]).toEqual([
    "dots 2x2 b1",
    ["dots 2x2 b1 d1 a2"],
  ]);
});
