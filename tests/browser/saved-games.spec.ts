// Reloads, links, and what happens when either is broken.

import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game";
import { PAGE_URL } from "./support/programs";

const rows = (file: string) =>
  readFileSync(`tests/data/released/${file}`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const saveAsRelease = (page, key: string, text: string) =>
  page.evaluate(
    ([name, value]) => localStorage.setItem(name, value),
    [key.replace("PATH", new URL(PAGE_URL).pathname), text],
  );

test("a reload keeps the deal, the moves and the players, and offers to start again", async ({
  game,
}) => {
  await game.open();
  const dealt = await game.get("record");
  await game.button("Settings").click();
  await game.dialog.getByLabel("Player 2").selectOption("human");
  await game.button("Use these players now").click();
  await game.play("2,2");

  await game.reload();
  await game.expectRecord(`${dealt} 2,2`);
  await expect(game.status).toContainText("Player 2, take");
  await game.button("Start again").click();
  await game.expectRecord(dealt);
});

test("a link opens its position, also when only its # part changes, and has its own save", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await game.play("d1");
  await game.open({ game: "maxit 1,2/3,4 2,2", p2: "human" });
  await game.expectRecord("maxit 1,2/3,4 2,2");

  await game.open({ game: "dots 2x2 b1", p1: "greedy", p2: "human" });
  await game.expectRecord("dots 2x2 b1");
  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await game.expectRecord("dots 2x2 b1 d1");
  await game.button("Start again").click();
  await game.expectRecord("dots 2x2 b1");
});

test("a tab that the player comes back to takes in the moves made in another", async ({
  game,
  context,
}) => {
  const link = { game: "dots 2x2", p2: "human" };
  const comeBack = () =>
    game.page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
  await game.open(link);
  await game.play("b1");
  const other = new Game(await context.newPage());
  await other.open(link);
  await other.play("d1", "a2");
  await expect.poll(() => comeBack().then(() => game.moves())).toEqual(["b1", "d1", "a2"]);

  // Another game is not this one's future, and leaves it alone.
  await other.call("restart");
  await other.play("e2", "e4", "b5", "d5");
  await expect.poll(async () => JSON.stringify(await stored(game.page))).toContain("b5 d5");
  await comeBack();
  expect(await game.moves()).toEqual(["b1", "d1", "a2"]);
});

test("a broken link gets a message, and its game displaces no other", async ({ game }) => {
  await game.open({ p2: "human" });
  await game.play("1,1");
  const saved = await game.get("record");

  await game.open({ game: "dots 3x2 b1 a2 b1", p2: "human" });
  await expect(game.alert).toContainText('Move 3, "b1": That line is already drawn');
  await game.play("3,3");
  await game.open({ p2: "human" });
  await game.expectRecord(saved);
  expect(await game.kept()).toHaveLength(2);
});

test("a mistake in a setting of looks doesn't stop a game from being saved", async ({ game }) => {
  await game.open({ game: "dots 2x2", p2: "human", hide: "hnits" });
  await game.play("b1");
  await game.reload();
  await game.expectRecord("dots 2x2 b1");
});

test("every bad setting is named, as text", async ({ game }) => {
  await game.open({
    p1: "cmd:rm",
    p2: "<img src=x>",
    seed: "-1",
    time: "0",
    hide: "undo,all",
    theme: "red",
    server: "javascript:1",
  });
  for (const name of ["p1", "p2", "seed", "time", "hide", "theme", "server"])
    await expect(game.alert).toContainText(`“${name}”`);
  await expect(game.alert).toContainText("<img src=x>");
});

for (const [damage, why, spoil] of [
  ["cut short", "It is damaged", (text) => text.slice(0, 30)],
  ["of another shape", "It is damaged", () => '{"seats":[1,2],"game":7}'],
  ["with an illegal move", "already drawn", (text) => text.replace("2x2 b1", "2x2 b1 b1")],
  ["from a later release", "newer Gridplay", (text) => text.replace('"version":2', '"version":3')],
] as const) {
  test(`a saved game ${damage} gets a message and is not overwritten`, async ({ game, page }) => {
    await game.open({ game: "dots 2x2", p2: "human" });
    await game.play("b1");
    const [key, text] = Object.entries(await stored(page)).find(([name]) =>
      name.startsWith("gridplay:library"),
    );
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, spoil(text)]);

    await game.reload();
    await expect(game.alert).toContainText(why);
    await game.play("d1");
    await game.reload();
    await game.expectRecord("dots 2x2 d1");
    expect((await stored(page))[key]).toBe(spoil(text));
  });
}

test("games saved by a release open whole", async ({ game, page }) => {
  await game.open();
  const [[link, key, text]] = rows("saved-games.tsv");
  await saveAsRelease(page, key, text);
  await page.goto(`${PAGE_URL}#${link}`);

  for (const _ of ["moved over", "read again"]) {
    await game.reload();
    await game.button("MaxIt").click();
    await game.expectRecord("maxit 9,2/3,8 1,1");
    await expect(game.element).toContainText("Round 2 of 2. Totals: Player B 19, Player A 12.");
    await game.button("Dots").click();
    await game.expectRecord("dots 2x2 b1 a2");
    expect(await game.kept()).toEqual(["maxit 9,2/3,8 1,1", "dots 2x2 b1 a2"]);
  }
});

test("a release's save under any link is in My games, and a damaged one is left alone", async ({
  game,
  page,
}) => {
  await game.open();
  const [[link, key, text]] = rows("saved-games.tsv");
  await saveAsRelease(page, key, text.slice(0, 50));
  await saveAsRelease(page, key.replace("2x2", "3x3"), text);
  await page.goto(`${PAGE_URL}#${link}`);
  await game.reload();
  expect(await game.kept()).toEqual(["maxit 9,2/3,8 1,1", "dots 2x2 b1 a2"]);
  expect(Object.values(await stored(page))).toContain(text.slice(0, 50));
});

test("links made by a release open their positions", async ({ game, page }) => {
  for (const [link, record] of rows("links.tsv")) {
    await page.goto(`${PAGE_URL}#${link}`);
    await game.expectRecord(record);
    await expect(game.alert).toHaveCount(0);
  }
});

test("a seed gives the same game in the browser as it does natively", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  for (const [setting, seed, , record] of rows("seeds.tsv")) {
    await game.open({ game: setting, seed, p1: "random", p2: "random" });
    // Only the link's parameters have changed, so the last game may still be on the board.
    await expect.poll(() => game.get("record")).toContain(record.split(" ", 2).join(" "));
    await page.clock.runFor(50_000);
    await game.expectRecord(record);
  }
});

test("without a seed, each visitor gets a different deal", async ({ game, page }) => {
  await game.open();
  const first = await game.get("record");
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await game.reload();
  expect(await game.get("record")).not.toBe(first);
});
