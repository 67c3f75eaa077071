// Gridplay as an npm package.

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import {
  cachedTarget,
  expect,
  expectPlayable,
  expectTeachersPage,
  TARBALL,
  test,
  type Workspace,
} from "./workspace";

const COURSE = `
import "gridplay";
import type { MoveDetail } from "gridplay";

const element = document.createElement("grid-play");
element.setAttribute("game", "dots 1x1");
element.addEventListener("move", (event) => {
  const detail: MoveDetail = event.detail;
  document.title = detail.record;
});
document.body.append(element);

// @ts-expect-error: the declarations know that the scores can only be read.
export const cheat = () => (element.scores = [9, 0]);
`;

const SOURCES: Record<string, (workspace: Workspace) => string> = {
  "the tarball": () => TARBALL,
  "a git URL": (workspace) => `git+${workspace.repository()}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm installs ${name}: the pages, the element and its types`, async ({
    workspace,
    game,
  }) => {
    workspace.write("package.json", '{ "type": "module" }');
    const env = { GRIDPLAY_PAGE_TARGET: cachedTarget("page-for-npm") };
    workspace.run(["npm", "install", "--prefer-offline", "--no-audit", source(workspace)], { env });
    const url = (file: string) => pathToFileURL(workspace.path(file)).href;

    const installed = readdirSync(workspace.path("node_modules"));
    expect(installed.filter((name) => !name.startsWith("."))).toEqual(["gridplay"]);
    await expectPlayable(game, url("node_modules/gridplay/dist/index.html"));
    await expectTeachersPage(game, url("node_modules/gridplay/dist/teach.html"));

    workspace.write("course.ts", COURSE);
    workspace.write("course.html", '<!doctype html><body><script src="course.js"></script>');
    const tsc = resolve("node_modules/.bin/tsc");
    workspace.run([tsc, "--strict", "--noEmit", "--module", "nodenext", "course.ts"]);
    const [entry, outfile] = [workspace.path("course.ts"), workspace.path("course.js")];
    buildSync({ entryPoints: [entry], outfile, bundle: true, minify: true });
    await game.page.goto(url("course.html"));
    await game.play("b1");
    await expect(game.page).toHaveTitle(/^dots 1x1 b1/);
  });
}
