// What networks, laptops and servers do. After each, both screens and the database agree.

import { expect, expectAgreement, meet, test } from "./rig/players";
import { type Fate, MOVES, SOCKETS } from "./rig/wire";

for (const fate of ["lost", "reply lost", "doubled"] satisfies Fate[]) {
  test(`every request does its work once when it is ${fate}`, async ({ ann, ben, server }) => {
    // Twice each, because a browser itself repeats a request that dies on a reused connection.
    for (const { wire } of [ann, ben])
      for (const path of ["rooms", "seats", "moves", "resign", "rematch"])
        wire.spoil(new RegExp(`^POST \\S+/${path} `), fate, 2);
    const code = await meet(ann, ben);
    await ann.play("b1");
    await ben.play("d1");
    await expectAgreement(code, "dots 2x2 b1 d1", ann, ben);
    await ann.resign();
    await ann.button("Rematch").click();
    await ben.button("Accept rematch").click();
    await ben.play("a2");

    await expectAgreement(code, "dots 2x2 a2", ann, ben);
    expect(await server.room(code)).toMatchObject({ round: 2, ply: 3, version: 8 });
    for (const player of [ann, ben]) {
      expect(player.wire.spoiled).toBeGreaterThanOrEqual(4);
      expect(await player.events()).toEqual(["b1", "d1", "gameover", "a2"]);
    }
  });
}

test("a move shows at once as unconfirmed, and a late reply undoes nothing", async ({
  ann,
  ben,
}) => {
  const code = await meet(ann, ben);
  ann.wire.spoil(MOVES, "held", Infinity);
  await ann.play("b1");
  await expect(ann.spot("b1")).toHaveAccessibleName(/drawn by you, not confirmed yet/);
  await expect(ann.card("You")).toContainText("sending…");
  expect(await ann.events()).toEqual([]);
  await expect.poll(() => ann.wire.heldCount).toBeGreaterThan(0);
  ann.wire.mend();
  ann.wire.release();

  ben.wire.spoil(MOVES, "reply held");
  await ben.play("d1");
  await ann.play("a2");
  await ben.expectRecord("dots 2x2 b1 d1 a2");
  ben.wire.release();
  await ben.play("e2");
  await expectAgreement(code, "dots 2x2 b1 d1 a2 e2", ann, ben);
  expect(await ben.events()).toEqual(["b1", "d1", "a2", "e2"]);
});

test("nobody has won until the server has the last move", async ({ ann, ben }) => {
  await meet(ann, ben, "maxit 1x1");
  ann.wire.spoil(MOVES, "lost", Infinity);
  await ann.play("1,1");
  await expect(ann.status).toHaveText("Sending the last move…");
  await expect(ann.headline).toBeHidden();

  ann.wire.mend();
  await expect(ann.headline).toContainText("You win by");
  expect(await ann.events()).toEqual(["1,1", "gameover"]);
});

test("a link that dies silently is reported within 10 s, and recovers by itself", async ({
  ann,
  ben,
}) => {
  await ann.page.clock.install();
  const code = await meet(ann, ben);
  ann.wire.isDead = true;
  await ann.play("b1");
  // By the page's own clock, so that a busy machine can't fail the test.
  await ann.page.clock.runFor(9000);
  expect(await ann.status.innerText()).toBe("No connection. Your move is kept, and will be sent.");
  await expect(ann.announcement).toContainText("No connection.");
  await expect(ann.card("You")).toContainText("offline");
  await expect(ben.status).toHaveText("Opponent is away, and the game is kept.");

  ann.wire.mend();
  await ben.play("d1");
  await expectAgreement(code, "dots 2x2 b1 d1", ann, ben);
  await expect(ann.card("Opponent")).toContainText("online");
  await expect(ben.card("Opponent")).not.toContainText("away");
});

test("a tab that sleeps through several moves hears of each once", async ({ ann, ben }) => {
  const code = await meet(ann, ben);
  for (const [index, move] of ["b1", "d1", "a2", "e2", "b3"].entries())
    await [ann, ben][index % 2].play(move);
  await expectAgreement(code, "dots 2x2 b1 d1 a2 e2 b3", ann, ben);

  // A closed laptop runs no script, and wakes to find its connections dead.
  const debug = await ann.page.context().newCDPSession(ann.page);
  await debug.send("Debugger.enable");
  await debug.send("Debugger.pause");
  ann.wire.isDead = true;
  await ben.play("c2", "d3", "a4");
  await expectAgreement(code, "dots 2x2 b1 d1 a2 e2 b3 c2 d3 a4", ben);
  ann.wire.mend();
  await debug.send("Debugger.disable");

  await ann.play("e4");
  await expectAgreement(code, "dots 2x2 b1 d1 a2 e2 b3 c2 d3 a4 e4", ann, ben);
  expect(await ann.events()).toEqual(await ann.moves());
});

test("a server that is killed in mid-game carries on when it is started again", async ({
  ann,
  ben,
  server,
}) => {
  const code = await meet(ann, ben);
  await ann.play("b1");
  await ben.expectRecord("dots 2x2 b1");
  await server.kill();
  await ben.play("d1");
  await expect(ann.status).toHaveText("No connection. Trying again…");

  await server.start();
  await ann.play("a2");
  await expectAgreement(code, "dots 2x2 b1 d1 a2", ann, ben);
});

test("a room that the server no longer has stays on screen, and says so", async ({
  ann,
  ben,
  server,
}) => {
  await meet(ann, ben);
  await ann.play("b1");
  await ben.expectRecord("dots 2x2 b1");
  await server.kill();
  server.database += ".empty";
  await server.start();
  await expect(ben.status).toHaveText("The server no longer has this room.");
  await expect(ben.call("play", "d1")).rejects.toThrow("the room is gone");
  expect(await ben.get("record")).toBe("dots 2x2 b1");
});

test("where WebSockets are refused or left hanging, play goes on by long poll", async ({
  ann,
  ben,
}) => {
  ann.wire.spoil(SOCKETS, "filtered", Infinity);
  ben.wire.spoil(SOCKETS, "held", Infinity);
  // A filter's own page is not the server's refusal.
  ann.wire.spoil(MOVES, "filtered");
  const code = await meet(ann, ben);
  const moves = ["b1", "d1", "a2", "e2"];
  for (const [index, move] of moves.entries()) await [ann, ben][index % 2].play(move);

  await expectAgreement(code, "dots 2x2 b1 d1 a2 e2", ann, ben);
  for (const player of [ann, ben]) {
    expect(player.wire.count(/\?after=/)).toBeGreaterThan(0);
    expect(await player.events()).toEqual(moves);
    await expect(player.card("Opponent")).not.toContainText("away");
    await expect(player.aside).toContainText("· connected");
  }
});
