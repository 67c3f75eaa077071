// Gridplay as a command and as a library.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Game } from "../browser/support/game";
import {
  CHECKOUT,
  CRATE,
  cachedTarget,
  expect,
  expectPlayable,
  expectTeachersPage,
  test,
  VERSION,
  type Workspace,
} from "./workspace";

/** Unoptimised builds prove the same, sooner. */
const QUICK = {
  CARGO_TARGET_DIR: cachedTarget("native"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_INCREMENTAL: "0",
  GRIDPLAY_PAGE_TARGET: cachedTarget("page-for-cargo"),
};

/** No folder can be made here, so set-up gives up at once. */
const NO_TOOLS = { GRIDPLAY_CACHE: "/dev/null/gridplay" };

function cargo(workspace: Workspace, words: string[], { cwd = workspace.folder, env = {} } = {}) {
  return workspace.run(["cargo", ...words], { cwd, env: { ...QUICK, ...env } });
}

function unpackCrate(workspace: Workspace) {
  workspace.run(["tar", "-xzf", CRATE]);
  return workspace.path(`gridplay-${VERSION}`);
}

/** Installs the command, and plays a game in the terminal with it. */
function install(workspace: Workspace, source: string[], env = {}) {
  cargo(workspace, ["install", "--locked", "--debug", "--root", ".", ...source], { env });
  const play = [workspace.path("bin/gridplay"), "play", "maxit", "5,7"];
  expect(workspace.run(play, { input: "1 2\n" })).toMatch(/Game Over! Player 1 Wins\n$/);
}

async function whileServing(workspace: Workspace, visit: (url: string) => Promise<void>) {
  const words = ["serve", "--listen", "127.0.0.1:0", "--db", "rooms.db"];
  const server = spawn(workspace.path("bin/gridplay"), words, { cwd: workspace.folder });
  const exited = once(server, "exit");
  try {
    const [url] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
    await visit(`${url}/`);
  } finally {
    server.kill();
    await exited;
  }
}

async function expectBothPages(game: Game, url: string) {
  await expectPlayable(game, url);
  await expectTeachersPage(game, `${url}teach`);
}

// Only dependencies are kept from one test to the next.
test.beforeEach(({ workspace }) => {
  cargo(workspace, ["clean", "--package", "gridplay"], { cwd: CHECKOUT });
});

test("the crate plays, and serves its pages with no wasm tools", async ({ workspace, game }) => {
  install(workspace, ["--path", unpackCrate(workspace)], NO_TOOLS);
  await whileServing(workspace, (url) => expectBothPages(game, url));
});

test("a git URL plays, and serves the pages that it built", async ({ workspace, game }) => {
  install(workspace, ["--git", workspace.repository()]);
  await whileServing(workspace, (url) => expectBothPages(game, url));
});

test("where the page can't be built, the command installs and says so", async ({ workspace }) => {
  install(workspace, ["--git", workspace.repository()], NO_TOOLS);
  await whileServing(workspace, async (url) => {
    expect(await (await fetch(url)).text()).toContain("built without its page");
    expect((await fetch(`${url}healthz`)).status).toBe(200);
  });
});

test("plain cargo in a checkout sets up no wasm tools", ({ workspace }) => {
  workspace.repository();
  const env = { GRIDPLAY_CACHE: workspace.path("cache") };
  cargo(workspace, ["build", "--locked", "--lib"], { cwd: workspace.path("repository"), env });
  expect(existsSync(env.GRIDPLAY_CACHE)).toBe(false);
});

test("the library alone has the rules and engines, and its examples run", ({ workspace }) => {
  const crate = unpackCrate(workspace);
  const example = readFileSync("docs/installing.md", "utf8").match(/```rust\n(.*?)```/s)[1];
  const cwd = workspace.path("course");
  cargo(workspace, ["new", "--vcs", "none", "course"]);
  cpSync(`${crate}/Cargo.lock`, `${cwd}/Cargo.lock`);
  cargo(workspace, ["add", "--path", crate, "--no-default-features"], { cwd });
  workspace.write("course/src/main.rs", example);

  expect(cargo(workspace, ["run"], { cwd })).toBe("The first player wins by 2.\n");
  const dependencies = cargo(workspace, ["tree", "--prefix", "none"], { cwd });
  expect(dependencies).toMatch(/^rand /m);
  expect(dependencies).not.toMatch(/^(anstream|axum|clap|indicatif|sqlx|tokio|wasm-bindgen) /m);
  const examples = ["test", "--locked", "--doc", "--no-default-features"];
  expect(cargo(workspace, examples, { cwd: crate })).toMatch(/ok\. [1-9]\d* passed/);
});
