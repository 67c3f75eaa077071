// The check of imports, on small projects.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { breaches } from "../../scripts/imports/rules";

const check = (files: Record<string, string>): string[] => breaches(new Map(Object.entries(files)));

test("a folder may import from itself and from earlier rows", () => {
  const files = {
    "www/text/index.ts": 'import "../host/rust";',
    "www/host/rust.ts": '// import "../app";\nimport init from "#rust";',
    "www/app.ts": 'import { text } from "./text";\nimport type { Events } from "./gridplay";',
    "www/gridplay.d.ts": "",
    "www/teach/main.ts": 'import "../app";',
    "src/game.rs": "/// See [`crate::record`].\n#[cfg(test)]\nmod tests {\n use crate::record; }",
    "src/record/mod.rs": "mod read;\nuse crate::game::{Game, Player};",
    "src/record/read.rs": "use super::Record;",
  };
  assert.deepEqual(check(files), []);
});

for (const code of [
  'import { Screen } from "../screen/screen";',
  'import type {\n  Screen,\n} from "../screen/screen";',
  'export * from "../screen/screen";',
  'import "../screen/screen";',
  'type Screen = import("../screen/screen").Screen;',
]) {
  test(`a later row is forbidden: ${JSON.stringify(code)}`, () => {
    assert.deepEqual(check({ "www/ui/dom.ts": code, "www/screen/screen.ts": "" }), [
      "www/ui/dom.ts imports www/screen/screen.ts, but www/screen is not in a row before www/ui",
    ]);
  });
}

for (const code of [
  "use crate::record::Record;",
  "use crate::{\n    game::{Game, Player},\n    record::{self, Record},\n};",
  "fn read() { super::super::record::read() }",
]) {
  test(`a later row is forbidden: ${JSON.stringify(code)}`, () => {
    assert.deepEqual(check({ "src/dots/grid.rs": code, "src/game.rs": "", "src/record.rs": "" }), [
      "src/dots/grid.rs imports src/record.rs, but src/record is not in a row before src/dots",
    ]);
  });
}

test("a name that the crate's root exports can't hide its row", () => {
  const files = { "src/lib.rs": "pub use record::{Move, Record};", "src/record.rs": "" };
  assert.deepEqual(check({ ...files, "src/cli.rs": "use crate::Record;" }), []);
  assert.match(
    check({ ...files, "src/game.rs": "use crate::Record;" }).join(),
    /src\/record is not/,
  );
});

test("a mode imports neither another mode nor the files at the top", () => {
  const files = { "www/play/a.ts": 'import "../online";\nimport "../app";', "www/app.ts": "" };
  assert.deepEqual(check({ ...files, "www/online/index.ts": "" }), [
    "www/play/a.ts imports www/online/index.ts, but www/online is not in a row before www/play",
    "www/play/a.ts imports www/app.ts, but www/* is not in a row before www/play",
  ]);
});

test("only the registry imports from a game's folder", () => {
  const found = check({
    "www/games/index.ts": 'import "./dots";\nimport "./maxit";',
    "www/games/game.ts": 'import "./dots";',
    "www/games/dots/index.ts": 'import "./drawer";\nimport "../game";',
    "www/games/dots/drawer.ts": "",
    "www/games/maxit/index.ts": 'import "../dots/drawer";',
    "www/app.ts": 'import "./games";\nimport "./games/maxit";',
  });
  assert.deepEqual(
    found.map((sentence) => sentence.split(" ")[0]),
    ["www/games/game.ts", "www/games/maxit/index.ts", "www/app.ts"],
  );
});

test("the reader of hand-ins has no cycle, not even through a parent module", () => {
  const files = { "src/handin/mod.rs": "mod row;", "src/handin/row.rs": "use super::Problem;" };
  assert.deepEqual(check(files), [
    "src/handin/mod.rs imports src/handin/row.rs, which leads back to it",
    "src/handin/row.rs imports src/handin/mod.rs, which leads back to it",
  ]);
});

test("the command fails on a folder that is in no row", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "gridplay-imports-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const file of ["src/lib.rs", "www/misc/a.ts"]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), "");
  }
  const [tsx, script] = [resolve("node_modules/.bin/tsx"), resolve("scripts/imports/main.ts")];
  const { status, stderr } = spawnSync(tsx, [script], { cwd, encoding: "utf8" });
  assert.equal(stderr, "www/misc is in no row of scripts/imports/layers.ts\n");
  assert.equal(status, 1);
});
