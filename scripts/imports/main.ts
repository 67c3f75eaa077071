// Fails if an import in src/ or www/ runs the wrong way. `make lint` runs it.

import { readdirSync, readFileSync } from "node:fs";
import { breaches } from "./rules";

const files = ["src", "www"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
  .filter((file) => /\.(rs|ts)$/.test(file))
  .sort();
const found = breaches(new Map(files.map((file) => [file, readFileSync(file, "utf8")])));

for (const sentence of found) console.error(sentence);
process.exitCode = found.length > 0 ? 1 : 0;
