// A class from the teacher's side, on the real server.

import { solveLesson } from "../homework/tasks";
import { expect, type Player, test } from "../online/rig/players";
import { SOCKETS } from "../online/rig/wire";
import { TEACHER_PAGE_FILE, TEACHER_PAGE_URL } from "../support/programs";
import { TeacherPage } from "../support/teacher";
import { giveName, joinByLink } from "./pupils";
import { ScriptedPupil, Teacher } from "./teacher";

const MARKUP = "<img src=x>";

test("a teacher takes three pupils through two rounds and an assignment, and deletes the class", async ({
  newPlayer,
}) => {
  const teacher = new Teacher(await newPlayer());
  const { page } = teacher;
  const code = await teacher.startClass("Year 7");
  const link = await page.locator(".ways-in a").innerText();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await teacher.button("Play Dots 5 × 5").click({ force: true });
  await expect(page.getByRole("alert")).toHaveText("A round needs at least two pupils.");

  const pupils = new Map<string, Player>();
  const pupil = (name = "") => pupils.get(name) as Player;
  for (const name of ["Ann", "=Ben", MARKUP]) {
    pupils.set(name, await newPlayer());
    await pupil(name).page.goto(link);
    await giveName(pupil(name), name);
    await expect(teacher.names).toHaveText([...pupils.keys()]);
  }

  await test.step("rename", async () => {
    await teacher.openPupil(MARKUP);
    await teacher.dialog.getByLabel("Name").fill("ann");
    await teacher.button("Rename").click();
    await expect(teacher.dialog).toContainText("Another pupil has that name.");
    await teacher.device.expectAccessible();
    await teacher.dialog.getByLabel("Name").fill("Zoë");
    await teacher.button("Rename").click();
    await expect(teacher.names).toHaveText(["Ann", "=Ben", "Zoë"]);
    pupils.set("Zoë", pupil(MARKUP));
    await teacher.device.expectAccessible();
  });

  await teacher.startRoundOn("Dots", 1, 1);
  await expect(teacher.tiles).toHaveCount(1);
  const [first, second] = await teacher.tiles.locator("bdi").allInnerTexts();
  const odd = ["Ann", "=Ben", "Zoë"].find((name) => name !== first && name !== second);
  await expect(teacher.attention).toHaveText(/has the point, and plays the computer\.$/);
  await expect(teacher.attention).toContainText(`${odd} has`);
  await pupil(first).expectRecord("dots 1x1");
  await pupil(first).play("b1");
  await expect(teacher.tiles.locator("[data-to-move] bdi")).toHaveText(second);

  await test.step("a pass moves a pupil to another device, in the middle of a game", async () => {
    await teacher.openPupil(second);
    await teacher.button("Move to another device").click();
    const passLink = await teacher.dialog.getByText("#join=").innerText();
    await teacher.device.expectAccessible();
    await teacher.button("Close").click();
    await pupil(second).page.close();
    pupils.set(second, await newPlayer());
    await pupil(second).page.goto(passLink);
    await pupil(second).expectRecord("dots 1x1 b1");
  });

  await test.step("the large board follows the game", async () => {
    await teacher.button("Boards").click();
    await teacher.tiles.click();
    await expect(teacher.dialog).toContainText("You can review it when it is over.");
    for (const [name, move] of [
      [second, "a2"],
      [first, "c2"],
      [second, "b3"],
    ])
      await pupil(name).play(move);
    await expect(teacher.dialog).toContainText(`${second} won`);
    await teacher.button("Close").click();
  });

  await test.step("one click starts a round, and ending it scores it as it stands", async () => {
    await teacher.button("Play MaxIt 5 × 5").click();
    await expect(teacher.round).toHaveText("Round 2: MaxIt 5 × 5. 0 of 1 finished.");
    const mover = await teacher.tiles.locator("[data-to-move] bdi").innerText();
    await expect.poll(() => pupil(mover).get("record")).toMatch(/^maxit \S+$/);
    await pupil(mover).play("1,1");
    await expect(teacher.tiles.locator("[data-to-move] bdi")).not.toHaveText(mover);
    await teacher.button("End round").click();
    await expect(teacher.dialog).toContainText("1 game is still going.");
    await teacher.button("End it now").click();
    await expect(teacher.tiles).toContainText(`${mover} won`);
  });

  await test.step("a game of an earlier round can be reviewed", async () => {
    await page.getByLabel("Round to show").selectOption("1");
    await expect(teacher.tiles).toContainText(`${second} won`);
    await teacher.tiles.filter({ hasText: first }).click();
    await teacher.button("Review").click();
    await expect(teacher.dialog).toContainText(`Player 1 is ${first}, and Player 2 is ${second}`);
    await expect(teacher.dialog.locator("grid-play")).toHaveJSProperty(
      "record",
      "dots 1x1 b1 a2 c2 b3",
    );
    await page.reload();
    await expect(teacher.round).toHaveText("Round 2: MaxIt 5 × 5. All finished.");
  });

  await test.step("the grid fills in as a task is done", async () => {
    await teacher.button("Assignment").click();
    await teacher.button("Six or three?").click();
    await teacher.button("Give it to the class").click();
    const ticks = page.getByRole("row").filter({ has: page.getByLabel("Done", { exact: true }) });
    await expect(page.getByText("0 of 3 finished every task.")).toBeVisible();
    await pupil("Zoë").button("Do the tasks").click();
    await solveLesson(pupil("Zoë"));
    await expect(ticks.getByRole("rowheader")).toHaveText(["Zoë"]);
  });

  await test.step("the standings and the CSV agree", async () => {
    await teacher.button("Standings").click();
    const points = (await page.locator(".standings b").allInnerTexts()).map(Number);
    // Each round gave a point for a win and a point to the odd pupil.
    expect(points.reduce((sum, more) => sum + more)).toBe(4);
    expect(points).toEqual(points.toSorted((a, b) => b - a));
    const [header, ...rows] = (await teacher.download("Download the results"))
      .trimEnd()
      .split("\n");
    expect(header).toMatch(/^\ufeffname,rank,points,/);
    expect(rows.map((row) => Number(row.split(",")[2])).sort()).toEqual(points.sort());
    expect(rows.join()).toContain("'=Ben");
  });

  await teacher.button("Settings").click();
  await teacher.button("Delete the class…").click();
  await teacher.button("Delete it for good").click();
  await expect(teacher.button("Start a class")).toBeVisible();
  expect((await fetch(`${teacher.device.wire.url}/api/classes/${code}`)).status).toBe(404);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    RegExp(`${code}|Zoë`),
  );
});

test("a wall of 21 boards finds who needs help, without sockets and through a lost network", async ({
  newPlayer,
  server,
}) => {
  const teacher = new Teacher(await newPlayer());
  const { page, wire } = teacher.device;
  wire.spoil(SOCKETS, "filtered", Infinity);
  const code = await teacher.startClass("Everyone");
  const pupils = new Map<string, ScriptedPupil>();
  const join = (name: string) => {
    const pupil = new ScriptedPupil(server, code, name);
    pupils.set(name, pupil);
    return pupil.join();
  };
  await Promise.all(Array.from({ length: 42 }, (_, index) => join(`Pupil ${index + 10}`)));
  await expect(teacher.names).toHaveCount(42);

  await test.step("a round asked for without a network starts once, even after a reload", async () => {
    wire.spoil(/^\w+ \/api\/classes/, "lost", Infinity);
    await teacher.button("Play Dots 5 × 5").click();
    await expect(page.getByText("What you asked for is kept")).toBeVisible();
    await page.reload();
    wire.mend();
    wire.spoil(SOCKETS, "filtered", Infinity);
    wire.spoil(/^POST \S+\/rounds /, "reply lost");
    await expect(teacher.round).toHaveText("Round 1: Dots 5 × 5. 0 of 21 finished.");
  });

  await join("Late");
  await teacher.button("Boards").click();
  await expect(teacher.attention).toContainText("Late joins the next round.");
  const movers = await teacher.tiles.locator("[data-to-move] bdi").allInnerTexts();
  const slowest = movers.splice(7, 1)[0];
  await expect(teacher.attention.getByRole("button")).toHaveCount(0);
  // The server counts a wait in whole seconds.
  await page.waitForTimeout(1100);
  await Promise.all(movers.map((name) => pupils.get(name)?.play("b1")));
  await pupils.get(movers[0])?.resign();
  await expect(teacher.round).toContainText("1 of 21 finished.");

  await page.getByLabel("Hide finished").check();
  await expect(teacher.tiles).toHaveCount(20);
  await page.getByLabel("Find a pupil").fill(slowest.toUpperCase());
  await expect(teacher.tiles.locator("[data-to-move] bdi")).toHaveText([slowest]);

  await test.step("two minutes on, the longest wait comes first", async () => {
    // Each reading of the clock is later than the last, so fresh news is two minutes old at once.
    await page.evaluate(() => {
      const start = Date.now();
      let readings = 0;
      Date.now = () => start + 120_000 * ++readings;
    });
    await expect(teacher.attention.getByRole("button").first()).toContainText(`${slowest}, `);
    await expect(teacher.attention.getByRole("button")).toHaveCount(3);
    await page.reload();
    await expect(teacher.attention).toContainText(/and \d+ others are away\./);
    await teacher.device.expectAccessible();
  });
  expect(wire.count(/\/api\/rooms/)).toBe(0);

  await teacher.button("Play MaxIt 5 × 5").click();
  await expect(teacher.dialog).toContainText("20 games are still going.");
  await expect(teacher.dialog).toContainText("others are away, and would still be paired.");
  await teacher.button("Start it now").click();
  await expect(teacher.attention).toContainText("has the point");
  await expect(teacher.attention).not.toContainText("the next round");

  await test.step("a review asks first while others play on the same numbers", async () => {
    const quitter = await teacher.tiles.locator("bdi").first().innerText();
    await pupils.get(quitter)?.resign();
    await teacher.tiles.first().click();
    await teacher.button("Review").click();
    await expect(teacher.dialog).toContainText("Others are still playing on the same numbers.");
    await teacher.button("Review it now").click();
    await expect(teacher.dialog).toContainText(`Player 1 is ${quitter}`);
    await page.reload();
  });

  await teacher.button("End round").click();
  await teacher.button("End it now").click();
  await expect(page.locator(".round-bar")).toContainText("are away, and would still be paired.");
  await page.getByLabel("Round to show").selectOption("1");
  await expect(teacher.tiles.filter({ hasText: slowest })).toContainText("Draw");

  await teacher.openPupil(slowest);
  await teacher.button("Remove…").click();
  await teacher.device.expectAccessible();
  await teacher.button("Remove from the class").click();
  await expect(teacher.names).toHaveCount(42);
  await page.getByLabel("Lock the class").check();
  await expect(page.getByText("Nobody new can join.")).toBeVisible();
  expect(await join(slowest)).toHaveProperty("error", "locked");
  await teacher.button("Boards").click();
  await expect(teacher.tiles.filter({ hasText: "(removed)" })).toContainText("Draw");
  await expect(page.getByText(slowest)).toHaveCount(0);
});

test("a pupil who is away can sit a round out", async ({ newPlayer, server }) => {
  const teacher = new Teacher(await newPlayer());
  const { page } = teacher;
  const code = await teacher.startClass("Year 7");
  await new ScriptedPupil(server, code, "Cy").join();
  const here = { Ann: await newPlayer(), Ben: await newPlayer() };
  for (const [name, pupil] of Object.entries(here)) await joinByLink(pupil, { code }, name);
  await expect(teacher.names).toHaveCount(3);
  await expect(page.getByText("Cy is away, and would still be paired.")).toBeVisible();

  await page.getByLabel("Leave out anyone who is away").check();
  await expect(page.getByText("Cy is away, and will sit out the next round.")).toBeVisible();
  await teacher.device.expectAccessible();
  await teacher.button("Play Dots 5 × 5").click();
  await expect(teacher.round).toHaveText("Round 1: Dots 5 × 5. 0 of 1 finished.");
  for (const pupil of Object.values(here)) await pupil.expectRecord("dots 5x5");
  await expect(teacher.attention).toContainText("Cy joins the next round.");
});

test("only the private link gives the class back, and the projector never shows it", async ({
  ann,
  ben,
}) => {
  const [atSchool, atHome] = [new Teacher(ann), new Teacher(ben)];
  const code = await atSchool.startClass(MARKUP);
  await atSchool.button("Settings").click();
  const saved = (await atSchool.download("Save it as a file")).trim();
  const token = saved.split("key=")[1];
  expect(token).toMatch(/^\w{24}$/);
  const shown = (teacher: Teacher) =>
    teacher.page.evaluate(() => location.href + document.title + document.body.innerHTML);
  for (const tab of ["Pupils", "Boards", "Standings", "Assignment", "Settings"]) {
    await atSchool.button(tab).click();
    expect(await shown(atSchool)).not.toContain(token);
  }

  const link = saved.replace(ann.wire.url, ben.wire.url);
  const title = atHome.page.getByRole("heading", { level: 1, name: MARKUP });
  await atHome.open(link.replace(/&key=.*/, ""));
  await expect(atHome.page.getByRole("alert")).toContainText(`not the teacher of class ${code}`);
  await atHome.page.goto(link);
  await expect(title).toBeVisible();
  expect(await shown(atHome)).not.toContain(token);

  await test.step("a damaged link does not displace the good one", async () => {
    await atHome.page.goto(link.slice(0, -1));
    await expect(atHome.page.getByRole("alert")).toContainText("does not open the class");
    await atHome.page.getByRole("link", { name: code }).click();
    await expect(title).toBeVisible();
  });

  await test.step("a browser that has forgotten the class takes the link in a box", async () => {
    await atHome.button("Settings").click();
    await atHome.button("Forget it here…").click();
    await atHome.button("Forget it").click();
    await expect(atHome.page.getByRole("link", { name: code })).toHaveCount(0);
    await atHome.page.getByText("Open a class that you started").click();
    await atHome.page.getByLabel("Paste its private link").fill(`My class: <${link}>.`);
    await atHome.button("Open").click();
    await expect(title).toBeVisible();
  });

  await atSchool.button("Delete the class…").click();
  await atSchool.button("Delete it for good").click();
  await expect(atHome.page.getByRole("alert")).toContainText("The server has no such class.");
  await atHome.button("Take it off this list").click();
  await expect(atHome.page.getByRole("link", { name: code })).toHaveCount(0);
});

test("a teacher's page with no server explains the launcher first", async ({ page }) => {
  await page.route("http://school.test/*", (route) => route.fulfill({ status: 404 }));
  await page.route("**/teach.html", (route) => route.fulfill({ path: TEACHER_PAGE_FILE }));
  for (const url of [TEACHER_PAGE_URL, "http://school.test/teach.html"]) {
    await new TeacherPage(page).open(url);
    const section = page.getByRole("region").first();
    await expect(section.getByRole("listitem")).toContainText([
      "Download Gridplay",
      "Double-click “Start Gridplay”",
      "Start a class",
    ]);
    await expect(section.getByRole("button")).toHaveCount(0);
  }
});
