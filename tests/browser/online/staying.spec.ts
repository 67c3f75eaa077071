// Which room a page is in: what its address says, and what must not take it out.

import { expect, meet, test } from "./rig/players";
import type { Fate } from "./rig/wire";

test("the address names the room that one is in, and no other", async ({ ann, ben }) => {
  const first = await meet(ann, ben);
  expect(ann.address).toEqual({ game: "dots 2x2", room: first });

  await ben.button("Leave").click();
  expect(ben.address).toEqual({});
  const second = await ben.startRoom();
  expect(ben.address).toEqual({ room: second });
  await ben.reload();
  await ben.expectRoom(second);
  await ben.follow(first);
  expect(ben.address).toEqual({ room: first });

  await ann.reload();
  await ann.button("Leave").click();
  await ann.reload();
  await expect(ann.button("Play online")).toBeVisible();
  expect(ann.address).toEqual({ game: "dots 2x2" });
});

test("an element leaves its host's address alone, and still comes back to its room", async ({
  ann,
}) => {
  const host = `${ann.wire.url}/course`;
  const body = '<script src="gridplay.js"></script><grid-play game="dots 2x2"></grid-play>';
  await ann.page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
  await ann.open({ room: "101" }, host);
  const code = await ann.startRoom();
  await ann.reload();
  await ann.expectRoom(code);
  expect(ann.page.url()).toBe(`${host}#room=101`);
});

test("Settings and the selected tab stay in the room", async ({ ann, ben }) => {
  const code = await meet(ann, ben);
  await ann.button("Dots").click();
  await ann.button("Settings").click();
  await ann.button("Close").click();
  await ann.play("b1");
  await ben.expectRecord("dots 2x2 b1");
  await ann.expectRoom(code);
});

test("a watcher who leaves can go back", async ({ ann, ben }) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await ben.visit({ room: code, view: "watch" });
  await ben.expectRoom(code);
  await ben.button("Leave").click();
  await ben.button("Go back").click();
  await ben.expectRoom(code);
});

test("a link that a mail filter has escaped still opens its room", async ({ ann, ben }) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  for (const [ending, seat] of [
    [encodeURIComponent(`#room=${code}&view=watch`), "none"],
    [`index.html%23game=maxit+1,2/3,4&room=${code}`, 2],
  ] as const) {
    await ben.page.goto(`${ben.wire.url}/${ending}`);
    await ben.expectRoom(code);
    await ben.expectSeat(seat);
  }
});

for (const fate of ["lost", "bad gateway"] satisfies Fate[]) {
  test(`an outage (${fate}) is waited out, and not taken for having no server`, async ({
    ann,
    ben,
  }) => {
    for (const { wire } of [ann, ben]) wire.spoil(/^GET \/healthz /, fate, Infinity);
    await ann.visit({ game: "dots 2x2" });
    await ann.button("Play online").click();
    await expect(ann.alert).toHaveText("The server is not answering. Trying again…");
    await expect(ann.dialog).not.toContainText("has no server");
    ann.wire.mend();
    await ann.button("Start a room").click();
    const code = await ann.element.locator(".room-code").innerText();

    await ben.page.goto(`${ben.wire.url}/#room=${code}`);
    await expect(ben.status).toHaveText("No connection. Trying again…");
    ben.wire.mend();
    await ben.expectSeat(2);
  });
}

test("Play online is still there when the game on this device is over", async ({ ann }) => {
  await ann.visit({ game: "maxit 1x1" });
  await ann.play("1,1");
  await expect(ann.headline).toBeVisible();
  await ann.expectRoom(await ann.startRoom());
});
