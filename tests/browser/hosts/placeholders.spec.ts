// <div data-gridplay> becomes the element.

import { GAME, PLACEHOLDER, SCRIPT } from "./hosts";
import { expect, test } from "./site";

const addLater = `<script>
  onload = () => document.body.insertAdjacentHTML("beforeend", '<section>${PLACEHOLDER}</section>');
</script>`;

for (const [when, html] of [
  ["before the script", PLACEHOLDER + SCRIPT],
  ["after the script, which is loaded twice", SCRIPT + SCRIPT + PLACEHOLDER],
  ["later, inside other content", SCRIPT + addLater],
]) {
  test(`a placeholder that comes ${when} plays`, async ({ game, page, site }) => {
    await page.goto(site.putPage(html));
    await game.play(...GAME.personsMoves);
    await game.expectRecord(GAME.record);
    await expect(page.locator("grid-play")).toHaveCount(1);
    await expect(page.getByText("No scripts")).toBeHidden();
  });
}

test("a placeholder keeps its id, class and style", async ({ game, page, site }) => {
  const placeholder = '<div data-gridplay id="week-3" class="quiz" style="height: 400px"></div>';
  await page.goto(site.putPage(SCRIPT + placeholder));
  await game.ready();
  await expect(page.locator("grid-play#week-3.quiz")).toHaveCSS("height", "400px");
});

test("a placeholder in an editor is left for it to save", async ({ game, page, site }) => {
  await page.goto(
    site.putPage(`${SCRIPT}<main contenteditable>${PLACEHOLDER}</main>${PLACEHOLDER}`),
  );
  await game.ready();
  await expect(page.locator("main > div[data-gridplay]")).toHaveText("No scripts");
});
