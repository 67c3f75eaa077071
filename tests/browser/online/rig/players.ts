// People who play online: each has a browser profile and a wire to the server of their own.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { Game, type Settings, watchErrors } from "../../support/game";
import { Server } from "./server";
import { Wire } from "./wire";

export { expect };

/** What the browser itself logs of a request that fails. */
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

export class Player extends Game {
  constructor(
    page: Page,
    readonly wire: Wire,
  ) {
    super(page);
  }

  /** Opens the server's own page. */
  visit(settings: Settings = {}) {
    return this.open(settings, `${this.wire.url}/`);
  }

  /** Starts a room for the game on screen, and returns its code. */
  async startRoom() {
    await this.button("Play online").click();
    await this.button("Start a room").click();
    return this.element.locator(".room-code").innerText();
  }

  async follow(code: string) {
    await this.visit({ room: code });
    await this.expectRoom(code);
  }

  async typeCode(text: string) {
    await this.dialog.getByRole("textbox", { name: /code/ }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** The settings in the address bar. */
  get address(): Settings {
    return Object.fromEntries(new URLSearchParams(new URL(this.page.url()).hash.slice(1)));
  }

  async resign() {
    await this.button("Resign").click();
    await this.dialog.getByRole("button", { name: "Resign" }).click();
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Player(await this.page.context().newPage(), this.wire);
  }

  get aside() {
    return this.element.locator(".aside");
  }

  get unconfirmed() {
    return this.element.locator("[data-unconfirmed]");
  }

  card(name: string) {
    return this.element.locator(".card", { hasText: name });
  }

  expectRoom(code: string) {
    return expect(this.aside).toContainText(`Room ${code}`);
  }

  expectSeat(seat: 1 | 2 | "none") {
    const names = {
      1: ["You", "Opponent"],
      2: ["Opponent", "You"],
      none: ["Player 1", "Player 2"],
    };
    return expect(this.element.locator(".name")).toHaveText(names[seat]);
  }

  /** The element's events since the page loaded: each move, and "gameover". */
  events(): Promise<string[]> {
    return this.page.evaluate("heard");
  }
}

/** Ann starts a room, and Ben follows its link. */
export async function meet(ann: Player, ben: Player, game = "dots 2x2") {
  await ann.visit({ game });
  const code = await ann.startRoom();
  await ben.follow(code);
  await expect(ann.dialog).toBeHidden();
  return code;
}

/** Every screen and the database hold `record`, and nothing waits to be confirmed. */
export async function expectAgreement(code: string, record: string, ...players: Player[]) {
  for (const player of players) {
    await player.expectRecord(record);
    await expect(player.unconfirmed).toHaveCount(0);
    await expect(player.aside).toContainText("· connected");
    await expect(player.alert).toHaveCount(0);
    expect((await player.wire.server.room(code)).record).toBe(record);
  }
}

/** An init script. */
export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
}

function listenToEvents() {
  const heard: string[] = [];
  Object.assign(window, { heard });
  for (const type of ["move", "gameover"])
    addEventListener(type, ({ detail }: CustomEvent) => heard.push(detail.move ?? type));
}

interface Fixtures {
  /** The value of `--db`. */
  database: string;
  server: Server;
  newPlayer: () => Promise<Player>;
  ann: Player;
  ben: Player;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  database: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "gridplay-rooms-"));
    await use(join(folder, "rooms.sqlite"));
    rmSync(folder, { recursive: true });
  },

  server: async ({ database }, use) => {
    const server = new Server(database);
    await server.start();
    await use(server);
    await server.kill();
  },

  newPlayer: async ({ browser, server }, use) => {
    const players: Player[] = [];
    const logs: string[][] = [];
    await use(async () => {
      const context = await browser.newContext({ reducedMotion: "reduce" });
      context.on("page", (page) => logs.push(watchErrors(page)));
      await context.addInitScript(listenToEvents);
      const player = new Player(await context.newPage(), new Wire(server));
      players.push(player);
      await player.wire.open();
      return player;
    });
    for (const { page, wire } of players) {
      await page.context().close();
      wire.close();
    }
    expect(logs.flat().filter((error) => !NETWORK_NOISE.test(error))).toEqual([]);
  },

  ann: async ({ newPlayer }, use) => use(await newPlayer()),
  ben: async ({ newPlayer }, use) => use(await newPlayer()),
});
