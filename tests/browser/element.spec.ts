// The element's public members, and its manners in a host page.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Game, test } from "./support/game";
import { SCRIPT_FILE } from "./support/programs";

const SCRIPT = `<script src="${pathToFileURL(SCRIPT_FILE)}"></script>`;

async function host({ page }: Game, body: string) {
  const file = test.info().outputPath("host.html");
  writeFileSync(file, `<!doctype html><meta charset="utf-8"><title>Host</title>${body}`);
  await page.goto(pathToFileURL(file).href);
}

test("the public members read and play the game, and a bad move or record changes nothing", async ({
  game,
}) => {
  await host(game, `${SCRIPT}<grid-play game="maxit 1,2/3,4" p2="human"></grid-play>`);
  const seen = await game.element.evaluate(async (element) => {
    await element.ready;
    const refusal = (attempt: () => void) => {
      try {
        attempt();
      } catch (error) {
        return error instanceof Error && error.message;
      }
    };
    const state = () => [element.record, element.scores, element.turn, element.legalMoves];
    element.play("2,1");
    const log: unknown[] = [
      refusal(() => element.play("1,2")),
      refusal(() => Reflect.set(element, "record", "dots 0x0")),
      state(),
    ];
    for (const method of ["undo", "redo", "restart"])
      log.push([element[method](), element.record][1]);
    element.record = "Dots 1×1 b1 a2 c2 b3";
    return [...log, state()];
  });
  expect(seen).toEqual([
    "that square is not in row 2 or column 1",
    'board, "0x0": a Dots board has 1x1 to 20x20 boxes',
    ["maxit 1,2/3,4 2,1", [3, 0], 2, ["1,1", "2,2"]],
    "maxit 1,2/3,4",
    "maxit 1,2/3,4 2,1",
    "maxit 1,2/3,4",
    ["dots 1x1 b1 a2 c2 b3", [0, 1], null, []],
  ]);
});

test("move and gameover bubble out, for the computer's moves too", async ({ game, page }) => {
  await host(
    game,
    `<script>events = []; for (const type of ["move", "gameover"]) addEventListener(type, (e) => events.push([type, e.composed, e.detail]))</script>
     ${SCRIPT}<grid-play game="maxit 1,2"></grid-play>`,
  );
  await game.play("1,2");
  await expect
    .poll(() => page.evaluate("events"))
    .toEqual([
      ["move", true, { record: "maxit 1,2 1,2", scores: [2, 0], move: "1,2", player: 1 }],
      ["move", true, { record: "maxit 1,2 1,2 1,1", scores: [2, 1], move: "1,1", player: 2 }],
      ["gameover", true, { record: "maxit 1,2 1,2 1,1", scores: [2, 1] }],
    ]);
});

test("a listener may play the next move, and the others hear of the moves in order", async ({
  game,
}) => {
  await host(game, `${SCRIPT}<grid-play game="dots 6x6" p2="human"></grid-play>`);
  const heard = await game.element.evaluate(async (element) => {
    await element.ready;
    const heard: string[] = [];
    element.addEventListener("move", () => element.turn && element.play(element.legalMoves[0]));
    for (const type of ["move", "gameover"])
      addEventListener(type, ({ detail }: CustomEvent) => heard.push(detail.move ?? type));
    element.play("b1");
    return heard;
  });
  expect(heard).toHaveLength(85);
  expect(heard).toEqual([...(await game.moves()), "gameover"]);
});

test("attributes can change at any time, and only another game replaces the one on screen", async ({
  game,
}) => {
  await host(game, `${SCRIPT}<grid-play game="dots 2x2" p2="human"></grid-play>`);
  const set = (name: string, value: string) =>
    game.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value] as const);
  await game.play("b1");
  await set("hide", "undo");
  await set("theme", "dark");
  await expect(game.button("Undo")).toHaveCount(0);
  await expect(game.element.locator(".app")).toHaveCSS("background-color", "rgb(23, 26, 33)");

  await set("p2", "greedy");
  await expect.poll(() => game.get("record")).toMatch(/^dots 2x2 b1 \w+$/);
  await set("game", "chess");
  await expect(game.alert).toContainText("chess");
  await set("game", "dots 3x1");
  await game.expectRecord("dots 3x1");
  await expect(game.alert).toHaveCount(0);
});

test("ten on a page share one wasm instance and one worker, and keep separate saved games", async ({
  game,
  page,
}) => {
  const count = `<script>instances = 0; const real = WebAssembly.instantiate; WebAssembly.instantiate = (...all) => (instances++, real(...all))</script>`;
  const elements = '<grid-play game="dots 5x1" p2="greedy"></grid-play>'.repeat(9);
  await host(
    game,
    `${count}${SCRIPT}${SCRIPT}${elements}<grid-play id="last" game="dots 5x1" p2="greedy"></grid-play>`,
  );
  const records = () =>
    page.locator("grid-play").evaluateAll((all) => all.map((element) => element.record));
  await page.locator("grid-play").evaluateAll(async (all) => {
    await Promise.all(all.map((element) => element.ready));
    for (const [index, element] of all.entries()) element.play(element.legalMoves[index]);
  });
  await expect
    .poll(async () => (await records()).map((record) => record.split(" ").length))
    .toEqual(Array(10).fill(4));
  const played = await records();
  expect([new Set(played).size, await page.evaluate("instances"), page.workers().length]).toEqual([
    10, 1, 1,
  ]);

  await page.reload();
  await expect.poll(records).toEqual(played);
});

test("the script may come late, after a record has been set", async ({ game, page }) => {
  await host(
    game,
    `<grid-play p2="human"></grid-play><script>document.querySelector("grid-play").record = "dots 2x2 b1"</script>`,
  );
  await page.addScriptTag({ path: SCRIPT_FILE });
  await game.expectRecord("dots 2x2 b1");
  await game.play("d1");
  await game.expectRecord("dots 2x2 b1 d1");
});

test("an element that is moved plays on, and one that is removed leaves nothing running", async ({
  game,
  page,
}) => {
  await host(
    game,
    `${SCRIPT}<grid-play game="dots" p1="solver" p2="solver" time="0.1"></grid-play><aside></aside>`,
  );
  await expect.poll(() => game.moves()).not.toEqual([]);
  await game.element.evaluate((element) => document.querySelector("aside").append(element));
  const { length } = await game.moves();
  await expect.poll(async () => (await game.moves()).length).toBeGreaterThan(length);

  const removed = await game.element.elementHandle();
  const last = await removed.evaluate((element) => [element.remove(), element.record][1]);
  await expect.poll(() => page.workers()).toEqual([]);
  await page.waitForTimeout(1000);
  expect(await removed.evaluate((element) => element.record)).toBe(last);

  // Any timer, observer or listener left behind would keep the element alive.
  await removed.evaluate((element) => Reflect.set(window, "gone", new WeakRef(element)));
  await removed.dispose();
  await expect
    .poll(() => page.requestGC().then(() => page.evaluate("gone.deref() === undefined")))
    .toBe(true);
});

test("an element that is moved into another document keeps its looks and plays on", async ({
  game,
  page,
}) => {
  const frame = '<iframe name="other" width="600" height="450"></iframe>';
  await host(game, `${SCRIPT}<grid-play game="dots 2x2" p2="human"></grid-play>${frame}`);
  await game.play("b1");
  await game.element.evaluate((element) => {
    document.createElement("template").content.append(element);
    frames.other.document.body.append(element);
  });

  const moved = new Game(page, page.frame("other"));
  await expect(moved.spot("d1")).toHaveCSS("position", "absolute");
  await moved.play("d1");
  await moved.expectRecord("dots 2x2 b1 d1");
});

test("it takes no focus, scrolling, keys, address or styles from its host", async ({
  game,
  page,
}) => {
  await host(
    game,
    `<input autofocus><p>Text</p><div style="height: 3000px"></div>${SCRIPT}<grid-play id="low" game="dots 20x20" p1="random" p2="random"></grid-play>`,
  );
  const address = page.url();
  await expect
    .poll(async () => (await new Game(page, page, "#low").moves()).length)
    .toBeGreaterThan(1);
  await page.keyboard.type("stm l");

  await expect(page.locator("body > input")).toHaveValue("stm l");
  expect(
    await page.evaluate(() => [
      scrollY,
      location.href,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]),
  ).toEqual([0, address, 0, 0]);
});

for (const style of ["width: 320px", "width: 600px; height: 450px", "width: 900px"]) {
  test(`it fits a container with ${style}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 1000, height: 1000 });
    await host(game, `${SCRIPT}<grid-play game="dots" style="${style}"></grid-play>`);
    await game.ready();
    await game.settled();
    const outer = await game.element.boundingBox();
    for (const part of [game.element.locator("canvas"), game.button("New game")]) {
      const { x, y, width, height } = await part.boundingBox();
      expect(
        Math.max(x + width - outer.x - outer.width, y + height - outer.y - outer.height),
      ).toBeLessThanOrEqual(0);
    }
    expect((await game.spot("b1").boundingBox()).width).toBeGreaterThanOrEqual(24);
  });
}
