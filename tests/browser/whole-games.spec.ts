// Whole games of each kind, by each kind of input.

import { execFileSync } from "node:child_process";
import { expect, type Game, test } from "./support/game";
import { BINARY } from "./support/programs";

const GAMES = [
  {
    start: "maxit 9,2,4/3,8,1/7,5,6",
    moves: "1,1 3,1 3,3 1,3 1,2 2,2 2,1 2,3",
    scores: [20, 20],
    result: "A draw",
  },
  {
    start: "maxit-classic 4,-2,0/7,*,15/-9,3,1",
    moves: "2,3 1,3 1,1 2,1",
    scores: [19, 7],
    result: "Player 1 wins by 12",
  },
  {
    start: "dots 2x2",
    moves: "b1 d1 a2 e2 a4 e4 b5 d5 c2 b3 d3 c4",
    scores: [0, 4],
    result: "Player 2 wins by 4",
  },
];

/** Walks to `move` with the arrow keys, as someone would who only hears the buttons' names. */
async function walkTo(game: Game, move: string) {
  const { keyboard } = game.page;
  const focused = () => game.element.locator(":focus").getAttribute("data-move");
  for (let row = 0; row < 5; row++) await keyboard.press("ArrowUp");
  for (let row = 0; row < 5; row++) {
    await keyboard.press("Home");
    for (let column = 0; column < 3; column++) {
      if ((await focused()) === move) return;
      await keyboard.press("ArrowRight");
    }
    await keyboard.press("ArrowDown");
  }
  throw new Error(`the arrow keys never reached ${move}`);
}

const INPUTS: Record<string, (game: Game, move: string, index: number) => Promise<void>> = {
  mouse: (game, move) => game.spot(move).click(),
  touch: (game, move) => game.spot(move).tap(),
  keyboard: async (game, move, index) => {
    while ((await game.element.locator("[data-move]:focus").count()) === 0)
      await game.page.keyboard.press("Tab");
    await walkTo(game, move);
    await game.page.keyboard.press(index % 2 ? "Enter" : "Space");
  },
  typing: async (game, move) => {
    await game.element.getByLabel("Type a move").focus();
    await game.page.keyboard.type(`${move.replace(",", " ").toUpperCase()}\n`);
  },
};

test.use({ hasTouch: true });

for (const [input, make] of Object.entries(INPUTS)) {
  for (const { start, moves, scores, result } of GAMES) {
    test(`two people play ${start.split(" ")[0]} to the end by ${input}`, async ({ game }) => {
      await game.open({ game: start, p2: "human" });
      for (const [index, move] of moves.split(" ").entries()) await make(game, move, index);

      await game.expectRecord(`${start} ${moves}`);
      expect(await game.get("scores")).toEqual(scores);
      await expect(game.element.locator(".score")).toHaveText(scores.map(String));
      await expect(game.headline).toHaveText(result);
      await expect(game.announcement).toContainText(`Game over. ${result}.`);
    });
  }
}

for (const settings of [{ game: "maxit 3x3" }, { game: "dots 2x2", p1: "random", p2: "human" }]) {
  test(`a person plays the computer to the end of ${settings.game}`, async ({ game }) => {
    await game.open(settings);
    await game.playOut();

    const [one, two] = await game.get("scores");
    const lead = settings.p1 ? two - one : one - two;
    const winner = lead > 0 ? "You win" : "Computer wins";
    await expect(game.headline).toHaveText(
      lead === 0 ? "A draw" : `${winner} by ${Math.abs(lead)}`,
    );
  });
}

test("a game of MaxIt that ends with squares left says why", async ({ game }) => {
  await game.open({ game: "maxit-classic 4,-2,0/7,*,15/-9,3,1 2,3 1,3 1,1", p2: "human" });
  await game.play("2,1");
  await expect(game.status).toHaveText("Row 2 is empty, so the game ends with 4 squares left.");
});

// The page's numbers are 32 bits wide and the command's 64, which no seed may notice.
for (const start of ["maxit 3x3", "maxit-classic 4x3", "dots 2x2"]) {
  test(`a seed gives the same ${start} game in the page as in the terminal`, async ({ game }) => {
    const seed = "18446744073709551557";
    await game.open({ game: start, p1: "minimax", p2: "greedy", seed });
    await expect(game.element.locator("[data-ended]")).toBeAttached({ timeout: 30_000 });

    const [kind, board, ...moves] = (await game.get("record")).split(" ");
    const records = moves.map((_, count) => [kind, board, ...moves.slice(0, count)].join(" "));
    const [first, second] = ["minimax", "greedy"].map((level) =>
      execFileSync(BINARY, ["bot", level, "--seed", seed], { input: records.join("\n") })
        .toString()
        .split("\n"),
    );
    const turns = await game.element.evaluate(
      (element, records) =>
        records.map((record) => {
          element.record = record;
          return element.turn;
        }),
      records,
    );
    expect(moves).toEqual(turns.map((turn, index) => (turn === 1 ? first : second)[index]));
  });
}
