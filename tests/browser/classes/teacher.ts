// An open class as its teacher meets it, and pupils who need no browser.

import { randomUUID } from "node:crypto";
import { expect, type Player } from "../online/rig/players";
import type { Server } from "../online/rig/server";
import { TeacherPage } from "../support/teacher";

export class Teacher extends TeacherPage {
  constructor(readonly device: Player) {
    super(device.page);
  }

  visit() {
    return this.open(`${this.device.wire.url}/teach`);
  }

  /** Returns the code. */
  async startClass(title: string) {
    await this.visit();
    await this.page.getByLabel("Name of a new class").fill(title);
    await this.button("Start a class").click();
    return this.page.locator(".class-code").innerText();
  }

  get names() {
    return this.page.getByRole("list", { name: "Pupils" }).locator("bdi");
  }

  get tiles() {
    return this.page.locator(".tiles button");
  }

  get attention() {
    return this.page.locator(".attention");
  }

  get round() {
    return this.page.locator(".round-bar").getByRole("status");
  }

  get dialog() {
    return this.page.getByRole("dialog").last();
  }

  async openPupil(name: string) {
    await this.button("Pupils").click();
    await this.names.getByText(name, { exact: true }).click();
  }

  async startRoundOn(game: string, width: number, height: number) {
    await this.button("Other board…").click();
    await this.dialog.getByRole("radio", { name: game, exact: true }).check();
    await this.dialog.getByLabel("Width").selectOption(String(width));
    await this.dialog.getByLabel("Height").selectOption(String(height));
    await this.button("Start the round").click();
  }
}

/** A member of a class who speaks to the API. */
export class ScriptedPupil {
  readonly #token = randomUUID();

  constructor(
    readonly server: Server,
    readonly code: string,
    readonly name: string,
  ) {}

  join() {
    return this.#ask(`classes/${this.code}/members`, { name: this.name });
  }

  /** Their room in this round, as they see it. */
  async room() {
    const { room } = await this.#ask(`classes/${this.code}`);
    return this.#ask(`rooms/${room}`);
  }

  async play(move: string) {
    const { code, ply } = await this.room();
    expect(await this.#ask(`rooms/${code}/moves`, { ply, move })).toHaveProperty("ply", ply + 1);
  }

  async resign() {
    const { code, round } = await this.room();
    expect(await this.#ask(`rooms/${code}/resign`, { round })).toHaveProperty("turn", null);
  }

  async #ask(path: string, fields?: object) {
    const reply = await fetch(`http://127.0.0.1:${this.server.port}/api/${path}`, {
      headers: { authorization: `Bearer ${this.#token}` },
      ...(fields && { method: "POST", body: JSON.stringify({ ...fields, token: this.#token }) }),
    });
    return reply.json();
  }
}
