// The same game in the same hosts, and a room, in Firefox and in WebKit.

import { mergeTests } from "@playwright/test";
import { test as online } from "../online/rig/players";
import { threeFrames } from "../support/game";
import type { Engine } from "./engines/engine";
import { startFirefox } from "./engines/firefox";
import { startWebKit } from "./engines/webkit";
import { GAME, HOSTS, isBoardOnShow, policy, SNIPPET } from "./hosts";
import { expect, test as hosted } from "./site";

const test = mergeTests(hosted, online);

for (const [browser, start] of [
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
] as const) {
  test.describe(() => {
    // In order, so that the browser starts only once.
    test.describe.configure({ mode: "default" });

    let engine: Engine;
    test.beforeAll(async () => {
      engine = await start();
    });
    test.afterAll(() => engine.quit());

    async function waitFor(selector: string) {
      await expect
        .poll(async () => (await engine.find(selector)) !== undefined, selector)
        .toBe(true);
      return engine.find(selector);
    }

    async function open(url: string, isFramed?: boolean) {
      await engine.open(url, isFramed);
      await waitFor("[data-move]");
      await engine.evaluate(threeFrames);
    }

    async function play(move: string) {
      await (await waitFor(`[data-move="${move}"][aria-disabled="false"]`)).click();
    }

    const expectRecord = (record: string) =>
      expect.poll(() => engine.evaluate((game) => game.record)).toBe(record);

    for (const { name, publish, isFramed, refusesWorker } of HOSTS) {
      test(`${browser} plays in ${name}`, async ({ site }) => {
        await open(publish(site), isFramed);

        for (const move of GAME.personsMoves) await play(move);

        await expectRecord(GAME.record);
        expect(await engine.evaluate(isBoardOnShow)).toBe(true);
        expect((await engine.errors()).filter((error) => !refusesWorker?.test(error))).toEqual([]);
      });
    }

    test(`${browser} gives the board the full height of a low element`, async ({ site }) => {
      await open(site.putPage(`<style>grid-play { height: 300px }</style>${SNIPPET}`));
      const boardHeight = (game: Element) => game.shadowRoot.querySelector(".board").clientHeight;
      expect(await engine.evaluate(boardHeight)).toBe(288);
    });

    test(`${browser} says what to change where wasm is forbidden`, async ({ site }) => {
      await engine.open(site.putPage(SNIPPET, policy("script-src 'self'")));
      await waitFor('[role="alert"]');
      const shown = await engine.evaluate((game) => game.shadowRoot.textContent);
      expect(shown).toContain("'wasm-unsafe-eval'");
    });

    test(`${browser} plays a room to its end, and keeps its seat on a reload`, async ({
      ann,
      site,
    }) => {
      const [page, server] = [site.url("/index.html"), ann.wire.url];
      await ann.open({ game: "dots 1x1", server }, page);
      const invitation = `${page}#${new URLSearchParams({ server, room: await ann.startRoom() })}`;
      await open(invitation);
      await ann.play("b1");
      await play("a2");
      await ann.play("c2");

      await open(invitation);
      await play("b3");

      await expectRecord("dots 1x1 b1 a2 c2 b3");
      await ann.expectRecord("dots 1x1 b1 a2 c2 b3");
      await waitFor("[data-ended]");
      expect(await engine.errors()).toEqual([]);
    });
  });
}
