import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator } from "@playwright/test";
import { test as base, expect } from "./support/game";
import { BINARY, PAGE_FILE, TEACHER_PAGE_FILE } from "./support/programs";
import { TeacherPage } from "./support/teacher";

const GAME = "maxit 1,2 1,1 1,2";

// By way of `game`, an error in the console fails these tests too.
const test = base.extend<{ teacher: TeacherPage }>({
  teacher: ({ game }, use) => use(new TeacherPage(game.page)),
});

async function download(button: Locator) {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await file.path());
}

test("a student hands a game in, and the page checks it exactly as the command does", async ({
  game,
  teacher,
}) => {
  await game.open({ game: GAME });
  await game.button("Share").click();
  await game.button("Hand in this game…").click();
  await game.dialog.getByLabel("Your name").fill("=Student É");
  const files = {
    "a.txt": await download(game.button("Download as a file")),
    "b.txt": Buffer.from("\ufeffStudent B\r\ndots 1x1 b1 b1\r\n", "utf16le"),
    "c.pdf": Buffer.from("%PDF-1.7\n\0\0"),
  };
  const folder = test.info().outputPath();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);

  await teacher.open();
  await teacher.choose(Object.keys(files).map((name) => `${folder}/${name}`));
  await expect(teacher.summary).toHaveText("3 rows: 1 valid, 2 invalid.");
  await expect(teacher.cells(0)).toHaveText([
    "=Student É",
    "Player 2 won",
    "1",
    "2",
    /^a.txt/,
    GAME,
  ]);
  await expect(teacher.cells(1).nth(1)).toContainText(/Move 2, .b1.: That line is already drawn/);
  await expect(teacher.cells(2).nth(1)).toContainText("A PDF file can’t be read.");

  const csv = String(await download(teacher.button("Download the CSV")));
  expect(csv).toContain("'=Student É");
  expect(csv).toBe(
    `\ufeff${spawnSync(BINARY, ["check", ...Object.keys(files)], { cwd: folder }).stdout}`,
  );
});

test("the page reads Word, Excel, RTF and zip files exactly as the command does", async ({
  teacher,
}) => {
  const folder = "tests/data/hand-ins";
  const names = readdirSync(folder).sort();
  const lockFile = test.info().outputPath("~$word.docx");
  writeFileSync(lockFile, "Ann");

  await teacher.open();
  await teacher.choose([...names.map((name) => `${folder}/${name}`), lockFile]);
  await expect(teacher.summary).toContainText("28 rows: 25 valid, 3 invalid.");
  await expect(teacher.cells(1).nth(1)).toContainText("There is no game in this row.");
  const printed = spawnSync(BINARY, ["check", "--excel", ...names], { cwd: folder }).stdout;
  expect(String(await download(teacher.button("Download the CSV")))).toBe(String(printed));
});

test("a fault in a program's session is put into words, with its line", async ({ teacher }) => {
  const session = readFileSync("tests/data/maxit-session.txt", "utf8").split("\n");
  const line = session.findLastIndex((text) => text.includes("Game Over!"));
  await teacher.open();
  await teacher.paste(session.with(line, "Game Over! Player 9 Wins").join("\n"));
  await expect(teacher.cells(0).nth(1)).toContainText(
    `The winner is wrong. This line should be “${session[line].trim()}”.`,
  );
  await expect(teacher.cells(0).nth(4)).toHaveText(`Pasted text, line ${line + 1}`);
});

test("pasted text is checked, and stays text", async ({ teacher, page }) => {
  await teacher.open();
  await teacher.paste(`Row <img src=x>\n${GAME}`);
  await expect(teacher.cells(0).first()).toHaveText("Row <img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a name stays beside a link, whatever the link hides", async ({ game, teacher, page }) => {
  await page.route("http://course.test/", (route) => route.fulfill({ path: PAGE_FILE }));
  await game.open({ game: GAME }, "http://course.test/");
  await game.openEmbedding();
  for (const box of await game.dialog.getByRole("checkbox").all()) await box.check();
  const link = await game.dialog.getByRole("textbox").inputValue();
  expect(link).toContain("hide=settings,new,");

  await teacher.open();
  await teacher.paste(`${link.replace("hide=", "hide=new,")},Row 1`);
  await expect(teacher.cells(0).first()).toHaveText("Row 1");
});

test("files are checked wherever on the page they are dropped", async ({ teacher }) => {
  await teacher.open();
  await teacher.drop("game.txt", GAME);
  await expect(teacher.summary).toHaveText("1 row: 1 valid, 0 invalid.");
});

test("the summary says what is unfinished, and what the table leaves out", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste(`${`${GAME}\n`.repeat(500)}\ndots 2x2 b1`);
  await expect(teacher.summary).toHaveText(
    "501 rows: 501 valid, 0 invalid. 1 valid game is unfinished. Only the first 500 rows are shown; the CSV has them all.",
  );
  await expect(teacher.page.locator("tbody tr")).toHaveCount(500);
  expect(String(await download(teacher.button("Download the CSV")))).toContain("dots 2x2 b1");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
] as const) {
  test(`the page is accessible when ${colorScheme} and ${width} wide`, async ({
    game,
    teacher,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    await teacher.open();
    await teacher.paste(`Row 1\n${GAME}\nRow 2\ndots 1x1 b1 b1`);
    await download(teacher.button("Download the CSV"));
    await game.expectAccessible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test.describe("the link to the game", () => {
  test.use({ expectedErrors: /404/ });

  test("leads to it from the folder that both were built in", async ({ game, teacher }) => {
    await teacher.open();
    await teacher.gameLink.click();
    await game.ready();
  });

  test("is left out of a file that stands alone, which still works", async ({ teacher }) => {
    const alone = test.info().outputPath("teach.html");
    copyFileSync(TEACHER_PAGE_FILE, alone);
    await teacher.open(pathToFileURL(alone).href);
    await teacher.paste(GAME);
    await expect(teacher.summary).toHaveText("1 row: 1 valid, 0 invalid.");
    await expect(teacher.gameLink).toHaveCount(0);
  });

  for (const [status, links] of [
    [200, 1],
    [404, 0],
  ]) {
    test(`follows a site that answers ${status} for the game`, async ({ teacher, page }) => {
      await page.route("**/teach.html", (route) => route.fulfill({ path: TEACHER_PAGE_FILE }));
      await page.route("**/index.html", (route) => route.fulfill({ status }));
      await page.route("**/healthz", (route) => route.fulfill({ body: "Not a Gridplay server" }));
      const answer = page.waitForResponse("**/index.html");
      await teacher.open("http://course.test/teach.html");
      await answer;
      await teacher.paste(GAME);
      await expect(teacher.gameLink).toHaveCount(links);
    });
  }
});
