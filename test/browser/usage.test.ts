import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { follow, press, region, shows, submitDialog, useBrowser } from "./browser.ts";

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
    .poll(() => region(page, "By owner").getByRole("cell").allInnerTexts())
    .toEqual(["ann compatible/mock", "1", "10", "0", "5", "15", "$0.00011", "25% of 60"]);
  await page.goto(`/runs/${run_id}`);
  await expect.poll(() => page.getByRole("main").innerText()).toContain("$0.00011");
});

test("a past month states its days, adds up to the last token, and shows no budget", async () => {
  await world.admin.ok("PUT", "/api/budgets", { owner: "bea", monthly_tokens: 5 });
  for (const [owner, tokens] of [
    ["bea", 1_234_567],
    ["cy", 1_049],
  ])
    await world.sql(
      "insert into usage values ('2024-02', ?, 'openai/x', 1, ?, 1, 0, 0)",
      owner,
      tokens,
    );
  const page = await open(world.admin, "/usage?month=2024-02", {
    timezoneId: "America/Los_Angeles",
  });
  await shows(
    region(page, "Total"),
    /February 1, 2024 to February 29, 2024, in UTC.*Tokens1,235,618/,
  );
  const owners = region(page, "By owner");
  expect(await owners.locator("[data-head=Tokens]").allInnerTexts()).toEqual([
    "1,234,568",
    "1,050",
  ]);
  expect(await owners.innerText()).not.toContain("Budget");
  await follow(owners, "cy");
  await expect.poll(() => page.getByLabel("Owner").inputValue()).toBe("cy");
});

test("two admins' changes to one price both hold", async () => {
  await world.admin.ok("PUT", "/api/prices", { model: "openai/x", input: 1, output: 2 });
  const page = await open(world.admin, "/settings/prices");
  await press(page.getByRole("row", { name: "openai/x" }), "Edit");
  await page.getByLabel("Input", { exact: true }).fill("0.25");
  await world.admin.ok("PATCH", "/api/prices/openai%2Fx", { output: 7 });
  await press(page, "Save");
  await shows(page.getByRole("row", { name: "openai/x" }), /\$0\.25\$7\.00/);
});
