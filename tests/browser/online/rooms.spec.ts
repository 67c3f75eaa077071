// Playing in a room when nothing goes wrong.

import { expect, expectAgreement, meet, test } from "./rig/players";
import { MOVES } from "./rig/wire";

test("two people play Dots online to the end while a third watches", async ({
  ann,
  ben,
  newPlayer,
}) => {
  await ann.visit();
  expect(ann.wire.count(/healthz|\/api\//)).toBe(0);
  await ann.button("Play online").click();
  await ann.dialog.getByLabel("Dots").check();
  await ann.dialog.getByLabel("Width").selectOption("2");
  await ann.dialog.getByLabel("Height").selectOption("1");
  await ann.button("Start a room").click();
  const code = await ann.element.locator(".room-code").innerText();
  await expect(ann.dialog.getByRole("textbox")).toHaveValue(`${ann.wire.url}/#room=${code}`);
  await expect(ann.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(ann.dialog).toContainText("works only on this computer");
  await expect(ann.card("You")).not.toContainText("to move");

  await ben.visit();
  await ben.button("Play online").click();
  await ben.typeCode(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await expect(ann.dialog).toBeHidden();
  await expect(ann.announcement).toHaveText("Your opponent has joined. Join two dots.");
  await expect(ann.card("You")).toContainText("to move");
  await expect(ann.card("Opponent")).toContainText("online");
  await expect(ann.button(/Undo|Hint/)).toHaveCount(0);

  const cat = await newPlayer();
  await cat.follow(code);
  await expect(cat.aside).toContainText("you are watching");
  await expect(cat.call("play", "b1")).rejects.toThrow("you are only watching");
  await expect(ben.call("play", "b1")).rejects.toThrow("wait for your opponent to move");

  const moves = ["b1", "d1", "a2", "e2", "b3", "c2", "d3"];
  for (const [index, player] of [ann, ben, ann, ben, ann, ben, ben].entries())
    await player.play(moves[index]);
  await expectAgreement(code, `dots 2x1 ${moves.join(" ")}`, ann, ben, cat);
  await expect(ann.headline).toHaveText("Opponent wins by 2");
  await expect(ben.headline).toHaveText("You win by 2");
  await expect(cat.headline).toHaveText("Player 2 wins by 2");
  await expect(ann.announcement).toContainText("Opponent drew line d3, closed a box.");
  for (const player of [ann, ben, cat])
    expect(await player.events()).toEqual([...moves, "gameover"]);

  await ann.button("Review").click();
  await expect(ann.element.locator(".review")).toBeVisible();
  await ann.button("Done").click();
  await ann.expectRoom(code);
  await expect(ann.button("Rematch")).toBeVisible();
});

test("a player resigns, and the rematch swaps the seats on the same board", async ({
  ann,
  ben,
}) => {
  const code = await meet(ann, ben, "maxit 3x3");
  const board = await ann.get("record");
  await ann.play("2,2");
  await ben.button("Resign").click();
  await ben.button("Keep playing").click();
  await ben.play("2,1");
  await ben.resign();
  await expect(ann.headline).toHaveText("You win");
  await expect(ann.announcement).toHaveText("You win. Opponent resigned.");
  await expect(ben.status).toHaveText("You resigned.");
  expect(await ann.get("turn")).toBeNull();

  await ben.button("Rematch").click();
  await expect(ann.status).toContainText("Opponent asked for a rematch.");
  await ann.button("Accept rematch").click();
  await ann.expectSeat(2);
  await ben.play("1,1");
  await expectAgreement(code, `${board} 1,1`, ann, ben);
  expect(await ann.events()).toEqual(["2,2", "2,1", "gameover", "1,1"]);
});

test("nobody moves before the guest has come, and an illegal move is never sent", async ({
  ann,
  ben,
}) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await expect(ann.call("play", "b1")).rejects.toThrow("wait for your opponent to join");
  await ben.follow(code);
  await ann.play("b1");
  await ben.expectRecord("dots 2x2 b1");
  await expect(ben.call("play", "b1")).rejects.toThrow("already drawn");
  await ben.call("undo");
  await expectAgreement(code, "dots 2x2 b1", ann, ben);
  expect(ben.wire.count(MOVES)).toBe(0);
});

test("a wrong code is refused in plain words, typed or in a link", async ({ ann }) => {
  await ann.visit({ room: "BBBBBB" });
  await expect(ann.alert).toContainText('Room "BBBBBB" can’t be opened. ');
  await ann.button("Dismiss").click();
  await ann.button("Play online").click();
  await ann.typeCode("../x");
  await expect(ann.alert).toContainText("A room’s or a class’s code has 6 letters and digits");
  await ann.typeCode("BBBBBB");
  await expect(ann.alert).toContainText(/no room/i);
});

test("a player who leaves makes no more requests, and can go back", async ({ ann, ben }) => {
  const sockets = [];
  ann.page.on("websocket", (socket) => sockets.push(socket));
  await ann.page.clock.install();
  const code = await meet(ann, ben);
  await ann.play("b1");
  await expectAgreement(code, "dots 2x2 b1", ann, ben);

  await ann.button("Leave").click();
  await ann.expectRecord("dots 2x2");
  await expect.poll(() => sockets.map((socket) => socket.isClosed())).not.toContain(false);
  const requests = ann.wire.requests.length;
  await ann.page.clock.runFor(60_000);
  await ben.play("d1");
  await expectAgreement(code, "dots 2x2 b1 d1", ben);
  expect(ann.wire.requests.slice(requests)).toEqual([]);

  await ann.button("Go back").click();
  await ann.play("a2");
  await expectAgreement(code, "dots 2x2 b1 d1 a2", ann, ben);

  await ann.button("Leave").click();
  await ann.reload();
  await ann.button("Play online").click();
  await ann.button(`Back to room ${code}`).click();
  await ann.expectSeat(1);
});

test("a server that does not answer is reported, and the starter can try again", async ({
  ann,
}) => {
  await ann.page.clock.install();
  await ann.visit({ game: "dots 2x2" });
  await ann.button("Play online").click();
  ann.wire.spoil(/^POST /, "lost", Infinity);
  await ann.button("Start a room").click();
  await ann.page.clock.runFor(10_000);
  await expect(ann.alert).toHaveText("The server is not answering. Try again.");

  ann.wire.mend();
  await ann.button("Start a room").click();
  await expect(ann.dialog).toContainText("Invite your opponent");
});
