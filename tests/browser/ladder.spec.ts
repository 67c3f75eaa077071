// The New game sheet, the ladder, and what the end of a game offers.

import { expect, type Game, test } from "./support/game";

/** Sets up a Dots 3x3 game whose last line, the person's, closes a box, and plays that line. */
async function finish(game: Game, outcome: "win" | "loss") {
  await game.element.evaluate((element, outcome) => {
    // A second element, for two people, tries out lines of play until one ends as wanted.
    const trial = document.createElement("grid-play");
    trial.id = "trial";
    trial.setAttribute("p2", "human");
    document.body.append(trial);
    return trial.ready.then(() => {
      for (let step = 1; ; step++) {
        trial.record = "dots 3x3";
        for (let ply = 0; trial.legalMoves.length > 1; ply++)
          trial.play(trial.legalMoves[(ply * ply + step * ply + step) % trial.legalMoves.length]);
        const { record, turn, legalMoves } = trial;
        trial.play(legalMoves[0]);
        if (turn !== 1 || trial.scores[0] > trial.scores[1] !== (outcome === "win")) continue;
        trial.remove();
        element.record = record;
        return element.play(legalMoves[0]);
      }
    });
  }, outcome);
}

test("two people on one device are two taps from the first screen", async ({ game }) => {
  await game.open();
  await game.button("New game").click();
  await game.expectAccessible();
  await game.button("Friend here").click();
  await expect(game.element.locator(".name")).toHaveText(["Player 1", "Player 2"]);
  expect(await game.get("legalMoves")).toHaveLength(25);
});

test("the sheet's pictures choose the game, the size and the level", async ({ game }) => {
  await game.open();
  await game.button("New game").click();
  for (const name of ["Dots", "3 × 3", "Clover, level 3"])
    await game.dialog.getByRole("radio", { name, exact: true }).check();
  await game.button("Play Clover").click();
  await game.expectRecord("dots 3x3");
  await expect(game.element.locator(".card.p2")).toContainText("Clover level 3");
  await game.play("b1");
  await expect.poll(() => game.moves()).toHaveLength(2);
});

test("a quick start, names and a third player are chosen one step further in", async ({ game }) => {
  await game.open({ game: "dots" });
  await game.openMoreChoices();
  await game.dialog.getByLabel("Quick start").check();
  await game.dialog.getByLabel("Name in seat 1").fill("<b>Zoë");
  await game.dialog.getByLabel("Player 3").selectOption("level1");
  await game.expectAccessible();
  await game.button("Start new game").click();
  expect(await game.get("record")).toMatch(/^dots 5x5(\/\w+)+$/);
  await expect(game.element.locator(".name")).toHaveText(["<b>Zoë", /^Computer/, "Pip"]);
});

test("a win is celebrated, is remembered after its game is deleted, and offers the next level", async ({
  game,
}) => {
  await game.open({ game: "dots 3x3", p2: "level1" });
  await finish(game, "win");
  await expect(game.element.locator(".confetti")).toBeAttached();
  await expect(game.element).toContainText("You beat level 1!");
  await game.button("Play Momo").click();
  await expect(game.element.locator(".card.p2")).toContainText("level 2");

  await game.openMyGames();
  await game.button("Delete").click();
  await game.reload();
  await game.button("New game").click();
  await expect(game.dialog.getByRole("radio", { name: /beaten/ })).toHaveAccessibleName(
    "Pip, level 1, beaten",
  );
});

test("in MaxIt a level is played, and beaten, only in a fair match", async ({ game }) => {
  await game.open({ game: "maxit 9,1,1/1,0,0/1,0,0", p2: "level1" });
  await game.playOut();
  await expect(game.element).toContainText("To beat a level in this game, win a fair match.");
  await game.button("Play a fair match").click();
  await expect(game.element).toContainText("Round 1 of 2.");
  await game.button("New game").click();
  await expect(game.dialog.getByRole("radio", { name: /beaten/ })).toHaveCount(0);
});

test("a run of losses offers an easier level, and the lesson for the deciding mistake", async ({
  game,
}) => {
  await game.open({ game: "dots 3x3", p2: "level4" });
  await finish(game, "loss");
  await expect(game.button("Try Clover")).toHaveCount(0);
  await game.button(/Play again|Same board/).click();
  await finish(game, "loss");
  await expect(game.button("Try Clover")).toBeVisible();
  await game.button("Learn the trick").click();
  await expect(game.element.locator(".lesson")).toBeVisible();
});

test("a face that was tapped is still the opponent under More choices, and after Back", async ({
  game,
}) => {
  await game.open();
  await game.button("New game").click();
  await game.dialog.getByRole("radio", { name: "Leo, level 9" }).check();
  await game.button("Names, more players…").click();
  await expect(game.dialog.getByRole("combobox", { name: "Player 2" })).toHaveValue("level9");
  await game.button("Back").click();
  await expect(game.button("Play Leo")).toBeVisible();
});

test("choosing a game leaves its picture where it was tapped", async ({ game }) => {
  await game.open();
  await game.button("New game").click();
  const dots = game.dialog.getByRole("radio", { name: "Dots", exact: true });
  const before = await dots.boundingBox();
  await dots.check();
  expect(await dots.boundingBox()).toEqual(before);
});

test("two names keep a tally, whoever begins and however they are typed", async ({ game }) => {
  await game.open({ game: "maxit 9,1", p2: "human", name1: "Ann", name2: "Ben" });
  await game.play("1,1", "1,2");
  await game.open({ game: "maxit 9,1", p2: "human", name1: "ben", name2: "Ann" });
  await game.play("1,2", "1,1");
  await expect(game.element).toContainText("Games won: ben 0, Ann 2.");
});

test("where a teacher has hidden the settings, nothing offers another opponent", async ({
  game,
}) => {
  await game.open({ game: "dots 3x3", p2: "level1", hide: "settings" });
  await finish(game, "win");
  await expect(game.button("Play Momo")).toHaveCount(0);
  await game.button("New game").click();
  await game.expectRecord("dots 3x3");
});

test("a level that takes a seat in the middle of a game is not beaten by it", async ({ game }) => {
  const moves = "b1 d1 f1 b3 d3 f3 b5 d5 f5 b7 d7 f7 a2 c2 e2 g2 a4 c4 e4 g4 a6 c6 e6";
  await game.open({ p2: "human" });
  await game.element.evaluate(
    (element, moves) => Reflect.set(element, "record", `dots 3x3 ${moves}`),
    moves,
  );
  await game.button("Settings").click();
  await game.dialog.getByLabel("Player 1").selectOption("level10");
  await game.button("Use these players now").click();
  await game.play("g6");
  await expect(game.headline).toHaveText("You win by 3");
  await expect(game.element).not.toContainText("champion");
});
