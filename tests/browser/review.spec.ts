import { expect, test } from "./support/game";
import { playersRust } from "./support/rust";

// Player 1 wins by 2 with best play, but starts with the 1.
const BLUNDER = "maxit 9,8,1 1,3 1,1 1,2";

/** Ten moves on a board that no search can prove. */
async function outOfReach(): Promise<string> {
  const board = (await playersRust()).startGame("maxit 10x10", "1");
  return `${board} 1,1 1,2 2,2 2,3 3,3 3,4 4,4 4,5 5,5 5,6`;
}

test("review marks each move's cost, the better move and the move that decided the game", async ({
  game,
}) => {
  await game.open({ game: BLUNDER, p2: "human" });
  await game.button("Review").click();
  await game.button("Move 1 decided the game").click();

  await expect(game.status).toHaveText(
    "1. Player 1 took 1 at row 1, column 3. That cost 2 points: row 1, column 1 was better.",
  );
  await expect(game.spot("1,1")).toHaveAccessibleName(/suggested/);
  await expect(game.element.locator(".moves button")).toHaveText([
    "Start",
    "1. 1,3 −2",
    "2. 1,1",
    "3. 1,2",
  ]);
  await expect(game.element.locator(".bar.proved")).toHaveCount(4);
  await expect(game.element.locator(".bar.p1")).toHaveCount(1);
});

test("buttons, arrow keys and the move list all step through the game", async ({ game, page }) => {
  await game.open({ game: BLUNDER, p2: "human" });
  await game.button("Review").click();
  await page.keyboard.press("ArrowLeft");
  await game.expectRecord("maxit 9,8,1 1,3 1,1");
  await game.button("Back").click();
  await game.expectRecord("maxit 9,8,1 1,3");
  await game.button("Start").click();
  await game.button("Next").click();
  await game.expectRecord("maxit 9,8,1 1,3");
  await game.button("Done").click();
  await game.expectRecord(BLUNDER);
});

test("the player can carry on from any position", async ({ game }) => {
  await game.open({ game: BLUNDER, p2: "human" });
  await game.button("Review").click();
  await game.button(/^1\. /).click();
  await game.button("Play from here").click();
  await game.play("1,2");
  await game.expectRecord("maxit 9,8,1 1,3 1,2");
});

test("a link to an unfinished game can be reviewed, with every move's value and the chains", async ({
  game,
}) => {
  await game.open({ game: "dots 3x1 b1 d1 f1 b3 d3 f3" });
  await game.button("Review").click();
  await game.element.getByLabel("Move values").check();
  await expect(game.spot("a2")).toHaveAccessibleName(/proved value −3$/);
  await expect(game.element.locator("[data-value]")).toHaveCount(4);

  const canvas = game.element.locator("canvas");
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const plain = await picture();
  await game.element.getByLabel("Chains and loops").check();
  await expect.poll(picture).not.toBe(plain);
  await expect(game.element).toContainText("A chain of 3.");
});

test("estimates never look like proofs, and fill in from the end backwards", async ({ game }) => {
  await game.open({ game: await outOfReach() });
  await game.button("Review").click();
  await expect(game.element).toContainText("An estimate:");
  await game.element.getByLabel("Move values").check();
  await expect(game.element.locator("[data-value^='≈'][data-estimate]").first()).toBeAttached();
  await expect(game.element.locator(".bar.estimated").first()).toBeAttached();
  await expect(game.element.locator(".bar.proved")).toHaveCount(0);

  await expect(game.element).toContainText("Working backwards from the end…");
});

test("a review that another search interrupts goes on from where it was", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const judged: number[] = [];
    Object.assign(window, { judged });
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          if (data.report?.kind === "review")
            judged.push(data.report.found.positions.filter(Boolean).length);
        });
      }
    };
  });
  const judged = () => page.evaluate((): number[] => Reflect.get(window, "judged"));
  await game.open({ game: await outOfReach(), p2: "human" });
  await game.button("Review").click();
  await expect.poll(async () => (await judged()).at(-1)).toBeGreaterThanOrEqual(2);

  await game.element.getByLabel("Move values").check();
  await expect(game.element.locator("[data-value]").first()).toBeAttached();
  const before = (await judged()).length;
  await game.element.getByLabel("Move values").uncheck();
  await expect.poll(async () => (await judged()).length).toBeGreaterThan(before);
  const counts = await judged();
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});
