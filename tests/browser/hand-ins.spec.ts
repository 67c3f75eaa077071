import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, type Game, test } from "./support/game";
import { BINARY, PAGE_FILE } from "./support/programs";

const GAME = "maxit 1,2 1,1 1,2";

async function openCheck(game: Game) {
  await game.open();
  await game.button("Lessons").click();
  await game.button("Check hand-ins…").click();
}

async function download(game: Game, label: string) {
  const [file] = await Promise.all([
    game.page.waitForEvent("download"),
    game.button(label).click(),
  ]);
  return readFileSync(await file.path());
}

test("a student hands a game in, and the page checks it exactly as the command does", async ({
  game,
}) => {
  await game.open({ game: GAME });
  await game.button("Share").click();
  await game.button("Hand in this game…").click();
  await game.dialog.getByLabel("Your name").fill("=Student É");
  const files = {
    "a.txt": await download(game, "Download as a file"),
    "b.txt": Buffer.from("\ufeffStudent B\r\ndots 1x1 b1 b1\r\n", "utf16le"),
    "c.pdf": Buffer.from("%PDF-1.7\n\0\0"),
  };
  const folder = test.info().outputPath();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);

  await game.page.keyboard.press("Escape");
  await openCheck(game);
  await game.dialog
    .getByLabel("choose files")
    .setInputFiles(Object.keys(files).map((name) => `${folder}/${name}`));
  await expect(game.dialog).toContainText("3 rows: 1 ok, 2 invalid.");
  await game.expectAccessible();

  const csv = String(await download(game, "Download the CSV"));
  expect(csv).toContain("'=Student É");
  expect(csv).toBe(
    `\ufeff${spawnSync(BINARY, ["check", ...Object.keys(files)], { cwd: folder }).stdout}`,
  );
});

test("pasted text is checked, and stays text", async ({ game }) => {
  await openCheck(game);
  await game.dialog.getByLabel("Paste games").fill(`Row <img src=x>\n${GAME}`);
  await game.button("Check").click();
  await expect(game.dialog.getByRole("cell").first()).toHaveText("Row <img src=x>");
  await expect(game.dialog.locator("img")).toHaveCount(0);
});

test("a name stays beside a link, whatever the link hides", async ({ game, page }) => {
  await page.route("http://course.test/", (route) => route.fulfill({ path: PAGE_FILE }));
  await game.open({ game: GAME }, "http://course.test/");
  await game.button("Share").click();
  for (const box of await game.dialog.getByRole("checkbox").all()) await box.check();
  const link = await game.dialog.getByRole("textbox").inputValue();
  expect(link).toContain("hide=settings,new,");

  await page.keyboard.press("Escape");
  await openCheck(game);
  await game.dialog.getByLabel("Paste games").fill(`${link.replace("hide=", "hide=new,")},Row 1`);
  await game.button("Check").click();
  await expect(game.dialog.getByRole("cell").first()).toHaveText("Row 1");
});

test("dropped files are checked", async ({ game, page }) => {
  await openCheck(game);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.txt"));
    return transfer;
  }, GAME);
  await game.dialog.getByLabel("Paste games").dispatchEvent("drop", { dataTransfer });
  await expect(game.dialog).toContainText("1 row: 1 ok, 0 invalid.");
});

test("unfinished games are counted, and a click beside the dialog loses nothing", async ({
  game,
}) => {
  await openCheck(game);
  await game.button("Check").click();
  await expect(game.dialog).toContainText("Paste some games");
  await game.dialog.getByLabel("Paste games").fill(`${GAME}\n\ndots 2x2 b1`);
  await game.element.locator(".veil").click({ position: { x: 2, y: 2 } });
  await game.button("Check").click();
  await expect(game.dialog).toContainText("2 rows: 2 ok (1 unfinished), 0 invalid.");
});
