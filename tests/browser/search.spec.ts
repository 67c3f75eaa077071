// Show the search: the game tree of minimax, on the analysis board.

import { readFileSync } from "node:fs";
import type { GameTree } from "#rust";
import { layOut } from "../../www/analysis/search/layout";
import { bestMoves, latest, type TreeNode, treeOf } from "../../www/analysis/search/tree";
import { expect, type Game, test } from "./support/game";
import { PAGE_URL, SCRIPT_FILE } from "./support/programs";
import { playersRust } from "./support/rust";

const SMALL = "maxit 6,8,7/4,1,9/5,2,3 2,2";

test.use({ viewport: { width: 1280, height: 800 } });

function parts({ dialog }: Game) {
  return {
    sentence: dialog.locator(".sentence"),
    nodes: dialog.locator(".node"),
    chosen: dialog.locator(".node[aria-current]"),
    pruned: dialog.locator(".node.pruned"),
    /** The values in one row of the tree. */
    values: (level: number) => dialog.locator(".level").nth(level).locator("b"),
    board: () =>
      dialog.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
  };
}

test("a lecturer steps, runs, switches and chooses, and links to the step", async ({
  game,
  page,
}) => {
  const { sentence, chosen, pruned, values, board } = parts(game);
  await game.open({ game: SMALL, view: "analysis" });
  await game.button("Show the search").click();
  await expect(sentence).toContainText("Player 2 is Max");

  for (const key of ["ArrowRight", "PageDown"]) await page.keyboard.press(key);
  await expect(sentence).toContainText("a lead of +1 and an estimate of +3 make +4");
  await game.dialog.getByRole("button", { name: "Step", exact: true }).click();
  await expect(values(1)).toHaveText(["≤+4", "", "", ""]);
  await expect(chosen).toContainText("α −∞ β +4");
  await game.dialog.getByRole("button", { name: "Back" }).click();
  await game.reload();
  await expect(values(1)).toHaveText(["?", "", "", ""]);
  await expect(game.dialog.locator(".node.min")).toHaveCount(4);

  await game.dialog.getByRole("slider").fill("11");
  await expect(pruned).toHaveCount(0);
  await game.button("Run").click();
  await expect(pruned).toHaveCount(2);
  await expect(sentence).toContainText("Max tries row 2, column 3");
  await game.button("Pause").click();
  await expect(game.button("Run")).toBeVisible();

  await page.keyboard.press("End");
  await expect(values(1)).toHaveText(["+4", "≤+1", "+5", "≤−4"]);
  await game.settled();
  const first = await board();
  await chosen.focus();
  for (const key of ["Down", "Right", "Down", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await expect(chosen).toBeFocused();
  await expect(sentence).toContainText(
    "Min holds Max to +1 or less here, but Max is already sure of +4",
  );
  await game.settled();
  expect(await board()).not.toBe(first);
  await game.expectAccessible();

  await game.dialog.getByLabel("Pruning").uncheck();
  await expect(values(1)).toHaveText(["+4", "−3", "+5", "−4"]);
  await game.dialog.getByLabel("Move ordering").check();
  await expect(values(1)).toHaveText(["+5", "+4", "−3", "−4"]);
  await game.dialog.getByLabel("Depth").selectOption("1");
  await expect(values(2)).toHaveCount(0);
  await page.keyboard.press("PageUp");
  const said = await sentence.innerText();
  await game.button("Link to this step").click();
  const link = await game.dialog.getByRole("textbox").inputValue();
  expect(link).toContain("search=depth1,ordering,step8");
  await page.keyboard.press("Escape");
  await game.reload();
  await game.button("Show the search").click();
  await page.keyboard.press("Escape");
  await expect(game.button("Show the search")).toBeFocused();
  await page.goto(new URL(link, PAGE_URL).href);
  await game.reload();
  await expect(sentence).toHaveText(said);
});

test("an embedded search leaves the focus with the host page", async ({ game, page }) => {
  await page.setContent(`<input><grid-play game="${SMALL}" search="depth2"></grid-play>`);
  await page.locator("input").focus();
  await page.addScriptTag({ path: SCRIPT_FILE });
  await expect(parts(game).sentence).toContainText("Player 2 is Max");
  await expect(page.locator("body > input")).toBeFocused();
});

test("each link of the lecture shows what the text quotes", async ({ game, page }) => {
  const manual = readFileSync("docs/teaching.md", "utf8");
  const lecture = manual.split("\n## ").find((part) => part.startsWith("A lecture")) ?? "";
  const points = lecture.split(/^\d\. /m).slice(1);
  expect(points).toHaveLength(7);
  for (const point of points) {
    await page.goto(PAGE_URL + point.match(/index\.html(#\S+)/)[1]);
    for (const [, quoted] of point.matchAll(/“(.+?)”/gs)) {
      await expect(game.dialog).toContainText(quoted);
    }
  }
});

test("a large tree folds to fit a phone, and a bad link says what is wrong", async ({
  game,
  page,
}) => {
  const { sentence, nodes, chosen } = parts(game);
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open({ game: "dots 5x5", search: "depth8,pruning,end" });
  await expect(game.dialog).toContainText("Too large: this is depth 2");
  await expect(sentence).toContainText("60 moves are best");
  expect(await nodes.count()).toBeLessThan(15);
  await nodes.filter({ hasText: "more" }).first().click();
  await expect(nodes.filter({ hasText: "more" })).toHaveCount(3);
  await expect(chosen).toBeInViewport();
  await game.dialog.getByRole("slider").fill("123");
  await expect(sentence).toContainText("α = β, but minimax goes on");

  await game.open({ game: SMALL, search: "depth9" });
  await expect(game.alert).toContainText('"depth9" is not one of depth1 to depth8');
  await game.open({ game: "maxit 5 1,1", search: "depth2" });
  await expect(game.alert).toContainText("The game is over, so there is no search to show.");
  await game.open({ game: SMALL, search: "depth2", hide: "hints" });
  await game.expectRecord(SMALL);
  await expect(game.dialog).toHaveCount(0);
});

test("every bound that the tree shows holds in plain minimax, and every node can be unfolded", async () => {
  const rust = await playersRust();
  const analyst = new rust.Analyst();
  const traced = (record: string, pruning: boolean, ordering: boolean) => {
    analyst.begin({ kind: "trace", record, depth: 4, pruning, ordering });
    analyst.work(Number.MAX_SAFE_INTEGER);
    const { steps } = analyst.report().found as GameTree;
    return treeOf(steps, rust.viewOf(record).turn).root;
  };
  const all = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(all)];
  const best = (root: TreeNode) => new Set(bestMoves(root).map(({ line }) => line[0]));

  for (const record of [SMALL, "maxit 3,-2,3/3,1,-4/2,2,1", "dots 2x2 b1 a2 d1 e2 b5 c4"]) {
    const plain = traced(record, false, false);
    const worth = new Map(all(plain).map((node) => [String(node.line), latest(node).value]));
    for (const ordering of [false, true]) {
      const root = traced(record, true, ordering);
      expect(best(root)).toEqual(best(plain));
      expect(latest(root)).toMatchObject({ low: worth.get(""), high: worth.get("") });
      const wrong = all(root).filter((node) => {
        const value = worth.get(String(node.line));
        const isShown = layOut(root, node, 4).some((place) => place.node === node && !place.more);
        return !isShown || node.history.some(({ low, high }) => !(low <= value && value <= high));
      });
      expect(wrong.map(({ line }) => line)).toEqual([]);
    }
  }
});
