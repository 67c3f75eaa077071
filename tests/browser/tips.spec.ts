import { expect, type Game, test } from "./support/game";

const tip = (game: Game) => game.element.locator(".tip");
const TWO_PEOPLE = { game: "dots 3x3", p2: "human" };

test("a tip comes when it applies, moves nothing, and is given once", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open(TWO_PEOPLE);
  await game.play("b1");
  await expect(tip(game)).toBeHidden();
  const places = () =>
    Promise.all([game.spot("f7"), game.button("Undo")].map((one) => one.boundingBox()));
  const before = await places();
  await game.play("a2");
  await expect(tip(game)).toContainText("third side");
  expect(await places()).toEqual(before);
  await game.play("c2");
  await expect(tip(game)).toContainText("Draw the fourth");
  await game.play("f7");
  await expect(tip(game)).toBeHidden();

  await game.reload();
  await game.play("d7");
  await expect(tip(game)).toBeHidden();
});

test("MaxIt's tips wait for a move, and for a largest number that is a trap", async ({ game }) => {
  await game.open({ game: "maxit 1,2,3/4,9,6/7,8,20", p2: "human" });
  await expect(tip(game)).toBeHidden();
  await game.play("2,3");
  await expect(tip(game)).toContainText("in line with");
  await game.play("2,1");
  await expect(tip(game)).toBeHidden();
  await game.play("1,1");
  await expect(tip(game)).toContainText("biggest number");
});

test("hide=hints gives no tip", async ({ game }) => {
  await game.open({ ...TWO_PEOPLE, hide: "hints" });
  await game.play("b1", "a2", "c2");
  await expect(tip(game)).toBeHidden();
});
