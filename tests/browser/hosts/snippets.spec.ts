// What Share gives, after the platforms have had their way with it.

import type { Page } from "@playwright/test";
import { Game } from "../support/game";
import { GAME, LINK } from "./hosts";
import { expect, type Site, test } from "./site";

/** The options of Moodle's lib/editor/tiny that bear on what is saved. */
const MOODLE = {
  extended_valid_elements: "script[*],p[*],i[*]",
  xss_sanitization: false,
  convert_urls: false,
  entity_encoding: "raw",
  sandbox_iframes: false,
};

async function share(game: Game, site: Site, form: string) {
  await game.page.goto(site.crossSiteUrl(`/index.html${LINK}`));
  await game.openEmbedding();
  await game.dialog.getByRole("radio", { name: form }).check();
  if (form === "File") await game.button("Download the game").click();
  return game.dialog.getByRole("textbox").inputValue();
}

/** Pastes `html` as source code and saves it, and then opens and saves it again. */
async function savedByMoodle(page: Page, site: Site, html: string): Promise<string> {
  await page.route("**/tinymce/**", (route) =>
    route.fulfill({ path: `node_modules${new URL(route.request().url()).pathname}` }),
  );
  await page.goto(
    site.putPage('<script src="/tinymce/tinymce.min.js"></script><textarea></textarea>'),
  );
  return page.evaluate(
    async ([options, pasted]) => {
      const [editor] = await tinymce.init({ ...options, selector: "textarea", license_key: "gpl" });
      editor.setContent(pasted);
      editor.setContent(editor.getContent());
      return editor.getContent();
    },
    [MOODLE, html] as const,
  );
}

for (const form of ["Link", "Frame", "Script"]) {
  test(`the ${form} plays after Moodle's editor has saved it`, async ({ game, page, site }) => {
    const shared = await share(game, site, form);
    const html = form === "Link" ? `<a href="${shared}">Play</a>` : shared;

    await page.goto(site.putPage(await savedByMoodle(page, site, html)));

    if (form === "Link") await page.getByRole("link").click();
    if (form === "Script") await expect(game.element).toHaveId(shared.match(/game-\d{12}/)[0]);
    const guest = form === "Frame" ? new Game(page, page.frameLocator("iframe")) : game;
    await guest.play(...GAME.personsMoves);
    await guest.expectRecord(GAME.record);
  });
}

test("the File's element has an id of its own", async ({ game, page, site }) => {
  await page.goto(site.put("/gridplay.html", await share(game, site, "File")));
  await expect(game.element).toHaveId(/^game-\d{12}$/);
});

test("the Frame shrinks to a sandboxed box, as in Google Sites", async ({ game, page, site }) => {
  const embed = site.putPage(await share(game, site, "Frame"), {}, "/embed.html");
  const sandbox = "allow-scripts allow-same-origin";
  await page.goto(
    site.putPage(`<iframe src="${embed}" sandbox="${sandbox}" width="600" height="450"></iframe>`),
  );

  const guest = new Game(page, page.frameLocator("iframe").frameLocator("iframe"));
  await guest.ready();
  const box = await page.locator("iframe").boundingBox();
  const shown = await guest.element.boundingBox();
  expect(shown.y + shown.height).toBeLessThanOrEqual(box.y + box.height);
  expect(shown.x + shown.width).toBeLessThanOrEqual(box.x + box.width);
  await expect(guest.button("New game")).toBeInViewport({ ratio: 0.99 });
});
