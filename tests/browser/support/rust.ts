// The player's wasm in the test's own process, to make what a student's page would.

import { readFileSync } from "node:fs";
import type * as Rust from "#rust";

const BUILT = "target/page/player/gridplay";

let loading: Promise<typeof Rust> | undefined;

export function playersRust(): Promise<typeof Rust> {
  loading ??= load();
  return loading;
}

async function load(): Promise<typeof Rust> {
  const rust: typeof Rust = await import(
    `data:text/javascript;base64,${readFileSync(`${BUILT}.js`, "base64")}`
  );
  rust.initSync({ module: readFileSync(`${BUILT}_bg.wasm`) });
  return rust;
}
