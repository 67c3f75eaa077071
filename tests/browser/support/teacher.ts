// The teacher's page, as a teacher meets it.

import { expect, type Page } from "@playwright/test";
import { TEACHER_PAGE_URL } from "./programs";

export class TeacherPage {
  constructor(readonly page: Page) {}

  async open(url = TEACHER_PAGE_URL) {
    await this.page.goto(url);
    await expect(this.page.getByRole("heading", { name: "Check hand-ins" })).toBeVisible();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async paste(text: string) {
    await this.page.getByLabel("Paste games").fill(text);
    await this.button("Check").click();
  }

  async choose(paths: string[]) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Choose files").click(),
    ]);
    await chooser.setFiles(paths);
  }

  get summary() {
    return this.page.getByRole("region", { name: "Check hand-ins" }).getByRole("status").first();
  }

  /** The cells of a row of results, counted from 0. */
  cells(row: number) {
    return this.page.locator("tbody tr").nth(row).getByRole("cell");
  }

  get gameLink() {
    return this.page.getByRole("link", { name: "Play a game" });
  }
}
