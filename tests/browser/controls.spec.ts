// Settings, undo, new games, and the computer's part in them.

import { expect, test } from "./support/game";

test("the first screen is MaxIt against random, with the rules one click away", async ({
  game,
}) => {
  await game.open();
  expect(await game.get("legalMoves")).toHaveLength(25);
  await expect(game.element.locator(".card")).toHaveText(["1You to move 0", "2Computer random 0"]);
  await game.button("Rules").click();
  await expect(game.dialog).toContainText("in the row or the column of the square taken last");
});

test("more choices give the game, a size shown in boxes and in dots, and who sits where", async ({
  game,
}) => {
  await game.open();
  await game.openMoreChoices();
  await game.dialog.getByLabel("Dots", { exact: true }).check();
  await game.dialog.getByLabel("Width").selectOption({ label: "4 boxes (5 dots)" });
  await game.dialog.getByLabel("Height").selectOption({ label: "1 box (2 dots)" });
  await game.dialog.getByLabel("Player 2").selectOption("human");
  await game.dialog.getByLabel("Player 1").selectOption("greedy");
  await game.button("Start new game").click();

  await expect.poll(() => game.get("record")).toMatch(/^dots 4x1 \w+$/);
  await expect(game.element.locator("[data-lit]")).toContainText("You to move");
});

test("neither settings, the other tab nor a new game discards a game for good", async ({
  game,
}) => {
  await game.open({ game: "maxit 1,2/3,4", p2: "human" });
  await game.play("1,1");
  await game.openMoreChoices();
  await game.dialog.getByLabel("Width").selectOption("7");
  await game.button("Close").click();
  await game.button("Dots").click();
  await game.expectRecord("dots 5x5");
  await game.button("MaxIt").click();
  await game.expectRecord("maxit 1,2/3,4 1,1");

  await game.dealAgain();
  await expect.poll(() => game.get("record")).toMatch(/^maxit \d+,\d+\/\d+,\d+$/);
  await game.openMyGames();
  await game.button("Resume").click();
  await game.expectRecord("maxit 1,2/3,4 1,1");
});

test("after a game, the same board can be played again", async ({ game }) => {
  await game.open({ game: "maxit 1,2", p2: "human" });
  await game.play("1,1", "1,2");
  await game.button("Same board").click();
  await game.expectRecord("maxit 1,2");
});

test("a link to a finished game shows par, and its board can be played again", async ({ game }) => {
  await game.open({ game: "maxit 1,2 1,1 1,2", p2: "human" });
  await expect(game.element).toContainText("Par, with best play: Player 1 wins by 1.");
  await game.button("Same board").click();
  await game.expectRecord("maxit 1,2");
});

test("undo against the computer goes back to the person's last turn, and it then answers alike", async ({
  game,
}) => {
  await game.open({ game: "dots 3x3" });
  await game.play("b1");
  await expect.poll(() => game.moves()).toHaveLength(2);
  const answered = await game.get("record");

  await game.button("Undo").click();
  await game.expectRecord("dots 3x3");
  await game.button("Redo").click();
  await game.expectRecord(answered);
  await game.button("Undo").click();
  await game.reload();
  await game.play("b1");
  await game.expectRecord(answered);
});

for (const p2 of ["random", "solver"]) {
  for (const interruption of ["Undo", "New game"]) {
    test(`${interruption} while ${p2} is moving leaves no stray move`, async ({ game, page }) => {
      await game.open({ game: "dots", p2, time: "0.3", hide: "settings" });
      // In one step, so that the computer can't get its move in first.
      await game.button(interruption).evaluate((button: HTMLElement) => {
        document.querySelector("grid-play").play("b1");
        button.click();
      });
      await page.waitForTimeout(1200);
      await game.expectRecord("dots 5x5");
    });
  }
}

test("nobody can move for the computer", async ({ game }) => {
  await game.open({ game: "dots" });
  const seen = await game.spot("d1").evaluate((spot: HTMLElement) => {
    const element = document.querySelector("grid-play");
    element.play("b1");
    spot.click();
    return [element.record, element.shadowRoot.querySelector(".status").textContent];
  });
  expect(seen).toEqual(["dots 5x5 b1", "Wait for the computer to move."]);
});

test("the solver thinks in a worker, and says how many positions it looked at", async ({
  game,
  page,
}) => {
  await game.open({
    game: "maxit 9,18,7,27,14/6,19,14,5,19/8,13,1,11,13/3,23,14,29,21/19,4,17,16,8",
    p1: "solver",
    p2: "human",
    time: "20",
  });
  await expect.poll(() => game.moves()).toEqual(["4,2"]);
  await expect(game.element).toContainText(/It looked at \d{1,3}(,\d{3})+ positions/);
  expect(page.workers()).toHaveLength(1);
});

test("a hint shows the best move, what it leads to, and whether that is proved", async ({
  game,
}) => {
  await game.open({ game: "maxit 4,6,18/3,9,10 2,3 2,2", time: "20" });
  await game.button("Hint").click();
  await expect(game.status).toHaveText(
    "Best: row 2, column 1. Proved: with best play you win by 12.",
  );
  await expect(game.spot("2,1")).toHaveAccessibleName(/suggested/);

  await game.open({ game: "dots 9x9", time: "0.1" });
  await game.button("Hint").click();
  await expect(game.status).toHaveText(/^Try line \w+\. It is too early to tell who will win/);
  expect(await game.moves()).toEqual([]);
});

test("two computers play each other, with pause and step", async ({ game, page }) => {
  await game.open({ game: "dots 4x4", p1: "minimax", p2: "greedy" });
  await game.button("Pause").click();
  const { length } = await game.moves();
  await game.button("Step").click();
  await expect.poll(() => game.moves()).toHaveLength(length + 1);
  await page.waitForTimeout(1000);
  expect(await game.moves()).toHaveLength(length + 1);

  await game.button("Resume").click();
  await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(length + 2);
});

test("the end of a game shows par", async ({ game }) => {
  await game.open({ game: "maxit 9,8,1", p2: "human" });
  await game.play("1,3", "1,1", "1,2");
  await expect(game.element).toContainText("Par, with best play: Player 1 wins by 2.");
});

test("a fair match swaps the seats on the same board and adds the totals", async ({ game }) => {
  await game.open({ game: "maxit 2x1", seed: "1", p2: "greedy" });
  await game.startMatch();
  const board = await game.get("record");
  const [left, right] = board.split(" ")[1].split(",").map(Number);
  expect(left).not.toBe(right);

  await game.play(left < right ? "1,1" : "1,2");
  await expect(game.headline).toHaveText(`Round 1: Computer wins by ${Math.abs(left - right)}`);
  await game.button("Play round 2").click();
  await game.playOut();
  expect(await game.get("record")).toContain(board);
  await expect(game.headline).toHaveText(`Match: Computer wins by ${2 * Math.abs(left - right)}`);
});

test("hide takes each control off the screen", async ({ game }) => {
  await game.open({ hide: "settings, new,undo,hints,review,lessons,share,online" });
  await expect(game.element.locator("button:visible:not([data-move], .entry *)")).toHaveText([
    "Rules",
  ]);
});

for (const player of ["human", "random"]) {
  test(`on a phone, Undo stays under the finger (${player})`, async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open({ game: "dots 5x5", p1: player, p2: player });
    await game.element.evaluate((element) =>
      Reflect.set(element, "record", "dots 5x5 b1 d1 f1 h1"),
    );
    if (player !== "human") await game.button("Pause").click();
    const before = await game.moves();
    const { x, y, width, height } = await game.button("Undo").boundingBox();
    for (const _ of [1, 2]) await page.mouse.click(x + width / 2, y + height / 2);
    expect(await game.moves()).toEqual(before.slice(0, -2));
  });
}
