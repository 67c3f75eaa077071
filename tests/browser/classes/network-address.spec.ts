// The teacher's page as the launcher opens it: at an address that reaches only her own computer.

import { expect, test } from "../online/rig/players";
import { Teacher } from "./teacher";

const CABLE = "http://cable.test:8080";
const WIFI = "http://wifi.test:8080";

test("links for pupils use the computer's address on the network of the day", async ({ ann }) => {
  const { page } = ann;
  let addresses = [CABLE, WIFI];
  await page.route("**/api/addresses", (route) => route.fulfill({ json: { addresses } }));
  const teacher = new Teacher(ann);
  const code = await teacher.startClass("Year 7");
  const link = page.locator(".ways-in a");
  const choice = page.getByLabel("try another address");
  await expect(link).toHaveText(`${CABLE}/#join=${code}`);

  await choice.selectOption(WIFI);
  await expect(link).toHaveText(`${WIFI}/#join=${code}`);
  await page.reload();
  await expect(link).toHaveText(`${WIFI}/#join=${code}`);

  addresses = [];
  await page.reload();
  await expect(page.getByText("This address works only on this computer.")).toBeVisible();
  await expect(choice).toHaveCount(0);

  addresses = [CABLE];
  await teacher.visit();
  await page.getByLabel("A lesson").check();
  await teacher.button("Six or three?").click();
  await expect(page.getByLabel("Link to the assignment")).toHaveValue(
    `${CABLE}/index.html#tasks=look-behind`,
  );
  await expect(page.getByText("For work at home, give out the file.")).toBeVisible();
});
