// Open: pasted text, and chosen or dropped files.

import { truncateSync, writeFileSync } from "node:fs";
import { expect, type Game, test } from "./support/game";

async function paste(game: Game, text: string) {
  await game.dialog.getByLabel("Paste a record").fill(text);
  await game.button("Open").click();
}

function choose(game: Game, buffer: Buffer) {
  const file = { name: "games", mimeType: "", buffer };
  return game.dialog.locator("[type=file]").setInputFiles(file);
}

test("a link, a hand-in and a dropped Dabble file are each added, and replace nothing", async ({
  game,
  page,
}) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  await game.play("b1");
  const word = await game.element.evaluate((element) => element.handIn("Ada"));
  await game.openMyGames();
  await game.button("Open a game…").click();
  await paste(game, "hello");
  await expect(game.alert).toContainText("There is no game here.");
  await paste(game, "dots 2x2 b1 b1");
  await expect(game.alert).toHaveText('Move 2, "b1": That line is already drawn.');
  await expect(game.dialog.getByLabel("Paste a record")).toHaveValue("dots 2x2 b1 b1");
  await paste(game, "See https://example.org/#view=analysis&game=maxit+9,8,1+1,1&name2=Bo.");
  await expect(game.element.locator(".name")).toHaveText(["Player 1", "Bo"]);

  await game.button("Open a game…").click();
  await paste(game, `Mine: ${word}`);
  await game.expectRecord("dots 2x2 b1");

  await game.button("Open a game…").click();
  await choose(game, Buffer.from("\ufeff3,2\r\n(0, 0) - (1, 0)\r\n(0, 0) - (1, 1)", "utf16le"));
  await expect(game.alert).toContainText("Line 3: A move is two neighbouring dots");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["3,2\r\n(1, 0) - (0, 0)\r\n"], "game.dbl"));
    return transfer;
  });
  await game.dialog.dispatchEvent("drop", { dataTransfer });
  await game.expectRecord("dots 3x2 b1");

  await game.reload();
  expect(await game.kept()).toEqual([
    "dots 3x2 b1",
    "dots 2x2 b1",
    "maxit 9,8,1 1,1",
    "dots 2x2 b1",
  ]);
});

test("a reload comes back to a game that was opened over a lesson", async ({ game }) => {
  await game.open({ game: "maxit 9,8,1", lesson: "custom" });
  await game.openMyGames();
  await game.button("Open a game…").click();
  await paste(game, "dots 2x2 b1");
  await game.play("a2");
  await game.reload();
  await game.expectRecord("dots 2x2 b1 a2");
  await game.button("Done").click();
  await game.expectRecord("maxit 9,8,1");
});

test("a tournament's records give a choice that can be filtered, and a huge file is refused", async ({
  game,
}) => {
  await game.open({ game: "dots 1x1 b1", view: "analysis" });
  await game.button("Open a game…").click();
  const huge = test.info().outputPath("huge.csv");
  writeFileSync(huge, "");
  truncateSync(huge, 129 << 20);
  await game.dialog.locator("[type=file]").setInputFiles(huge);
  await expect(game.alert).toContainText("A table of records can have 128 MiB");

  const rows = Array.from({ length: 5000 }, (_, game) => `${game + 1},Ada,Bo,dots 1x1 b1 a2 c2 b3`);
  rows.push(
    '5001,<b>Cy</b>,cmd:python3 class/ada_lovelace/bot.py,"maxit 9,8,1 1,1"',
    "5002,Cy,Bo,dots 1x1 b1 b1",
  );
  await choose(game, Buffer.from(["game,player1,player2,record", ...rows].join("\n")));
  const items = game.dialog.getByRole("listitem");
  await expect(game.dialog.getByRole("status")).toHaveText("5,002 games");
  await game.button("Show more").click();
  await expect(items).toHaveCount(40);
  await game.dialog.getByLabel("Find a player").fill("cy");
  await expect(items).toContainText([
    "<b>Cy</b> 9, cmd:pyth…lovelace/bot.py 0",
    "That line is already drawn.",
  ]);
  await game.expectAccessible();
  await game.button("Open game 5,001").click();
  await game.expectRecord("maxit 9,8,1 1,1");
  await expect(game.element.locator(".name")).toHaveText(["<b>Cy</b>", /^cmd:.*bot.py$/]);
  await game.button("Open a game…").click();
  await game.button("Open game 2").click();
  await game.expectRecord("dots 1x1 b1 a2 c2 b3");
});
