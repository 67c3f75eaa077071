// Everything that Share gives out is opened and played.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Game, test } from "./support/game";
import { PAGE_FILE, SCRIPT_FILE } from "./support/programs";

const SITE = "http://course.test/games/";
const POSITION = "maxit 9,2,4/3,8,1 1,2 2,2";

test.beforeEach(async ({ context }) => {
  await context.route(`${SITE}index.html`, (route) => route.fulfill({ path: PAGE_FILE }));
  await context.route(`${SITE}gridplay.js`, (route) => route.fulfill({ path: SCRIPT_FILE }));
});

async function share(game: Game, form: string, page = `${SITE}index.html`) {
  await game.open({ game: POSITION }, page);
  await game.openEmbedding();
  await game.dialog.getByLabel("Player 2").selectOption("greedy");
  await game.dialog.getByLabel("Undo").check();
  await game.dialog.getByRole("radio", { name: form }).check();
}

async function expectSharedGame(game: Game) {
  await game.expectRecord(POSITION);
  await expect(game.button("Undo")).toHaveCount(0);
  await game.play("2,3");
  await game.expectRecord(`${POSITION} 2,3 1,3`);
}

async function openHostWith({ page }: Game, html: string) {
  await page.route("http://school.test/", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto("http://school.test/");
}

const sharedText = (game: Game) => game.dialog.getByRole("textbox").inputValue();

test("a link opens the position with the chosen opponent and controls", async ({ game, page }) => {
  await share(game, "Link");
  const link = await sharedText(game);
  expect(link).toBe(
    `${SITE}index.html#game=maxit+9,2,4/3,8,1+1,2+2,2&p1=human&p2=greedy&hide=undo`,
  );
  await page.goto(link);
  await expectSharedGame(game);
});

test("the game as it is set up is shared without its board or moves", async ({ game }) => {
  await share(game, "Link");
  await game.dialog.getByLabel("What to share").selectOption("game");
  expect(await sharedText(game)).toContain("#game=maxit+3x2&");
});

test("the frame snippet plays in another site", async ({ game, page }) => {
  await share(game, "Frame");
  await openHostWith(game, await sharedText(game));
  await expectSharedGame(new Game(page, page.frames()[1]));
});

test("the script snippet plays in another site", async ({ game }) => {
  await share(game, "Script");
  await openHostWith(game, await sharedText(game));
  await expectSharedGame(game);
});

test("two script snippets keep separate games, even on pages with one path", async ({ game }) => {
  const snippets: string[] = [];
  while (snippets.length < 2) {
    await game.page.goto("about:blank");
    await share(game, "Script");
    snippets.push(await sharedText(game));
  }
  for (const snippet of snippets) {
    await openHostWith(game, snippet);
    await expectSharedGame(game);
  }
});

test("the downloaded file plays offline, and so does the text shown in its place", async ({
  game,
  page,
  context,
}) => {
  await share(game, "File");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Download the game").click(),
  ]);
  expect(await sharedText(game)).toBe(readFileSync(await download.path(), "utf8"));

  const file = test.info().outputPath(download.suggestedFilename());
  writeFileSync(file, await sharedText(game));
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expectSharedGame(game);
});

test("the preview follows the choices, and neither saves nor plays", async ({ game, page }) => {
  await share(game, "Link");
  const saved = await page.evaluate(() => ({ ...localStorage }));
  const preview = game.dialog.getByRole("img", { name: "preview" });
  const before = await preview.screenshot();
  await game.dialog.getByLabel("Player 1").selectOption("random");
  await game.settled();
  const after = await preview.screenshot();
  expect(after.equals(before)).toBe(false);

  await page.waitForTimeout(1500);
  expect((await preview.screenshot()).equals(after)).toBe(true);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(saved);
  await game.expectRecord(POSITION);
});

test("where the clipboard is refused, the text is selected", async ({ game }) => {
  await share(game, "Link");
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("It is selected");
  await expect(game.dialog.getByRole("textbox")).toHaveJSProperty(
    "selectionEnd",
    (await sharedText(game)).length,
  );
});

test("where the clipboard works, the text is copied", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.route("https://course.test/", (route) => route.fulfill({ path: PAGE_FILE }));
  await share(game, "Link", "https://course.test/");
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await sharedText(game));
});

test("from a file, it says that a link won't reach anyone, and offers the file", async ({
  game,
}) => {
  await game.open();
  await game.openEmbedding();
  await game.dialog.getByRole("radio", { name: "Link" }).check();
  await expect(game.dialog).toContainText("won’t reach anyone else");
  await expect(game.button("Download the game")).toBeVisible();
});

test("a teacher's own puzzle is a link, whose goal the solver finds", async ({ game, page }) => {
  await game.open({ game: "maxit 4,6,18/3,9,10 2,3 2,2" }, `${SITE}index.html`);
  await game.openEmbedding();
  await game.dialog.getByLabel("What to share").selectOption("puzzle");
  await expect(game.dialog).toContainText("Goal: win by 12.");
  await expect(game.dialog.getByRole("checkbox", { name: "Hints" })).toBeChecked();
  expect(await sharedText(game)).toContain("hide=hints,review");
  await page.goto(await sharedText(game));
  await expect(game.element.locator(".lesson")).toContainText("Goal: win by 12.");

  await game.play("2,1", "1,3");
  await game.button("Hand in").click();
  await game.dialog.getByLabel("Your name").fill("Ann");
  await expect(game.dialog.getByLabel("Your hand-in")).toHaveValue(/^gridplay1/);
});

test("the teacher is told of a position that is too open to be a puzzle", async ({ game }) => {
  await game.open({ game: "dots 7x7" });
  await game.openEmbedding();
  await game.dialog.getByLabel("What to share").selectOption("puzzle");
  await expect(game.dialog).toContainText("too open for the solver", { timeout: 25_000 });
});

test("a board that a link has set is shared as it is, even before a move", async ({ game }) => {
  await game.open({ game: "maxit 1,2/3,4" }, `${SITE}index.html`);
  await game.button("Share").click();
  expect(await sharedText(game)).toContain("#game=maxit+1,2/3,4&");
});
