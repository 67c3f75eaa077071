// Crosses every mode with every other at random, and checks the laws after each step.
// For a longer run: RANDOM_ACTIONS=1000 RANDOM_SEEDS=20 npx playwright test random-actions

import { expect, meet, test } from "../online/rig/players";
import type { Fate } from "../online/rig/wire";
import { Laws } from "./laws";
import { dice, Visitor } from "./visitor";

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 120);
const SEEDS = Number(process.env.RANDOM_SEEDS ?? 1);
const FATES: Fate[] = ["lost", "reply lost", "doubled", "filtered"];

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`two tabs lose no game and play no move unasked, from seed ${seed}`, async ({ ann }) => {
    test.setTimeout(ACTIONS * 1500);
    const below = dice(seed);
    const tabs = [ann, await ann.newTab()].map((tab) => new Visitor(tab, below));
    const laws = new Laws(tabs);
    await laws.listenTo(ann.page.context());
    const link = {
      game: seed % 2 ? "maxit 2x2" : "dots 2x1",
      seed: String(seed),
      p2: "solver",
      time: "0.2",
    };
    for (const { game } of tabs) await game.open(link, `${ann.wire.url}/`);
    if (seed % 2) await ann.startMatch();

    let [tab, other] = tabs;
    const changeTabs = () => {
      [tab, other] = [other, tab];
    };
    for (let step = 0; step < ACTIONS; step++) {
      await tab.act([changeTabs, changeTabs]);
      await laws.check(tab, `after step ${step}`);
    }
    expect(laws.played.size).toBeGreaterThan(2);
  });

  test(`both screens of a room end up the same on a bad network, from seed ${seed}`, async ({
    ann,
    ben,
    server,
  }) => {
    test.setTimeout(ACTIONS * 1500);
    const below = dice(seed);
    const sides = [ann, ben].map((player) => {
      const visitor = new Visitor(player, below);
      return { player, visitor, laws: new Laws([visitor]) };
    });
    for (const { player, laws } of sides) await laws.listenTo(player.page.context());
    const code = await meet(ann, ben, seed % 2 ? "dots 2x2" : "maxit 3x3");
    const comeBack = async ({ player, visitor }: (typeof sides)[0]) => {
      await player.page.goto(`${player.wire.url}/#room=${code}`);
      await visitor.reload();
    };

    for (let step = 0; step < ACTIONS; step++) {
      const side = sides[below(2)];
      const spoil = () =>
        side.player.wire.spoil(/^\w+ \S*\/api\//, FATES[below(FATES.length)], 1 + below(3));
      const isInRoom = /Room \w{6}/.test(await side.player.aside.first().textContent());
      if (!isInRoom && below(4) === 0) await comeBack(side);
      else await side.visitor.act([spoil, spoil, ...Array(9).fill(() => side.visitor.move())]);
      await side.laws.check(side.visitor, `after step ${step}`);
    }

    for (const side of sides) {
      side.player.wire.mend();
      await comeBack(side);
      await side.player.expectRoom(code);
    }
    const records = async () => [
      (await server.room(code)).record,
      await ann.get("record"),
      await ben.get("record"),
    ];
    await expect.poll(async () => new Set(await records()).size).toBe(1);
    expect((await server.room(code)).ply).toBeGreaterThan(0);
  });
}
