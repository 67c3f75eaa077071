// Online play from pages other than the server's own.

import { readFileSync } from "node:fs";
import { Game } from "../support/game";
import { PAGE_FILE } from "../support/programs";
import { expect, expectAgreement, type Player, test } from "./rig/players";

const SCHOOL = "https://school.test";

/** Plays the part of a static host on HTTPS. Nothing leaves the browser. */
function hostAtSchool({ page }: Player) {
  return page.route(/^\w+:\/\/(\w+\.)?school\.test/, (route) =>
    route.request().url() === `${SCHOOL}/`
      ? route.fulfill({ contentType: "text/html", body: readFileSync(PAGE_FILE) })
      : route.fulfill({ status: 404, body: "Not found" }),
  );
}

test("a page with no server says how to get one, and offers play by link", async ({ ann, ben }) => {
  await hostAtSchool(ann);
  await hostAtSchool(ben);
  await ann.open({ game: "dots 2x2 b1", p2: "human" }, `${SCHOOL}/`);
  await ann.button("Play online").click();
  await expect(ann.dialog).toContainText("gridplay serve --listen 0.0.0.0:8080");

  await ben.page.goto(await ann.dialog.getByLabel("Link to this position").inputValue());
  await ben.play("d1");
  await ben.button("Play online").click();
  await ann.page.goto(await ben.dialog.getByLabel("Link to this position").inputValue());
  await ann.expectRecord("dots 2x2 b1 d1");
});

test("a page on HTTPS explains why it can't use an http server", async ({ ann }) => {
  await hostAtSchool(ann);
  await ann.open({ server: "http://lab.school.test:8080", room: "BBBBBB" }, `${SCHOOL}/`);
  await expect(ann.alert).toContainText(
    "A page on HTTPS can’t reach an http:// server. Open http://lab.school.test:8080 itself",
  );
});

test("a downloaded page uses a typed server, and invites to the server's own page", async ({
  ann,
  ben,
}) => {
  await ann.open({ game: "dots 2x2" });
  await ann.button("Play online").click();
  await ann.dialog.getByLabel("Server’s address").fill(new URL(ann.wire.url).host);
  await ann.button("Use").click();
  await ann.button("Start a room").click();
  const code = await ann.element.locator(".room-code").innerText();
  await expect(ann.dialog.getByRole("textbox")).toHaveValue(`${ann.wire.url}/#room=${code}`);

  await ben.follow(code);
  await ann.reload();
  await ann.play("b1");
  await expectAgreement(code, "dots 2x2 b1", ann, ben);
});

test("a game in a sandboxed frame joins a room, plays and resigns", async ({ ann, ben }) => {
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await ben.page.goto(`${ben.wire.url}/healthz`);
  await ben.page.setContent(
    `<iframe sandbox="allow-scripts" width="600" height="450" src="/#room=${code}"></iframe>`,
  );
  const framed = new Game(ben.page, ben.page.frames()[1]);
  await ann.play("b1");
  await framed.play("d1");
  await ann.expectRecord("dots 2x2 b1 d1");
  await framed.button("Resign").click();
  await framed.dialog.getByRole("button", { name: "Resign" }).click();
  await expect(ann.headline).toHaveText("You win");
});

test("a browser that says it is WebKit offers the rejoin code in another site's frame, and only there", async ({
  ann,
  ben,
}) => {
  for (const { page } of [ann, ben])
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
    );
  await ann.visit({ game: "dots 2x2" });
  const code = await ann.startRoom();
  await ben.page.goto(`${ben.wire.url.replace("127.0.0.1", "localhost")}/healthz`);
  await ben.page.setContent(
    `<iframe width="600" height="600" src="${ben.wire.url}/#room=${code}"></iframe>`,
  );
  const framed = new Game(ben.page, ben.page.frames()[1]);
  await expect(framed.element).toContainText("This browser forgets your seat when it quits.");
  await framed.button("Get a rejoin code").click();
  await expect(framed.dialog.getByRole("textbox")).toHaveValue(new RegExp(`^${code}-`));
  await expect(ann.dialog).toBeHidden();
  await expect(ann.button("Get a rejoin code")).toHaveCount(0);
});

for (const [theme, width, height] of [
  ["light", 320, 568],
  ["dark", 600, 450],
] as const) {
  test(`online play is accessible in the ${theme} theme at ${width} px`, async ({ ann, ben }) => {
    await ann.page.setViewportSize({ width, height });
    await ann.visit({ game: "dots 2x2", theme });
    await ann.button("Play online").click();
    await ann.typeCode("x");
    await ann.expectAccessible();
    await ann.button("Start a room").click();
    const code = await ann.element.locator(".room-code").innerText();
    await ann.expectAccessible();

    await ben.follow(code);
    await expect(ann.dialog).toBeHidden();
    await ann.wire.server.kill();
    await ann.play("b1");
    await expect(ann.status).toContainText("No connection.");
    await ann.expectAccessible();
    await expect(ann.button("Resign")).toBeInViewport({ ratio: 1 });
  });
}
