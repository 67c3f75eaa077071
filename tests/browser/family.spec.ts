// Names, three or four players on one device, and boards that start with lines drawn.

import { expect, type Game, test } from "./support/game";

const THREE = { game: "dots 3x1", p1: "human", p2: "human", p3: "human" };
const NAMED = { ...THREE, p4: "human", name1: "Ann", name2: "Ben", name3: "Cat", name4: "Dev" };

async function standings(game: Game) {
  const players = await game.get("players");
  return players.map(({ name, score, toMove }) => `${name} ${score}${toMove ? "*" : ""}`);
}

test("four people take turns, and a box is its closer's", async ({ game }) => {
  await game.open(NAMED);
  await game.play("b1", "a2", "b3", "c2");
  expect(await standings(game)).toEqual(["Ann 0", "Ben 0", "Cat 0", "Dev 1*"]);
  await expect(game.announcement).toHaveText(
    "Dev drew line c2, closed a box and moves again. Ann 0, Ben 0, Cat 0, Dev 1.",
  );
  await expect(game.spot("b3")).toHaveAccessibleName(/drawn by Cat/);
  await game.expectAccessible();

  await game.button("Undo").click();
  await game.button("Undo").click();
  await game.reload();
  expect(await standings(game)).toEqual(["Ann 0", "Ben 0", "Cat 0*", "Dev 0"]);
  await game.openMyGames();
  await expect(game.dialog).toContainText("Ann 0, Ben 0, Cat 0, Dev 0.");
});

test("the members for two players read the record as for two", async ({ game }) => {
  await game.open({ ...THREE, game: "dots 2x1/b1/a2/b3 d1 d3" });
  expect([await game.get("turn"), await game.get("scores")]).toEqual([1, [0, 0]]);
  const detail = await game.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("move", (event) => resolve(event.detail));
        element.play("c2");
      }),
  );
  expect(detail).toMatchObject({ player: 1, scores: [1, 0], seat: 3 });
  expect(detail.players[2]).toEqual({ name: "Player 3", score: 1, toMove: true });
});

test("a win is by the lead over second place, and first place can be shared", async ({ game }) => {
  await game.open({ ...NAMED, game: "dots 2x1/b1/a2/b3/d1 c2 e2 d3" });
  await expect(game.headline).toHaveText("Ann and Ben share first place");
  await expect(game.element.locator("[data-lit]")).toHaveText([/Ann/, /Ben/]);
  await game.open({ ...NAMED, game: "dots 3x1/b1/a2/b3/d1/f1/f3 c2 d3 e2 g2" });
  await expect(game.headline).toHaveText("Ben wins by 1");
});

test("computers take their turns among people, and Undo goes back to a person's", async ({
  game,
}) => {
  await game.open({ game: "dots 3x3", p1: "human", p2: "random", p3: "greedy", seed: "1" });
  await game.play("b1");
  await expect.poll(() => game.moves()).toHaveLength(3);
  expect(await standings(game)).toEqual(["You 0*", "Computer 2 0", "Computer 3 0"]);
  await game.button("Undo").click();
  await game.expectRecord("dots 3x3");
});

test("hints, review and rooms keep their places, and say that they are for two", async ({
  game,
}) => {
  const expectOff = async (name: string) => {
    await expect(game.button(name)).toBeDisabled();
    await game.button(name).press("Enter");
    await expect(game.alert).toContainText("for two players");
    await game.button("Dismiss").click();
  };
  await game.open(THREE);
  await expectOff("Hint");
  await expectOff("Play online");
  await game.playOut();
  await expectOff("Review");
});

test("the MaxIt tab seats two of four, and the Dots tab still has all", async ({ game }) => {
  await game.open({ ...NAMED, p1: "random", p2: "random", game: "dots 3x3 b1 d1" });
  await game.button("MaxIt").click();
  expect((await game.get("players")).map(({ name }) => name)).toEqual(["Ann", "Cat"]);
  await game.button("Dots").click();
  expect(await game.get("players")).toHaveLength(4);
});

test("a seat or a name that can't be used gets one message", async ({ game }) => {
  for (const [settings, name, why] of [
    [{ ...NAMED, game: "maxit" }, "p3", "This game is for two players."],
    [{ game: "dots", p4: "human" }, "p4", "It needs the “p3” setting too."],
    [{ game: "dots", name3: "Cat" }, "name3", "It needs the “p3” setting too."],
    [{ name1: "x".repeat(25) }, "name1", `"${"x".repeat(25)}" is longer than 24 characters.`],
  ] as const) {
    await game.open(settings);
    await expect(game.alert).toHaveText(`The “${name}” setting can’t be used. ${why}`);
    expect(await game.get("players")).toHaveLength(2);
  }
});

test("a name stays text, and no two players share a name or a mark", async ({ game }) => {
  await game.open({ ...NAMED, name1: "Sam", name2: "Sam", name3: "<i>x</i>", name4: "👩🏽‍🚀 Zoë" });
  await expect(game.status).toHaveText("Sam (1), join two dots.");
  await expect(game.element.locator(".card .name").nth(2)).toHaveText("<i>x</i>");
  await expect(game.element.locator(".badge")).toHaveText(["S1", "S2", "I", "👩🏽‍🚀"]);
  await game.open({ ...THREE, name1: "2", name3: "e\u0301mile" });
  await expect(game.element.locator(".badge")).toHaveText(["1", "2", "É"]);
});

test("the end of a game of four fits the smallest phone held sideways", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 280 });
  await game.open({ ...NAMED, game: "dots 2x1/b1/a2/b3/d1 c2 e2 d3" });
  await expect(game.button("Same board")).toBeInViewport({ ratio: 1 });
});

test("changing a name keeps the game", async ({ game }) => {
  await game.open(THREE);
  await game.play("b1");
  await game.element.evaluate((element) => element.setAttribute("name2", "Ben"));
  await expect(game.status).toContainText("Ben, join two dots.");
  expect(await game.kept()).toEqual(["dots 3x1 b1"]);
});

test("Share carries every seat and name", async ({ game }) => {
  await game.open(NAMED);
  await game.openEmbedding();
  await game.dialog.getByLabel("Script").check();
  const snippet = await game.dialog.getByRole("textbox").inputValue();
  for (const [name, value] of Object.entries(NAMED))
    expect(snippet).toContain(`data-${name}="${value}"`);
});

test("lines drawn from the start are named so, stay on a restart, and come anew with the next game", async ({
  game,
}) => {
  const start = "dots 4x4/b1/a2/c2/b3/h9";
  await game.open({ game: start, p2: "human", hide: "settings" });
  await expect(game.spot("h9")).toHaveAccessibleName(/drawn from the start$/);
  await expect(game.spot("b1")).toHaveAccessibleName(/closed box that is nobody’s/);
  await game.play("d1");
  await game.call("restart");
  await game.expectRecord(start);

  await game.button("New game").click();
  await expect.poll(() => game.get("record")).toMatch(/^dots 4x4(\/[a-i]\d){12,13}$/);
});
