import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/game";
import { BINARY, PAGE_URL } from "./support/programs";

test("the link in a tournament's records opens the game for review, even after a forfeit", async ({
  game,
  page,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const players = ["Zoë & Al=greedy", "a-name-that-is-too-long-for-the-page=random", "cmd:false"];
  const options = ["--games", "1", "--seed", "1", "--records", "games.csv", "--page", PAGE_URL];
  execFileSync(BINARY, ["tournament", "dots 2x2", ...options, "--players", ...players], {
    cwd: outputDir,
    stdio: "ignore",
  });
  const rows = readFileSync(`${outputDir}/games.csv`, "utf8").split("\n").slice(1, 3);
  expect(rows[1]).toContain("forfeits");

  for (const cells of rows.map((row) => row.split(","))) {
    await page.goto("about:blank");
    await page.goto(cells[9] ?? "");
    const record = cells[3] ?? "";
    const moves = game.element.locator(".moves button");
    await expect(moves).toHaveCount(record.split(" ").length - 1);
    await moves.last().click();
    await game.expectRecord(record);
    await expect(game.element.locator(".name").first()).toHaveText("Zoë & Al");
    if (!cells[7]) await expect(game.element).toContainText("Zoë & Al wins");
  }
});
