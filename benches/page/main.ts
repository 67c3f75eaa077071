// Measures the built page in Chromium: `make bench-page`, or `make bench-page PARTS="start tasks"`.

import { chromium } from "@playwright/test";
import { onPath } from "../../tests/browser/support/programs";
import { chromebook } from "./chromebook";
import { answers, start, tasks } from "./element";

const PARTS = { start, tasks, answers, chromebook };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PARTS).join(", ")}`);

const browser = await chromium.launch({ executablePath: onPath("chromium") });
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await measure(browser);
  }
} finally {
  await browser.close();
}
