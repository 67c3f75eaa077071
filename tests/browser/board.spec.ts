// The board: what the canvas shows, and what pointing at it does.

import { expect, type Game, test } from "./support/game";
import { pointOn, slideFinger, slideMouse } from "./support/gestures";

const BLUE = [21, 89, 192];
const ORANGE_LINE = [221, 107, 0];
const WHITE = [255, 255, 255];

/** The canvas's colour under a point of the screen, over a white board. */
function colourAt(game: Game, point: { x: number; y: number }) {
  return game.element.locator("canvas").evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const { data } = canvas
      .getContext("2d")
      .getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
    return [0, 1, 2].map((channel) => Math.round(255 + ((data[channel] - 255) * data[3]) / 255));
  }, point);
}

async function expectColour(game: Game, at: [string, number?, number?], colour: number[]) {
  await expect.poll(async () => colourAt(game, await pointOn(game, ...at))).toEqual(colour);
}

/** How much dark ink the canvas has under a move's button. */
async function inkOn(game: Game, move: string) {
  return game.element.locator("canvas").evaluate(
    (canvas: HTMLCanvasElement, { x, y, width, height }) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, width, height);
      return data.filter((red, index) => index % 4 === 0 && red < 128 && data[index + 3] > 128)
        .length;
    },
    await game.spot(move).boundingBox(),
  );
}

test("the canvas shows each line and box in its owner's colour, and forgets them on undo", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2 b1 a2 c2 b3", p2: "human" });
  await expectColour(game, ["b1"], BLUE);
  await expectColour(game, ["a2"], ORANGE_LINE);
  await expectColour(game, ["d5", 0.5, 0.55], WHITE);
  const [red, , blue] = await colourAt(game, await pointOn(game, "b1", 0, 1));
  expect(red - blue).toBeGreaterThan(20);

  await game.call("undo");
  await expectColour(game, ["b1", 0, 1], WHITE);
});

test("the canvas strikes a taken number through, and makes legal numbers larger and bold", async ({
  game,
}) => {
  await game.open({ game: "maxit 11,8,5/5,8,5/5,5,5 1,1", p2: "human" });
  await expectColour(game, ["1,1"], BLUE);
  expect(await inkOn(game, "1,2")).toBeGreaterThan(2 * (await inkOn(game, "2,2")));
  await expectColour(game, ["1,2", 0.5, 0.04], [244, 233, 200]);
  await expectColour(game, ["2,2", 0.5, 0.96], WHITE);
});

test("a host's custom property recolours the canvas at once", async ({ game }) => {
  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await expectColour(game, ["b1"], BLUE);
  await game.element.evaluate((element) =>
    element.style.setProperty("--gridplay-p1", "rgb(0 128 0)"),
  );
  await expectColour(game, ["b1"], [0, 128, 0]);
});

test("the line under the pointer is previewed, and a tap near a line draws it", async ({
  game,
  page,
}) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  const near = await pointOn(game, "b3", 0.5, 1.2);
  await page.mouse.move(near.x, near.y);
  await expectColour(game, ["b3", 0.5, 0.55], BLUE);
  expect(await game.moves()).toEqual([]);

  await page.mouse.click(near.x, near.y);
  await game.expectRecord("dots 2x2 b3");
});

test("a drag from dot to dot draws the line between them, and any other drag draws nothing", async ({
  game,
  page,
}) => {
  await game.open({ game: "dots 2x2", p2: "human" });
  const corner = await pointOn(game, "b1", -0.5);
  await slideMouse(page, [corner, await pointOn(game, "b3", 1.5)]);
  await slideMouse(page, [corner, corner]);
  await slideMouse(page, [await pointOn(game, "b1", 1.5), corner]);
  await game.expectRecord("dots 2x2 b1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, deviceScaleFactor: 2.625 });

  test("a finger drags from dot to dot", async ({ game, page }) => {
    await game.open({ game: "dots", p2: "human" });
    await slideFinger(page, [
      await pointOn(game, "c4", 0.5, -0.5),
      await pointOn(game, "c4", 0.5, 1.5),
    ]);
    await game.expectRecord("dots 5x5 c4");
  });

  test("the canvas has a pixel for each of the screen's", async ({ game }) => {
    await game.open();
    await game.settled();
    const canvas = game.element.locator("canvas");
    await expect(canvas).toHaveAttribute(
      "width",
      String(Math.round((await canvas.boundingBox()).width * 2.625)),
    );
  });

  test("a board too fine for a finger can be zoomed and scrolled", async ({ game }) => {
    await game.open({ game: "dots 20x20", p2: "human" });
    await expect(game.spot("ao40")).toBeInViewport();
    for (let step = 0; step < 3; step++) await game.button("Zoom in").tap();
    expect((await game.spot("ao40").boundingBox()).width).toBeGreaterThanOrEqual(24);

    await game.spot("ao40").tap();
    await game.expectRecord("dots 20x20 ao40");
  });
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 600, height: 450 },
  { width: 1920, height: 1080 },
]) {
  test(`the default boards show whole at ${viewport.width}×${viewport.height}, with nothing to scroll`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const setting of ["maxit", "maxit-classic", "dots"]) {
      await game.open({ game: setting });
      await expect.poll(() => game.get("record")).toContain(`${setting} `);
      await expect(game.element.locator("canvas")).toBeInViewport({ ratio: 0.999 });
      await expect(game.button("New game")).toBeInViewport({ ratio: 0.999 });
      await expect(game.button("Zoom in")).toBeHidden();
      const scrolling = await game.element.evaluate((element) =>
        [
          document.documentElement,
          ...element.shadowRoot.querySelectorAll(".layout, .side, .scroller"),
        ]
          .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
          .map((box) => box.className),
      );
      expect(scrolling).toEqual([]);
    }
  });
}

test("an illegal move says why and changes nothing", async ({ game }) => {
  await game.open({ game: "maxit 1,2/3,4 1,1", p2: "human" });
  await game.spot("2,2").click({ force: true });
  await expect(game.status).toHaveText("That square is not in row 1 or column 1.");
  await expect(game.announcement).toHaveText("That square is not in row 1 or column 1.");
  await game.expectRecord("maxit 1,2/3,4 1,1");

  await game.open({ game: "dots 2x2 b1", p2: "human" });
  await game.spot("b1").click({ force: true });
  await expect(game.status).toHaveText("That line is already drawn.");
  await game.expectRecord("dots 2x2 b1");
});

test("a box may be declined, and closing one makes the extra turn plain", async ({ game }) => {
  await game.open({ game: "dots 2x2 b1 a2 c2", p2: "human" });
  await game.play("d5");
  expect(await game.get("scores")).toEqual([0, 0]);

  await game.play("b3");
  await expect(game.status).toHaveText("Player 1 closed a box and moves again.");
  await expect(game.element.locator("[data-lit]")).toContainText("Player 1 again!");
});
