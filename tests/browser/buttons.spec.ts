// The board's buttons, which are added in batches and updated only where a move changes them.

import { expect, type Game, test } from "./support/game";

function describedButtons(game: Game) {
  return game.element
    .locator("[data-move]")
    .evaluateAll((buttons) => buttons.map((one) => `${one.ariaLabel} ${one.ariaDisabled}`));
}

for (const setting of ["maxit 3x3", "maxit-classic 3x3", "dots 2x2"]) {
  test(`in ${setting}, each move leaves the buttons as a reload makes them`, async ({ game }) => {
    await game.open({ game: setting, p2: "human", seed: "1" });
    while (await game.get("turn")) {
      const moves = await game.get("legalMoves");
      await game.call("play", moves[moves.length >> 1]);
      const updated = await describedButtons(game);
      await game.reload();
      expect(await describedButtons(game)).toEqual(updated);
    }
  });
}

test("a move may be made before the largest board has all its buttons", async ({ game }) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  await game.element.evaluate((element) => {
    element.record = "dots 20x20";
    element.play("u20");
  });
  await expect(game.element.locator("[data-move]")).toHaveCount(840);
  await expect(game.spot("u20")).toHaveAccessibleName(/drawn by Player 1/);
  await expect(game.spot("u20")).toBeDisabled();
  await expect(game.spot("ao40")).toBeEnabled();
});

test("the mouse is a hand only over a move that can be played", async ({ game }) => {
  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await game.spot("b1").hover();
  await expect(game.spot("b1")).toHaveCSS("cursor", "default");
  await game.spot("a2").hover();
  await expect(game.spot("a2")).toHaveCSS("cursor", "pointer");
  await game.play("a2");
  await expect(game.spot("a2")).toHaveCSS("cursor", "default");
});
