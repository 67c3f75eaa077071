import { expect, test } from "./support/game";
import { loadRust } from "./support/solver";

test("a lesson is solved against the solver, explained, and remembered", async ({ game }) => {
  await game.open();
  await game.button("Lessons").click();
  await game.button("Begin").click();
  await game.button("Skip").click();
  await expect(game.element).toContainText("Goal: win by 12.");
  await game.play("2,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
  await expect(game.element.getByText("so taking it hands the 18")).toBeVisible();
  await game.button("Next lesson").click();
  await expect(game.element).toContainText("One point less");

  await game.reload();
  await game.button("Lessons").click();
  await expect(game.dialog).toContainText(/1 of \d+ solved/);
  await expect(game.button("Solved: Six or three?")).toBeVisible();
});

test("a topic begins with its idea, once, and the idea can be seen again", async ({ game }) => {
  await game.open();
  await game.button("Lessons").click();
  await game.button("No safe line").click();
  await expect(game.status).toContainText("you must open a chain");
  await game.expectAccessible();
  for (let step = 1; step < 5; step++) await game.button("Next").click();
  await game.button("Back").click();
  await expect(game.element).toContainText("4 of 5");
  expect((await game.moves()).slice(-4)).toEqual(["c2", "b1", "d1", "f1"]);
  await game.button("Next").click();
  await game.button("Try it").click();
  await expect(game.element).toContainText("Goal: win by 4.");

  await game.reload();
  await game.button("Lessons").click();
  await game.button("Three ways to give two").click();
  await expect(game.element).toContainText("Goal: win by 4.");
  await game.button("Lessons").click();
  const topic = game.dialog.getByRole("group", { name: "Opening the shortest chain" });
  await topic.getByRole("button", { name: "See the idea" }).click();
  await expect(game.element).toContainText("1 of 5");
});

test("a link opens on the lesson, and its idea leads back to the same try", async ({ game }) => {
  await game.open({ lesson: "move-again" });
  await game.play("c2");
  const record = await game.get("record");
  await game.button("See the idea").click();
  await expect(game.status).toContainText("are a chain");
  await game.button("Skip").click();
  await game.expectRecord(record);
});

test("on a phone, the board and Next stay still through every idea", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  for (let topic = 0; topic < 9; topic++) {
    await game.button("Lessons").dispatchEvent("click");
    await game.element.locator(".to-idea").nth(topic).dispatchEvent("click");
    const places = await game.element.locator(".layout").evaluate((layout) => {
      const next = layout.querySelector<HTMLElement>(".actions .primary");
      const parts = [layout.querySelector(".board"), next];
      const bottoms = () => parts.map((part) => part.getBoundingClientRect().bottom);
      const all = [bottoms()];
      while (next.textContent === "Next") {
        next.click();
        all.push(bottoms());
      }
      return all;
    });
    expect(places.length).toBeGreaterThan(3);
    expect(places).toEqual(places.map(() => places[0]));
    expect(places[0][1]).toBeLessThanOrEqual(640);
  }
});

test("a wrong move says what it gave away, waits to be stepped through, and stays a try", async ({
  game,
}) => {
  await game.open({ lesson: "look-behind" });
  const start = await game.get("record");
  await game.play("1,2");
  await expect(game.headline).toHaveText("Not quite");
  await expect(game.status).toContainText(
    "Playing row 1, column 2 misses the goal. The computer can now get the 18.",
  );
  await game.expectRecord(`${start} 1,2`);
  await game.button("Next").click();
  await game.expectRecord(`${start} 1,2 1,3`);
  await expect(game.element).toContainText("Computer took 18.");
  await game.button("Back").click();
  await game.expectRecord(`${start} 1,2`);
  await game.expectAccessible();

  await game.button("Take it back").click();
  await game.expectRecord(start);
  await game.play("2,1", "1,3");
  await expect(game.headline).toHaveText("Solved!");
  const saves = await game.page.evaluate(() => Object.values(localStorage).join());
  expect(saves).toContain(JSON.stringify([`${start} 1,2`, `${start} 2,1 1,1 1,3`]).slice(0, -2));
});

test("a box taken too many is told apart from a box given away", async ({ game }) => {
  await game.open({ lesson: "all-but-two" });
  await game.play("g4");
  await expect(game.status).toContainText(
    "After a box you must move again. The computer can now get the 5 marked boxes.",
  );
});

test("solving the last unsolved lesson finishes the course, once", async ({ game, page }) => {
  const others = (await loadRust())
    .lessons()
    .map(({ id }) => id)
    .slice(1);
  await page.addInitScript((ids) => {
    for (const id of ids) localStorage.setItem(`gridplay:lesson ${id}`, "solved");
  }, others);
  await game.open({ lesson: "look-behind" });
  for (const headline of ["Course complete!", "Solved!"]) {
    await game.play("2,1", "1,3");
    await expect(game.headline).toHaveText(headline);
    await game.button("Start again").click();
  }
  await game.button("Lessons").click();
  await expect(game.dialog).toContainText(`all ${others.length + 1} solved`);
});

test("any move that keeps the goal is accepted", async ({ game }) => {
  await game.open({ game: "maxit 5,1,5", lesson: "custom" });
  for (const move of ["1,1", "1,3"]) {
    await game.play(move, "1,2");
    await expect(game.headline).toHaveText("Solved!");
    await game.button("Start again").click();
  }
});

test("a slip in the middle of a run of boxes is caught", async ({ game }) => {
  await game.open({ game: "dots 3x1 b1 d1 f1 b3 d3 f3 a2", lesson: "custom" });
  await expect(game.element).toContainText("Goal: win by 3.");
  await game.play("c2", "g2");
  await expect(game.status).toContainText("Playing line g2 misses the goal.");
});

test("leaving a lesson returns to the game, and an unknown lesson gets a message", async ({
  game,
}) => {
  await game.open({ game: "dots 2x2 b1 d1", lesson: "no-such" });
  await expect(game.alert).toContainText('There is no lesson "no-such"');
  await game.button("Lessons").click();
  await game.button("Begin").click();
  await game.button("Skip").click();
  await game.button("Leave").click();
  await game.expectRecord("dots 2x2 b1 d1");
});

test("the keyboard arrives on a lesson's board, and Escape leaves the typing box for it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Lessons").press("Enter");
  await game.button("Begin").press("Enter");
  await game.button("Skip").press("Enter");
  const onBoard = game.element.locator("[data-move]:focus");
  await expect(onBoard).toHaveCount(1);
  await page.keyboard.press("t");
  await expect(onBoard).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(onBoard).toHaveCount(1);
});
