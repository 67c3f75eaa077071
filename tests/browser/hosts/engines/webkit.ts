// WebKitGTK, through its WebDriver server. It has no headless mode, so it gets a screen of its own.

import { spawn } from "node:child_process";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../support/programs";
import type { Engine } from "./engine";

const ELEMENT = 'document.querySelector("grid-play")';

/** WebDriver has no log, so what is thrown before the page has loaded goes unheard. */
const COLLECT_ERRORS = `
  window.thrown = [];
  addEventListener("error", ({ message }) => thrown.push(message));
  addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));`;

export async function startWebKit(): Promise<Engine> {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const command = [onPath("WebKitWebDriver"), "--host=127.0.0.1", `--port=${port}`];
  const server = spawn(
    onPath("xvfb-run"),
    ["--auto-servernum", onPath("dbus-run-session"), "--", ...command],
    // In a process group of their own, so that they can be ended together.
    { detached: true, stdio: "ignore", env: { ...process.env, GDK_BACKEND: "x11" } },
  );
  process.once("exit", () => process.kill(-server.pid));
  server.unref();
  await waitForServer(address, 60_000);
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect({ width: 800, height: 900 });
  return {
    async open(url, isFramed) {
      await driver.get("about:blank");
      await driver.get(url);
      if (isFramed) await driver.switchTo().frame(await driver.findElement(By.css("iframe")));
      await driver.executeScript(COLLECT_ERRORS);
    },
    evaluate: (script) => driver.executeScript(`return (${script})(${ELEMENT})`),
    async find(selector) {
      const query = `return ${ELEMENT}?.shadowRoot?.querySelector(arguments[0])`;
      const found = await driver.executeScript(query, selector);
      const click = () => driver.actions().move({ origin: found, duration: 0 }).click().perform();
      return found ? { click } : undefined;
    },
    errors: () => driver.executeScript("return thrown"),
    quit: () => driver.quit(),
  };
}
