// Keeping a seat, and getting it back.

import { blockStorage, expect, expectAgreement, meet, type Player, test } from "./rig/players";
import { MOVES } from "./rig/wire";

test("two tabs are two players, and each keeps its seat through a reload or a closed tab", async ({
  ann,
}) => {
  const second = await ann.newTab();
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await second.follow(code);
  await second.button("Take the other seat").click();
  await ann.play("b1");
  await second.expectRecord("dots 2x2 b1");

  await Promise.all([ann.reload(), second.reload()]);
  await ann.expectSeat(1);
  await second.expectSeat(2);
  const third = await ann.newTab();
  await third.follow(code);
  await third.expectSeat("none");

  await ann.page.close();
  const reopened = await second.newTab();
  await reopened.follow(code);
  await reopened.expectSeat(1);
  await second.play("d1");
  await reopened.play("a2");
  await expectAgreement(code, "dots 2x2 b1 d1 a2", reopened, second, third);
  expect(await reopened.events()).toEqual(["d1", "a2"]);
});

test("a starter who opens their own link is asked, and the seat stays open", async ({
  ann,
  ben,
  server,
}) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  const second = await ann.newTab();
  await second.follow(code);
  await second.expectAccessible();
  await second.button("Just watch").click();
  await second.expectSeat("none");
  await second.button("Choose a seat").click();
  await second.button("Use my seat in this tab").click();
  await second.expectSeat(1);
  expect((await server.room(code)).seats[1]).toBe("open");

  await ben.follow(code);
  await second.play("b1");
  await expectAgreement(code, "dots 2x2 b1", ann, second, ben);
});

test("the link that only watches takes no seat, followed, reloaded or typed", async ({
  ann,
  ben,
  server,
}) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await ann.dialog.getByText("Invite someone to watch").click();
  const link = await ann.dialog.getByLabel("Link that only watches").inputValue();
  expect(link).toBe(`${ann.wire.url}/#room=${code}&view=watch`);

  await ben.visit({ room: code, view: "watch" });
  await ben.expectRoom(code);
  await ben.reload();
  await ben.expectRoom(code);
  await ben.button("Leave").click();
  expect(ben.address).toEqual({});
  await ben.button("Play online").click();
  await ben.typeCode(link);
  await expect(ben.aside).toContainText("you are watching");
  expect(ben.address).toEqual({ room: code, view: "watch" });
  expect((await server.room(code)).seats[1]).toBe("open");

  await ben.follow(code);
  await ben.expectSeat(2);
});

test("names are shown as text, follow their players, and are remembered", async ({
  ann,
  ben,
  newPlayer,
}) => {
  const names = (player: Player) => player.element.locator(".name");
  await ann.visit({ game: "dots 2x2" });
  await ann.button("Play online").click();
  await ann.dialog.getByLabel("Your name").fill(" Ann ");
  await ann.button("Close").click();
  await ann.reload();
  const code = await ann.startRoom();
  await ben.visit();
  await ben.button("Play online").click();
  await ben.dialog.getByLabel("Your name").fill("<b>{Ben}");
  await ben.typeCode(code);
  await expect(names(ann)).toHaveText(["You (Ann)", "<b>{Ben}"]);

  const cat = await newPlayer();
  await cat.follow(code);
  await ann.resign();
  await expect(ben.headline).toHaveText("You win");
  await expect(cat.headline).toHaveText("<b>{Ben} wins");
  await ann.button("Rematch").click();
  await ben.button("Accept rematch").click();
  await expect(names(ben)).toHaveText(["You (<b>{Ben})", "Ann"]);
});

test("moves that could not be sent survive a reload", async ({ ann, ben }) => {
  const code = await meet(ann, ben);
  for (const [index, move] of ["b1", "a2", "b3"].entries()) await [ann, ben][index % 2].play(move);
  ben.wire.spoil(MOVES, "lost", Infinity);
  await ben.play("c2", "d1");
  await expect(ben.unconfirmed).toHaveCount(2);

  await ben.reload();
  await expect(ben.unconfirmed).toHaveCount(2);
  expect(await ann.get("record")).toBe("dots 2x2 b1 a2 b3");
  ben.wire.mend();
  await expectAgreement(code, "dots 2x2 b1 a2 b3 c2 d1", ann, ben);
  expect(await ben.events()).toEqual(["c2", "d1"]);
});

test("with storage blocked, the rejoin code gets the seat back", async ({ ann, ben }) => {
  await ben.page.addInitScript(blockStorage);
  const code = await meet(ann, ben);
  await ben.button("Get a rejoin code").click();
  const rejoinCode = await ben.dialog.getByRole("textbox").inputValue();

  await ben.reload();
  await ben.button("Get my seat back").click();
  await ben.typeCode(`${code}-BBBBBB-BBBBBB-BBBBBB-BBBBBB`);
  await expect(ben.alert).toHaveText("That rejoin code fits no seat in the room.");
  await ben.typeCode(rejoinCode.toLowerCase().replaceAll("-", " "));
  await ben.expectSeat(2);
  await expect(ben.button("Go back")).toHaveCount(0);
  await ann.play("b1");
  await ben.play("d1");
  await expectAgreement(code, "dots 2x2 b1 d1", ann, ben);

  const token = rejoinCode.replaceAll("-", "").slice(code.length);
  expect([ben.page.url(), ...ben.wire.requests].join()).not.toContain(token);
});

test("of two people who join at once, one sits down and the other watches", async ({
  ann,
  ben,
  newPlayer,
}) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  const guests = [ben, await newPlayer()];
  for (const guest of guests) guest.wire.spoil(/\/seats /, "held", Infinity);
  // There is no board until the seat is answered for.
  const visits = Promise.all(guests.map((guest) => guest.visit({ room: code })));
  await expect.poll(() => guests.every(({ wire }) => wire.heldCount > 0)).toBe(true);
  for (const { wire } of guests) {
    wire.mend();
    wire.release();
  }
  await visits;

  await ann.play("b1");
  await expectAgreement(code, "dots 2x2 b1", ann, ...guests);
  const seated = await Promise.all(guests.map((guest) => guest.card("You").count()));
  expect(seated.sort()).toEqual([0, 1]);
});

test("of two moves that race from one seat, one is played and the other is taken back", async ({
  ann,
  ben,
  newPlayer,
}) => {
  const code = await meet(ann, ben);
  await ann.button("Rejoin code").click();
  const phone = await newPlayer();
  await phone.visit();
  await phone.button("Play online").click();
  await phone.typeCode(await ann.dialog.getByRole("textbox").inputValue());
  await ann.button("Close").click();

  ann.wire.spoil(MOVES, "held", Infinity);
  await ann.play("b1");
  await phone.play("d1");
  await expect(ann.alert).toContainText("Your move was not played");
  await ann.button("Dismiss").click();
  ann.wire.mend();
  ann.wire.release();
  await ben.play("a2");
  await expectAgreement(code, "dots 2x2 d1 a2", ann, ben, phone);
  expect(await ann.events()).toEqual(["d1", "a2"]);
});
