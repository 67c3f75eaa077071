// The Firefox on PATH, through Puppeteer.

import puppeteer, { type Frame, type Page } from "puppeteer-core";
import { onPath } from "../../support/programs";
import type { Engine } from "./engine";

export async function startFirefox(): Promise<Engine> {
  const executablePath = onPath("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 80_000 });
  let page: Page | undefined;
  let frame: Frame;
  let errors: string[] = [];
  return {
    async open(url, isFramed) {
      await page?.close();
      errors = [];
      page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(String(error)));
      await page.setViewport({ width: 800, height: 900 });
      await page.goto(url);
      frame = isFramed ? await (await page.$("iframe")).contentFrame() : page.mainFrame();
    },
    evaluate: (script) => frame.$eval("grid-play", script),
    find: async (selector) => (await frame.$(`grid-play >>> ${selector}`)) ?? undefined,
    errors: async () => errors,
    quit: () => browser.close(),
  };
}
