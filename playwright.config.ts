import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/browser/support/programs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores of a small machine, since many tests wait for timers.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 800, height: 900 },
    launchOptions: { executablePath: onPath("chromium") },
  },
});
