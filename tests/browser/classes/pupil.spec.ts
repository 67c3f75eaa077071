// A class as its pupils meet it.

import { LESSON, PUZZLE, solveLesson, solvePuzzle } from "../homework/tasks";
import { blockStorage, expect, type Player } from "../online/rig/players";
import { SOCKETS } from "../online/rig/wire";
import { expectLobby, giveName, joinByLink, notice, test } from "./pupils";
import { ScriptedPupil } from "./teacher";

test("pupils join with one code, and are taken to each game wherever they are", async ({
  teacher,
  ann,
  ben,
  newPlayer,
}) => {
  await ann.visit();
  await ann.button("Play online").click();
  await ann.typeCode(teacher.code.toLowerCase());
  await giveName(ann, "Ann");
  await expectLobby(ann, "Ann");
  await expect(ann.element).toContainText("<b>Class 4");
  await expect(ann.status).toHaveText("Wait here. Your game will start by itself.");
  await ann.expectAccessible();

  ben.wire.spoil(SOCKETS, "filtered", Infinity);
  await joinByLink(ben, teacher, "Ben");
  await ben.button("Dots").click();
  await ben.reload();
  await ben.expectRecord("dots 5x5");

  // A fair match: whoever begins takes a number, and leaves the other.
  const pupils: Record<string, Player> = { Ann: ann, Ben: ben };
  const [winner, loser] = (await teacher.post("/rounds", { round: 1, game: "maxit 9,1" }))
    .pairings[0].names;
  const [first, second] = [pupils[winner], pupils[loser]];
  await expect(first.aside).toHaveText("Round 1 · game 1 of 2 · connected");
  await expect(first.element.locator(".actions button")).toHaveText(["Resign", "Leave class"]);
  await first.play("1,1");
  await second.expectRecord("maxit 9,1 1,1");
  await second.play("1,2");
  await expect(first.headline).toHaveText("Game 1: You win by 8");
  expect(await first.kept()).toEqual([]);

  const cat = await newPlayer();
  pupils.Cat = cat;
  await joinByLink(cat, teacher, "Cat");
  await expect(cat.status).toContainText("You will join the next round.");

  await expect(second.aside).toContainText("game 2 of 2");
  await second.play("1,2");
  await first.reload();
  await first.play("1,1");
  await expect(first.headline).toHaveText("Match: You win by 16");
  await expect(second.headline).toHaveText(`Match: ${winner} wins by 16`);
  await expect(second.status).toContainText(`Totals: You (${loser}) 2, ${winner} 18.`);
  await expect(first.element.locator(".next-steps button")).toHaveText(["Back to class"]);
  expect(await first.kept()).toEqual(["maxit 9,1 1,2 1,1", "maxit 9,1 1,1 1,2"]);
  await first.button("Back to class").click();
  await expect(first.aside).toHaveText("You have 1 point.");
  await second.button("Review").click();

  const round = await teacher.post("/rounds", { round: 2, game: "dots 2x1 b1 d1 b3 a2" });
  const [mover, other] = round.pairings[0].names.map((name) => pupils[name]);
  const odd = pupils[round.members.find(({ id }) => id === round.bye).name];
  await expect(notice(odd)).toContainText("so you get the point");
  await odd.play("d3");
  await expect.poll(async () => (await odd.moves()).length).toBeGreaterThan(5);

  await expect(mover.aside).toContainText("Round 2");
  await mover.button("MaxIt").click();
  await mover.button("Class").click();
  await expect(mover.aside).toContainText("Round 2");
  await mover.play("c2");
  await other.expectRecord("dots 2x1 b1 d1 b3 a2 c2");
  await teacher.post("/end", { round: 2 });
  await expect(mover.headline).toHaveText("You win by 1");
  await expect(other.status).toContainText("The teacher has ended the round.");
  await expect(other.call("play", "d3")).rejects.toThrow("the game is over");
  await expect(notice(odd)).toContainText("Round 2 is over.");

  // A match that is ended between its games counts as the first, which ends only once.
  const last = await teacher.post("/rounds", { round: 3, game: "maxit 5" });
  const starter = pupils[last.pairings[0].names[0]];
  await starter.expectRecord("maxit 5");
  await starter.play("1,1");
  await expect(starter.headline).toHaveText("Game 1: You win by 5");
  await teacher.post("/end", { round: 3 });
  await expect(starter.headline).toHaveText("You win by 5");
  expect((await starter.events()).slice(-2)).toEqual(["1,1", "gameover"]);

  await teacher.send("DELETE");
  for (const pupil of [ann, ben, cat]) {
    await expect(pupil.alert).toContainText("Your teacher has closed the class.");
    await expect(pupil.button("Class")).toHaveCount(0);
    expect(pupil.address.join).toBeUndefined();
  }
});

test("tasks reach the teacher by themselves, and stay with the pupil who did them", async ({
  teacher,
  ann,
  ben: tablet,
}) => {
  const marks = async (name: string) => (await teacher.member(name)).tasks;
  await joinByLink(ann, teacher, "Ann");
  const tasks = `${LESSON};puzzle ${PUZZLE.record}`;
  await teacher.post("/assignment", { tasks, assignment: "Week 3" });
  await ann.button("Do the tasks").click();
  await expect(ann.element.locator(".homework")).toContainText("Week 3 0 of 2 tasks done.");
  await expect(ann.button("Hand in")).toHaveCount(0);
  ann.wire.spoil(/hand-ins /, "lost", Infinity);
  await solveLesson(ann);
  await ann.reload();
  await expect(ann.element.locator(".homework")).toContainText("Week 3 1 of 2 tasks done.");
  await teacher.post("/assignment", { tasks, assignment: "Week 4" });
  await expect(ann.element.locator(".homework")).toContainText("Week 4 1 of 2 tasks done.");
  await ann.button("Back to class").click();
  await expect(ann.aside).toContainText("Your work is on its way");
  expect(await marks("Ann")).toEqual([false, false]);
  ann.wire.mend();
  await expect(ann.aside).toHaveText("1 of 2 tasks done.");
  expect(await marks("Ann")).toEqual([true, false]);

  await teacher.postTo("Ann", "pass", { pass: "BCD234" });
  await tablet.page.goto(`${tablet.wire.url}/#join=${teacher.code}&pass=BCD234`);
  await expectLobby(tablet, "Ann");
  expect(tablet.address).toEqual({ join: teacher.code });
  await expect(ann.alert).toContainText("another device");
  await tablet.button("Do the tasks").click();
  await tablet.expectRecord(PUZZLE.record);
  await solvePuzzle(tablet);
  await expect.poll(() => marks("Ann")).toEqual([true, true]);

  await tablet.button("Class").click();
  await tablet.button("Leave class").click();
  await tablet.dialog.getByRole("button", { name: "Leave class" }).click();
  await joinByLink(tablet, teacher, "Ben");
  await expect(tablet.aside).toHaveText("0 of 2 tasks done.");
  await tablet.button("Do the tasks").click();
  await teacher.post("/assignment", { tasks: "", assignment: "" });
  await expect(notice(tablet)).toContainText("Your teacher has changed the tasks.");
  await expectLobby(tablet, "Ben");
});

test("a shared browser asks who is there, and every refusal says what to do", async ({
  teacher,
  ann,
}) => {
  await ann.visit({ join: "BBBBBB" });
  await expect(ann.alert).toContainText("No class has that code.");
  ann.wire.spoil(/members /, "reply lost", Infinity);
  await ann.page.goto(`${ann.wire.url}/#join=${teacher.code}`);
  await giveName(ann, "Ann");
  await expect.poll(() => teacher.member("Ann")).toBeDefined();
  await ann.page.reload();
  ann.wire.mend();
  await giveName(ann, "Ann");
  await expectLobby(ann, "Ann");
  await teacher.postTo("Ann", "name", { name: "Ann B" });
  await expect(notice(ann)).toContainText("Your teacher has changed your name to Ann B.");

  const tab = await ann.newTab();
  await tab.page.goto(ann.page.url());
  await giveName(tab, " ");
  await expect(tab.alert).toHaveText("Type your name first.");
  await giveName(tab, "ann b");
  await expect(tab.alert).toContainText("Someone in this class has that name.");
  await teacher.post("/lock", { locked: true });
  await giveName(tab, "Ben");
  await expect(tab.alert).toContainText("This class is locked.");
  await tab.expectAccessible();
  await tab.button("I am Ann B").click();
  await tab.button("Leave class").click();
  await tab.dialog.getByRole("button", { name: "Leave class" }).click();
  await expect(ann.alert).toContainText("You are no longer in the class.");
  await expect(ann.button("Class")).toHaveCount(0);

  await ann.page.goto(`${ann.wire.url}/#join=${teacher.code}`);
  await ann.element.getByText("I have a pass").click();
  await expect(ann.button(/^I am/)).toHaveCount(0);
  await teacher.postTo("Ann B", "pass", { pass: "BCD234" });
  const pass = ann.element.getByLabel("The pass from your teacher");
  await pass.fill("BCD235");
  await ann.button("Use pass").click();
  await expect(ann.alert).toContainText("That pass is wrong");
  await pass.fill("bcd 234");
  await ann.button("Use pass").click();
  await expectLobby(ann, "Ann B");
  await teacher.postTo("Ann B", "remove");
  await expect(ann.alert).toContainText("taken you out");
  await expect(ann.button("Class")).toHaveCount(0);
});

test("My games leads back to a class's game, and has its result wherever the pupil was", async ({
  teacher,
  server,
  ann,
}) => {
  const ben = new ScriptedPupil(server, teacher.code, "Ben");
  const playOneMove = async (round: number, game: string, move: string) => {
    const { pairings } = await teacher.post("/rounds", { round, game });
    await ann.expectRecord(game);
    await (pairings[0].names[0] === "Ann" ? ann : ben).play(move);
    await ann.expectRecord(`${game} ${move}`);
  };
  await ben.join();
  await ann.page.setViewportSize({ width: 1024, height: 768 });
  await joinByLink(ann, teacher, "Ann");
  await playOneMove(1, "dots 2x2", "b1");
  await ann.settled();
  const topOf = async (name: string) => (await ann.button(name).boundingBox())?.y;
  expect(await topOf("Settings")).toBe(await topOf("Class"));

  const tab = await ann.newTab();
  await tab.visit();
  await tab.openMyGames();
  await tab.button("Resume").click();
  await tab.button("I am Ann").click();
  await expect(tab.button("Resign")).toBeVisible();
  await tab.page.close();

  await ann.button("MaxIt").click();
  await playOneMove(2, "maxit 9,1", "1,1");
  await ann.button("Dots").click();
  await teacher.post("/end", { round: 2 });
  await expect.poll(() => ann.kept()).toEqual(["maxit 9,1 1,1", "dots 2x2 b1"]);
  await ann.openMyGames();
  await expect(ann.dialog.getByRole("button", { name: "Review" })).toHaveCount(2);
  await expect(ann.button("Resume")).toHaveCount(0);
});

test("an element in a course's page joins without storage, and says when a class is full", async ({
  teacher,
  server,
  ann,
}) => {
  const host = `${ann.wire.url}/course`;
  const body = `<script src="gridplay.js"></script><grid-play join="${teacher.code}"></grid-play>`;
  await ann.page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
  await ann.page.addInitScript(blockStorage);
  await ann.page.goto(host);
  await giveName(ann, "Ann");
  await expectLobby(ann, "Ann");
  await new ScriptedPupil(server, teacher.code, "Ben").join();
  await teacher.post("/rounds", { round: 1, game: "dots 2x2" });
  await ann.expectRecord("dots 2x2");
  expect(ann.page.url()).toBe(host);

  await ann.page.reload();
  await giveName(ann, "Ann");
  await expect(ann.alert).toContainText("if it is you, ask your teacher for a pass.");
  const join = (number: number) => new ScriptedPupil(server, teacher.code, `P${number}`).join();
  await Promise.all(Array.from({ length: 298 }, (_, number) => join(number)));
  await giveName(ann, "Ann B");
  await expect(ann.alert).toHaveText("This class is full. Tell your teacher.");
});
