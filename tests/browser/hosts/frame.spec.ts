// What a frame tells the page around it.

import type { Page } from "@playwright/test";
import { Game } from "../support/game";
import { frame, GAME, LINK } from "./hosts";
import { expect, test } from "./site";

/** Keeps every message, and gives the frame the height that it asks for, as Canvas does. */
const PARENT = `<script>
  const messages = [];
  addEventListener("message", ({ data }) => {
    messages.push(data);
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  });
</script>`;

const messages = async (page: Page, type: string) =>
  (await page.evaluate("messages")).filter((message) => (message.type ?? message.subject) === type);

test("a sandboxed frame posts each move and the end of the game", async ({ page, site }) => {
  await page.goto(site.putPage(PARENT + frame(`sandbox="allow-scripts" src="index.html${LINK}"`)));
  await new Game(page, page.frameLocator("iframe")).play(...GAME.personsMoves);

  const end = { source: "gridplay", record: GAME.record, scores: [13, 32] };
  await expect.poll(() => messages(page, "gameover")).toEqual([{ ...end, type: "gameover" }]);
  const moves = await messages(page, "move");
  expect(moves.map(({ player }) => player)).toEqual([1, 2, 1, 2, 1]);
  expect(moves.at(-1)).toEqual({ ...end, type: "move", move: "1,2", player: 1 });
});

for (const width of [320, 600]) {
  test(`a frame ${width} px wide asks once for a height that fits it`, async ({ page, site }) => {
    const source = site.crossSiteUrl("/index.html#p2=human");
    await page.goto(site.putPage(`${PARENT}<iframe src="${source}" width="${width}"></iframe>`));
    const game = new Game(page, page.frameLocator("iframe"));
    await expect.poll(() => messages(page, "lti.frameResize")).not.toEqual([]);

    // Playing gives a loop of requests the time to show itself.
    await game.play("5,5", "5,1");

    const [{ height }, ...later] = await messages(page, "lti.frameResize");
    expect(later).toEqual([]);
    expect(await messages(page, "resize")).toEqual([
      { source: "gridplay", type: "resize", height },
    ]);
    expect(await game.element.boundingBox()).toMatchObject({ width, height });
    const layout = game.element.locator(".layout");
    expect(await layout.evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
  });
}

test("an element as tall as its frame does not make the frame grow for ever", async ({
  page,
  site,
}) => {
  const inner = '<script src="gridplay.js"></script><grid-play style="height: 100vh"></grid-play>';
  const source = `<!doctype html>${inner}`.replaceAll('"', "&quot;");
  await page.goto(site.putPage(`${PARENT}<iframe srcdoc="${source}" width="500"></iframe>`));
  await expect.poll(() => messages(page, "resize")).not.toEqual([]);

  await new Game(page, page.frameLocator("iframe")).play("1,1");
  await page.waitForTimeout(1000);

  expect((await messages(page, "resize")).at(-1).height).toBeLessThan(850);
});
