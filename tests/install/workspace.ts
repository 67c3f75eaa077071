// An empty folder far from the checkout, and the three forms in which Gridplay gets there.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Game } from "../browser/support/game";
import { TeacherPage } from "../browser/support/teacher";

export { expect };

export const CHECKOUT = resolve(".");
export const VERSION: string = JSON.parse(readFileSync("package.json", "utf8")).version;

/** `make packages` writes these. They have one version, or one of them is not found. */
export const TARBALL = resolve(`target/package/gridplay-${VERSION}.tgz`);
export const CRATE = resolve(`target/package/gridplay-${VERSION}.crate`);

/** A target folder that outlives the test, so that dependencies are compiled only once. */
export const cachedTarget = (name: string) => join(process.env.GRIDPLAY_CACHE, "install", name);

export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), "gridplay-install-"));

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, text: string) {
    writeFileSync(this.path(name), text);
  }

  /** Runs a command that must succeed, and returns its standard output. */
  run([program, ...words]: string[], { cwd = this.folder, env = {}, input = "" } = {}) {
    const options = { cwd, input, env: { ...process.env, ...env }, encoding: "utf8" } as const;
    const { status, stdout, stderr, error } = spawnSync(program, words, options);
    if (status !== 0) throw new Error(`${program} ${words.join(" ")}\n${error ?? stdout + stderr}`);
    return stdout;
  }

  /** Commits what `git add --all` would in the checkout to a new repository. Returns its URL. */
  repository() {
    const cwd = this.path("repository");
    const list = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    const files = this.run(list, { cwd: CHECKOUT }).split("\0").filter(existsSync);
    for (const file of files) cpSync(file, join(cwd, file));
    expect(files.filter((file) => file.startsWith("dist/"))).toEqual([]);

    const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    const env = { GIT_CONFIG_GLOBAL: "/dev/null" };
    for (const step of ["init", "add --all", "commit --message Snapshot"])
      this.run([...git, ...step.split(" ")], { cwd, env });
    return pathToFileURL(cwd).href;
  }
}

/** Plays a game in the page at `url`, in which the solver gets to reply. */
export async function expectPlayable(game: Game, url: string) {
  await game.open({ game: "maxit 5,7", p2: "solver" }, url);
  await game.play("1,2");
  await expect(game.headline).toHaveText("You win by 2");
}

/** Checks a game in the teacher's page at `url`, which has the player's beside it. */
export async function expectTeachersPage({ page }: Game, url: string) {
  const teacher = new TeacherPage(page);
  await teacher.open(url);
  await teacher.paste("maxit 5 1,1");
  await expect(teacher.summary).toHaveText("1 row: 1 valid, 0 invalid.");
  await expect(teacher.gameLink).toBeVisible();
}

export const test = base.extend<{ workspace: Workspace }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  workspace: async ({}, use) => {
    const workspace = new Workspace();
    await use(workspace);
    rmSync(workspace.folder, { recursive: true });
  },
});
