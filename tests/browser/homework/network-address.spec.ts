// The teacher's page as the launcher opens it: at an address that reaches only her own computer.

import { expect, test } from "../support/game";
import { TEACHER_PAGE_FILE } from "../support/programs";
import { TeacherPage } from "../support/teacher";

const OWN = "http://127.0.0.1:8080";

test("links for pupils use the computer's address on the network of the day", async ({ page }) => {
  let addresses = ["http://school.test:8080"];
  await page.route(`${OWN}/**`, (route) =>
    route.request().url().endsWith("/api/addresses")
      ? route.fulfill({ json: { addresses } })
      : route.fulfill({ path: TEACHER_PAGE_FILE }),
  );
  const teacher = new TeacherPage(page);
  const link = page.getByLabel("Link to the assignment");
  await teacher.open(`${OWN}/teach`);
  await page.getByLabel("A lesson").check();
  await teacher.button("Six or three?").click();
  await expect(link).toHaveValue("http://school.test:8080/index.html#tasks=look-behind");

  addresses = [];
  await page.reload();
  await expect(link).toHaveValue(`${OWN}/index.html#tasks=look-behind`);
});
