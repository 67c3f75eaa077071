// What is under way when a round ends, and when a player looks at Review.

import { expect, expectAgreement, meet, type Player, test } from "./rig/players";
import { type Fate, MOVES } from "./rig/wire";

async function rematch(first: Player, second: Player) {
  await first.button("Rematch").click();
  await second.button("Accept rematch").click();
  await expect(first.aside).toContainText("game 2");
}

for (const fate of ["held", "lost"] satisfies Fate[]) {
  test(`a move that is ${fate} as the other resigns stays out of the rematch`, async ({
    ann,
    ben,
  }) => {
    const code = await meet(ann, ben);
    await ann.play("b1");
    ben.wire.spoil(MOVES, fate, Infinity);
    await ben.play("d1");
    await expect.poll(() => ben.wire.spoiled).toBeGreaterThan(0);
    await ann.resign();
    await rematch(ben, ann);
    ben.wire.mend();
    ben.wire.release();

    await ben.play("a2");
    await expectAgreement(code, "dots 2x2 a2", ann, ben);
  });
}

test("a move that the server finds stale is taken back in plain words", async ({ ann, ben }) => {
  await meet(ann, ben);
  await ann.page.route("**/moves", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), round: 2 } }),
  );
  await ann.play("b1");
  await expect(ann.alert).toHaveText("Your move was not played. The game has moved on.");
  await ann.expectRecord("dots 2x2");

  await ann.button("Leave").click();
  await ann.startRoom();
  await ann.button("Close").click();
  await expect(ann.alert).toHaveCount(0);
});

test("a player in Review hears of a rematch, and a reload finds the room", async ({ ann, ben }) => {
  const code = await meet(ann, ben);
  await ann.play("b1");
  await ben.resign();
  await ann.button("Review").click();
  await ben.button("Rematch").click();
  await expect(ann.element.locator(".notice")).toContainText("Opponent asked for a rematch.");
  await expect(ann.element.locator(".review")).toBeVisible();

  await ann.reload();
  await ann.expectRoom(code);
  await expect(ann.button("Accept rematch")).toBeVisible();
});

test("a rematch takes its players out of Review, and a watcher is told of its moves after", async ({
  ann,
  ben,
  newPlayer,
}) => {
  const cat = await newPlayer();
  const code = await meet(ann, ben);
  await cat.follow(code);
  await ann.play("b1");
  await cat.expectRecord("dots 2x2 b1");
  await ben.resign();
  await ann.button("Rematch").click();
  for (const player of [ann, cat]) await player.button("Review").click();
  await ann.button("Show the search").click();
  await ben.button("Accept rematch").click();
  await ben.play("d1");
  await expect(ann.dialog.or(ann.element.locator(".review"))).toHaveCount(0);
  await ann.play("a2");
  await expect(cat.element.locator(".notice")).toContainText("The rematch has begun.");
  await cat.button("Back to the game").click();
  await expectAgreement(code, "dots 2x2 d1 a2", ann, ben, cat);
  for (const player of [ann, cat])
    expect(await player.events()).toEqual(["b1", "gameover", "d1", "a2"]);

  // The first game was on the same board.
  await ann.openMyGames();
  await ann.button("Review").click();
  await expect(ann.element.locator(".notice")).toContainText(`You left room ${code}`);
  await ann.button("Go back").click();
  await expectAgreement(code, "dots 2x2 d1 a2", ann, ben);
});

const AFTERWARDS: Record<string, (player: Player) => Promise<unknown>> = {
  waits: async () => {},
  reloads: (player) => player.reload(),
  leaves: (player) => player.button("Leave").click(),
  "leaves and reloads": (player) =>
    player
      .button("Leave")
      .click()
      .then(() => player.reload()),
};

for (const [does, afterwards] of Object.entries(AFTERWARDS)) {
  test(`a resignation that can't be sent arrives later if the player ${does}`, async ({
    ann,
    ben,
  }) => {
    await meet(ann, ben);
    ann.wire.spoil(/\/resign /, "lost", Infinity);
    await ann.resign();
    await expect(ann.call("play", "b1")).rejects.toThrow("you have resigned");
    await afterwards(ann);
    ann.wire.mend();
    await expect(ben.headline).toHaveText("You win");
  });
}
