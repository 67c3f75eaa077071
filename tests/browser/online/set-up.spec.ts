// A room from a position that was set up.

import { expectAgreement, test } from "./rig/players";

test("a room starts from the position that was set up, and Open leaves it", async ({
  ann,
  ben,
}) => {
  await ann.visit({ game: "dots 2x1/b1/a2/c2", view: "set-up" });
  await ann.play("b3");
  const code = await ann.startRoom();
  await ben.follow(code);
  await ann.reload();
  await ann.play("d1");
  await expectAgreement(code, "dots 2x1/b1/a2/c2/b3 d1", ann, ben);

  await ben.openMyGames();
  await ben.button("Open a game…").click();
  await ben.dialog.getByLabel("Paste a record").fill("dots 2x1 d1");
  await ben.button("Open").click();
  await ben.expectRecord("dots 2x1 d1");
  await ben.button("Go back").click();
  await expectAgreement(code, "dots 2x1/b1/a2/c2/b3 d1", ann, ben);
});
