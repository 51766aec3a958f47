import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { submitDialog, useBrowser } from "./browser.ts";

const world = useDunlin();
const { open } = useBrowser();

test("an admin enters a price and a budget, and sees them on the usage page and on a run", async () => {
  const { run_id } = await (await world.admin.member("ann")).chat("hello");
  const page = await open(world.admin, "/");

  async function add(what: string, fields: Record<string, string>) {
    await page.goto(`/settings/${what}s`);
    await submitDialog(page, `New ${what}`, fields);
    await page.getByRole("button", { name: "Edit" }).waitFor();
  }
  await add("price", { Model: "compatible/mock", Input: "3", Output: "15", "Cache read": "0.3" });
  expect(await page.getByRole("row").last().innerText()).toMatch(/\$3\.00\s+\$15\.00\s+\$0\.30/);
  await add("budget", { Owner: "ann", "Tokens a month": "60" });

  await page.goto("/usage");
  await expect
    .poll(() => page.getByRole("cell").allInnerTexts())
    .toEqual(["ann compatible/mock", "1", "10", "0", "5", "$0.00011", "25% of 60"]);
  await page.goto(`/runs/${run_id}`);
  await expect.poll(() => page.getByRole("main").innerText()).toContain("$0.00011");
});
