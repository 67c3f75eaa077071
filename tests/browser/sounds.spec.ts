// The sounds, as the notes that the page starts in the browser's own Web Audio.

import type { Page } from "@playwright/test";
import { expect, test } from "./hosts/site";
import { Game } from "./support/game";

const [MOVE, SCORE, END, WIN] = [[392], [523, 784], [440, 392, 330], [523, 659, 784, 1047]];
const TWO_PEOPLE = { game: "dots 2x2", p2: "human" };

function listen() {
  const heard = { notes: [] as number[], contexts: [] as AudioContext[], quietAt: 0 };
  const { start, stop } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes.push(this.frequency.value);
    start.call(this, when);
  };
  OscillatorNode.prototype.stop = function (when = 0) {
    heard.quietAt = when;
    stop.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  Object.assign(window, { heard });
}

/** The notes since the last call, once they have died away. */
async function notes(page: Pick<Page, "evaluate" | "waitForFunction">) {
  await page.waitForFunction(
    'heard.contexts.every((one) => one.state === "closed" || one.currentTime > heard.quietAt)',
  );
  return page.evaluate("heard.notes.splice(0)");
}

async function setSounds(game: Game, isOn: boolean) {
  await game.button("Settings").click();
  await game.dialog.getByLabel("Play sounds").click();
  await expect(game.dialog.getByLabel("Play sounds")).toBeChecked({ checked: isOn });
  await game.page.keyboard.press("Escape");
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test("a move, a score and a win each have their tune", async ({ game, page }) => {
  await game.open({ game: "dots 2x1 b1 d1 b3 d3", p2: "human" });
  await game.play("a2");
  expect(await notes(page)).toEqual(MOVE);
  await game.play("c2");
  expect(await notes(page)).toEqual(SCORE);
  await game.play("e2");
  expect(await notes(page)).toEqual(WIN);
});

test("a loss to the computer ends gently", async ({ game, page }) => {
  await game.open({ game: "dots 1x1 b1 b3", p2: "greedy" });
  await game.play("a2");
  await expect(game.headline).toBeVisible();
  expect(await notes(page)).toEqual([...MOVE, ...END]);
});

test("moves that arrive together make one sound", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  await game.play("b1");
  await notes(page);
  await game.element.evaluate((element) => {
    for (const move of ["a2", "b3", "c2", "d1", "b5"]) element.play(move);
  });
  expect(await notes(page)).toEqual(SCORE);
});

test("before any gesture, a whole game starts no audio", async ({ page, site }) => {
  // Reading the page from here would count as a gesture, so the page reports by itself.
  await page.addInitScript(`addEventListener("gameover", () => {
    document.querySelector("grid-play").click();
    setTimeout(() => console.log("contexts:", heard.contexts.length));
  })`);
  const firstMessage = page.waitForEvent("console");
  await page.goto(site.url("/index.html#game=dots+1x1&p1=random"));
  expect((await firstMessage).text()).toBe("contexts: 0");
});

test("the mute is remembered", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  await setSounds(game, false);
  await game.reload();
  await game.play("b1");
  expect(await notes(page)).toEqual([]);
  await setSounds(game, true);
  expect(await notes(page)).toEqual(SCORE);
});

test("a page that hides Settings, and so the mute, is silent", async ({ game, page }) => {
  await game.open({ ...TWO_PEOPLE, hide: "settings" });
  await game.play("b1");
  expect(await notes(page)).toEqual([]);
});

for (const [name, html] of Object.entries({
  "an element": '<script src="gridplay.js"></script><grid-play game="dots 2x2" p2="human">',
  "a frame": '<iframe src="index.html#game=dots+2x2&p2=human" width="600" height="720"></iframe>',
})) {
  test(`${name} is silent until it is asked for sound`, async ({ page, site }) => {
    await page.goto(site.putPage(html));
    const frame = page.frames().at(-1);
    const game = new Game(page, frame);
    await game.play("b1");
    expect(await frame.evaluate("heard.contexts.length")).toBe(0);
    await setSounds(game, true);
    expect(await notes(frame)).toEqual(SCORE);
  });
}

test("an element keeps its sound when its language changes", async ({ game, page, site }) => {
  const html = '<script src="gridplay.js"></script><grid-play game="dots 2x2" p2="human">';
  await page.goto(site.putPage(html));
  await setSounds(game, true);
  await notes(page);
  await game.element.evaluate((element) => element.setAttribute("lang", "de"));
  await expect(game.element.locator(".app")).toHaveAttribute("lang", "de");
  await game.play("b1");
  expect(await notes(page)).toEqual(MOVE);
});
