// The flows of docs/use-cases that no other test walks.

import { expect, type Game, test } from "./support/game";

const toMove = (game: Game) => game.element.locator("[data-lit] .name");

test("two people choose a game, share the device and reach a result", async ({ game }) => {
  await game.open();
  await game.openMoreChoices();
  await game.dialog.getByLabel("Dots", { exact: true }).check();
  await game.dialog.getByLabel("Width").selectOption("1");
  await game.dialog.getByLabel("Height").selectOption("1");
  await game.dialog.getByLabel("Player 2").selectOption("human");
  await game.button("Start new game").click();

  for (const [index, move] of ["b1", "a2", "c2", "b3"].entries()) {
    await expect(toMove(game)).toHaveText(`Player ${(index % 2) + 1}`);
    await game.play(move);
  }
  await expect(game.headline).toHaveText("Player 2 wins by 1");
});

test("two people play a fair match, and the totals decide it", async ({ game }) => {
  await game.open({ game: "maxit 2x1", seed: "1", p2: "human" });
  await game.startMatch();
  const board = await game.get("record");

  await game.play("1,1", "1,2");
  await game.button("Play round 2").click();
  await expect(toMove(game)).toHaveText("Player B");
  await game.play("1,1", "1,2");
  await game.expectRecord(`${board} 1,1 1,2`);
  await expect(game.headline).toHaveText("Match: A draw");
});

test("two people take a move back, and a different move leaves nothing to redo", async ({
  game,
}) => {
  await game.open({ game: "maxit 1,2/3,4", p2: "human" });
  await game.play("1,1", "1,2");
  await game.button("Undo").click();
  expect(await game.get("scores")).toEqual([1, 0]);
  await expect(toMove(game)).toHaveText("Player 2");
  await expect(game.button("Redo")).toBeEnabled();

  await game.play("2,1");
  await game.expectRecord("maxit 1,2/3,4 1,1 2,1");
  await expect(game.button("Redo")).toBeDisabled();
});

test("two people play on where the browser refuses to store the game", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The storage is full", "QuotaExceededError");
    };
  });
  await game.open({ game: "maxit 1,2", p2: "human" });
  await game.play("1,1", "1,2");
  await expect(game.headline).toHaveText("Player 2 wins by 1");
});

test("the computer moves again after each box, one line at a time", async ({ game }) => {
  await game.open({ game: "dots 2x1 b1 d1 b3 d3", p2: "greedy" });
  const records = await game.element.evaluateHandle((element) => {
    const seen: string[] = [];
    element.addEventListener("move", () => seen.push(element.record));
    return seen;
  });
  await game.play("a2");
  await expect(game.headline).toHaveText("Computer wins by 2");
  expect(await records.jsonValue()).toEqual(
    ["a2", "a2 c2", "a2 c2 e2"].map((moves) => `dots 2x1 b1 d1 b3 d3 ${moves}`),
  );
});

test("a reload in the computer's turn lets it make its move", async ({ game, page }) => {
  await game.open({ game: "maxit 1,2" });
  const reloaded = page.waitForEvent("load");
  await game.element.evaluate((element) => {
    element.play("1,2");
    location.reload();
  });
  await reloaded;
  await game.ready();
  await game.expectRecord("maxit 1,2 1,2 1,1");
});

test("each game offers its own sizes, and deals numbers from its own range", async ({ game }) => {
  await game.open({ game: "dots", p2: "human" });
  await game.openMoreChoices();
  await expect(game.dialog.getByLabel("Width").locator("option")).toHaveCount(20);
  await game.button("Close").click();

  for (const [title, widths, squares, lowest, highest] of [
    ["MaxIt", 10, 25, 1, 30],
    ["Classic MaxIt", 9, 63, -9, 15],
  ] as const) {
    await game.openMoreChoices();
    await game.dialog.getByLabel(title, { exact: true }).check();
    await expect(game.dialog.getByLabel("Width").locator("option")).toHaveCount(widths);
    await game.button("Start new game").click();
    const numbers = (await game.get("record")).match(/-?\d+/g).map(Number);
    expect(numbers.filter((number) => number >= lowest && number <= highest)).toHaveLength(squares);
    expect(await game.get("scores")).toEqual([0, 0]);
  }
});

test("a link that asks for too large a board is told the limit", async ({ game }) => {
  await game.open({ game: "dots 21x3" });
  await expect(game.alert).toContainText("20");
  expect(await game.get("legalMoves")).toHaveLength(25);
});

test("a line that closes two boxes scores both, and earns one more move", async ({ game }) => {
  await game.open({ game: "dots 2x2 b1 d1 b3 d3 a2 e2", p2: "human" });
  await game.play("c2");
  await expect(game.status).toHaveText("Player 1 closed two boxes and moves again.");
  expect(await game.get("scores")).toEqual([2, 0]);
  await game.play("b5");
  await expect(toMove(game)).toHaveText("Player 2");
});

for (const [record, typed] of [
  ["dots 2x2", "h1"],
  ["maxit 1,2/3,4", "3 1"],
]) {
  test(`a typed move that is off the board of ${record} is refused, and left to be corrected`, async ({
    game,
    page,
  }) => {
    await game.open({ game: record, p2: "human" });
    const box = game.element.getByLabel("Type a move");
    await box.focus();
    await page.keyboard.type(`${typed}\n`);
    await expect(game.status).toHaveText("That is off the board.");
    await expect(box).toHaveValue(typed);
    await game.expectRecord(record);
  });
}

test("in Classic MaxIt each player keeps to one direction, and a negative number costs points", async ({
  game,
}) => {
  await game.open({ game: "maxit-classic 4,-2,0/7,*,15/-9,3,1", p2: "human" });
  expect(await game.get("legalMoves")).toEqual(["2,1", "2,3"]);
  await game.play("2,1");
  expect(await game.get("legalMoves")).toEqual(["1,1", "3,1"]);
  await game.play("3,1");
  expect(await game.get("scores")).toEqual([7, -9]);
});

test("a square that is already taken is refused", async ({ game }) => {
  await game.open({ game: "maxit 1,2/3,4 1,1", p2: "human" });
  await game.spot("1,1").click({ force: true });
  await expect(game.status).toHaveText("That square is already taken.");
  await game.expectRecord("maxit 1,2/3,4 1,1");
});

test("a finished game names its winner, takes no more moves, and leads to a new one", async ({
  game,
}) => {
  await game.open({ game: "maxit 5,2", p2: "human" });
  await game.play("1,1", "1,2");
  await expect(game.headline).toHaveText("Player 1 wins by 3");
  await expect(game.status).toHaveText("Every square is taken.");
  await expect(toMove(game)).toHaveText("Player 1");
  await expect(game.call("play", "1,1")).rejects.toThrow("the game is over");

  await game.dealAgain();
  expect(await game.get("legalMoves")).toEqual(["1,1", "1,2"]);
});

test("undoing the last move reopens a finished game", async ({ game }) => {
  await game.open({ game: "maxit 5,2", p2: "human" });
  await game.play("1,1", "1,2");
  await game.button("Undo").click();
  await expect(game.headline).toBeHidden();
  expect(await game.get("turn")).toBe(2);
});
