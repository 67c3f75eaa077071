import { expect, type Game, test } from "./support/game";
import { bestMove } from "./support/solver";

// Late in the evening here, it is already tomorrow in UTC.
test.use({ timezoneId: "America/Los_Angeles" });
const EVENING = new Date("2031-05-17T23:50-07:00");
const AFTER_MIDNIGHT = new Date("2031-05-18T00:10-07:00");

async function todays(game: Game, name: string) {
  await game.button("Lessons").click();
  return game.dialog.getByRole("group", { name: "Today’s puzzle" }).getByRole("button", { name });
}

for (const name of ["MaxIt", "Dots"])
  test(`today's ${name} puzzle is solved, and ticked until tomorrow`, async ({ game, page }) => {
    await page.clock.setFixedTime(EVENING);
    await game.open();
    await (await todays(game, name)).click();
    await expect(game.element).toContainText("Daily puzzle · May 17, 2031");
    expect(await game.get("record")).toMatch(new RegExp(`^${name} `, "i"));
    await game.playOut(async () => game.play(await bestMove(await game.get("record"))));
    await expect(game.headline).toHaveText("Solved!");
    await expect(await todays(game, name)).toHaveAccessibleName(`Solved: ${name}`);

    await game.button("Close").click();
    await page.clock.setFixedTime(AFTER_MIDNIGHT);
    await expect(await todays(game, name)).toHaveAccessibleName(name);
  });

test("a link opens today's puzzle, which outlasts midnight and a reload", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(EVENING);
  await game.open({ game: "dots", lesson: "daily" });
  await expect(game.element).toContainText("Daily puzzle · May 17, 2031");
  const start = await game.get("record");
  expect(start).toMatch(/^dots /);
  const move = await bestMove(start);
  await game.play(move);

  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await game.reload();
  await expect(game.element).toContainText("Daily puzzle · May 17, 2031");
  expect(await game.get("record")).toContain(`${start} ${move}`);
  await (await todays(game, "Dots")).click();
  await expect(game.element).toContainText("Daily puzzle · May 18, 2031");
  expect(await game.get("record")).not.toContain(start);
});
