// The teacher's page, as a teacher meets it.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { TEACHER_PAGE_URL } from "./programs";

export class TeacherPage {
  constructor(readonly page: Page) {}

  async open(url = TEACHER_PAGE_URL) {
    await this.page.goto(url);
    await expect(this.page.getByRole("heading", { name: "Mark homework" })).toBeVisible();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async paste(text: string) {
    await this.page.getByLabel("What students handed in").fill(text);
    await this.button("Add").click();
  }

  async choose(paths: string[]) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Choose files").click(),
    ]);
    await chooser.setFiles(paths);
  }

  /** Drops a file on `target`, or else on the page's header. */
  async drop(name: string, text: string, target = this.page.getByRole("banner")) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name = "", text = ""]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async download(button: string) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  get marksSummary() {
    return this.page.getByRole("region", { name: "Mark homework" }).getByRole("status").first();
  }

  /** The rows of the marks, below their headings. */
  get marks() {
    return this.page.getByRole("group", { name: "Marks" }).locator("tbody tr");
  }

  /** Of the list of every game. */
  get summary() {
    return this.page.locator(".games").getByRole("status").first();
  }

  /** The cells of a row in the list of every game, counted from 0. */
  cells(row: number) {
    return this.page.locator(".games tbody tr").nth(row).getByRole("cell");
  }

  get gameLink() {
    return this.page.getByRole("link", { name: "Play a game" });
  }
}
