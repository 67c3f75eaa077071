// One <grid-play> as a player meets it, and a `test` that fails on any error in the console.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";
import { PAGE_URL } from "./programs";

export { expect };

export type Settings = Record<string, string>;

export async function threeFrames() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

export class Game {
  readonly element: Locator;

  constructor(
    readonly page: Page,
    within: Page | Frame = page,
    selector = "grid-play",
  ) {
    this.element = within.locator(selector).first();
  }

  /** Follows a link with these settings. */
  async open(settings: Settings = {}, url = PAGE_URL) {
    await this.page.goto(`${url}#${new URLSearchParams(settings)}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.element.locator("[data-move]").first()).toBeAttached();
  }

  /** Waits for the layout, which takes up to three frames to find its shape. */
  async settled() {
    await this.element.evaluate(threeFrames);
  }

  /** Reads one of the element's public properties. */
  get(name: "record" | "scores" | "turn" | "legalMoves" | "games" | "players") {
    return this.element.evaluate((element, key) => element[key], name);
  }

  /** Calls one of the element's public methods. */
  call(name: "play" | "undo" | "redo" | "restart", argument?: string) {
    return this.element.evaluate((element, [key, value]) => element[key](value), [name, argument]);
  }

  /** The records in the element's library, last played first. */
  async kept(): Promise<string[]> {
    return (await this.get("games")).map(({ record }) => record);
  }

  /** Opens the form behind the New game sheet, where any board and players can be chosen. */
  async openMoreChoices() {
    await this.button("New game").click();
    await this.button("Names, more players…").click();
  }

  /** Starts another game like the one on screen. */
  async dealAgain() {
    await this.openMoreChoices();
    await this.button("Start new game").click();
  }

  /** Starts a fair match on a new board, between the players of the game on screen. */
  async startMatch() {
    await this.openMoreChoices();
    await this.dialog.getByLabel("Fair match").check();
    await this.button("Start new game").click();
  }

  async openEmbedding() {
    await this.button("Share").click();
    await this.button("Embed, or choose what to share…").click();
  }

  async openMyGames() {
    await this.button("Settings").click();
    await this.button("My games").click();
  }

  async moves(): Promise<string[]> {
    return (await this.get("record")).split(" ").slice(2);
  }

  expectRecord(record: string) {
    return expect.poll(() => this.get("record")).toBe(record);
  }

  spot(move: string) {
    return this.element.locator(`[data-move="${move}"]`);
  }

  /** Clicks each move in turn, as soon as it can be played. */
  async play(...moves: string[]) {
    for (const move of moves) await this.spot(move).click();
  }

  button(name: string | RegExp) {
    return this.element.getByRole("button", { name, exact: true });
  }

  get status() {
    return this.element.locator(".status").first();
  }

  get headline() {
    return this.element.locator(".headline").first();
  }

  get alert() {
    return this.element.getByRole("alert");
  }

  get dialog() {
    return this.element.getByRole("dialog");
  }

  /** The last thing said to a screen reader. */
  get announcement() {
    return this.element.locator("[aria-live] > :last-child").first();
  }

  /** Plays the first legal move with `make` on each of the person's turns, to the end. */
  async playOut(make = (move: string) => this.play(move)) {
    const playable = this.element.locator('[data-move][aria-disabled="false"]').first();
    for (;;) {
      await expect(playable.or(this.element.locator("[data-ended]"))).toBeAttached();
      if ((await this.get("turn")) === null) return;
      const before = await this.get("record");
      await make(await playable.getAttribute("data-move"));
      await expect.poll(() => this.get("record")).not.toBe(before);
    }
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}

/** Collects what `page` throws or logs as an error. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

export const test = base.extend<{ game: Game; expectedErrors: RegExp | undefined }>({
  /** What the browser itself logs when a host forbids something. */
  expectedErrors: [undefined, { option: true }],

  game: async ({ page, expectedErrors }, use) => {
    const errors = watchErrors(page);
    await use(new Game(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
