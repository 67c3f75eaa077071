// The full-screen button, in the page, an element and a frame.

import { expect, test } from "./hosts/site";
import { Game } from "./support/game";

const FRAME = 'src="index.html" width="400" height="660"';
const OBEDIENT_PARENT = `<script>addEventListener("message", ({ data }) => {
  if (data.type === "resize") document.querySelector("iframe").height = data.height;
})</script>`;

test.use({ viewport: { width: 1280, height: 800 } });

async function choose(game: Game, label: string) {
  await game.button("Settings").click();
  await game.button(label).click();
}

for (const [name, html] of Object.entries({
  "an element": '<script src="gridplay.js"></script><grid-play style="width: 400px"></grid-play>',
  "a frame": `${OBEDIENT_PARENT}<iframe ${FRAME} allowfullscreen></iframe>`,
})) {
  test(`${name} fills the screen, and goes back to its size`, async ({ page, site }) => {
    await page.goto(site.putPage(html));
    const game = new Game(page, page.frames().at(-1));
    await game.ready();
    await game.settled();
    const size = () => game.element.evaluate((all) => [all.clientWidth, all.clientHeight]);
    const before = await size();

    await choose(game, "Full screen");
    await expect.poll(size).toEqual([1280, 800]);
    await game.settled();
    const board = await game.element.locator(".sheet").boundingBox();
    expect(board.height).toBeGreaterThan(700);
    expect(board.y + board.height).toBeLessThanOrEqual(800);

    await choose(game, "Leave full screen");
    await expect.poll(size).toEqual(before);
    await game.settled();
    expect(await size()).toEqual(before);
  });
}

test("a frame that may not fill the screen has no button for it", async ({ page, site }) => {
  await page.goto(
    site.putPage(`<iframe src="${site.crossSiteUrl("/index.html")}" height="700"></iframe>`),
  );
  const game = new Game(page, page.frameLocator("iframe"));
  await game.button("Settings").click();
  await expect(game.dialog.getByLabel("Play sounds")).toBeVisible();
  await expect(game.button("Full screen")).toHaveCount(0);
});
