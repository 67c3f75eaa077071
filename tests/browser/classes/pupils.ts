// Pupils in browsers, and a teacher who is only the API.

import { randomUUID } from "node:crypto";
import { test as base, expect, type Player } from "../online/rig/players";
import type { Server } from "../online/rig/server";

export class ApiTeacher {
  code = "";
  readonly #token = randomUUID().replaceAll("-", "");

  constructor(readonly server: Server) {}

  /** Returns the teacher's view of the class. */
  async send(method: string, path = "", body?: object) {
    const url = `http://127.0.0.1:${this.server.port}/api/classes${this.code && `/${this.code}`}`;
    const reply = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${this.#token}` },
      body: body && JSON.stringify({ token: this.#token, ...body }),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  post(path: string, body: object = {}) {
    return this.send("POST", path, body);
  }

  view() {
    return this.send("GET");
  }

  async member(name: string) {
    return (await this.view()).members.find((member) => member.name === name);
  }

  async postTo(name: string, action: string, body?: object) {
    return this.post(`/members/${(await this.member(name)).id}/${action}`, body);
  }
}

export async function giveName(pupil: Player, name: string) {
  await pupil.element.getByLabel("Your first name or nickname").fill(name);
  await pupil.page.keyboard.press("Enter");
}

export function expectLobby(pupil: Player, name: string) {
  return expect(pupil.element.getByRole("heading", { level: 2 })).toHaveText(`Hello, ${name}!`);
}

export async function joinByLink(pupil: Player, { code }: { code: string }, name: string) {
  await pupil.page.goto(`${pupil.wire.url}/#join=${code}`);
  await giveName(pupil, name);
  await expectLobby(pupil, name);
}

export function notice(pupil: Player) {
  return pupil.element.locator(".notice");
}

export const test = base.extend<{ teacher: ApiTeacher }>({
  teacher: async ({ server }, use) => {
    const teacher = new ApiTeacher(server);
    teacher.code = (await teacher.post("", { title: "<b>Class 4" })).code;
    await use(teacher);
  },
});
