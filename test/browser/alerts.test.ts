import { expect, test } from "vitest";
import { addAlert, listed, undelivered } from "../alerts/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { startReceiver } from "../support/receiver.ts";
import { follow, press, region, shows, useBrowser } from "./browser.ts";
import { inspect } from "./inspect.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });
const { open } = useBrowser();

test("an admin makes, tests, edits and deletes an alert, and never sees its URL again", async () => {
  const { admin } = world;
  const receiver = await startReceiver(500);
  const page = await open(admin, "/settings");
  await follow(page, "Operations");
  await follow(page, "Alerts");
  await shows(page.getByRole("main"), /Nothing is firing.*No alerts yet.*No callback/);
  await inspect(page, "alerts-empty");

  await press(page, "New alert");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Slug").fill("on-call");
  await press(dialog, "Create");
  await shows(dialog.getByRole("alert"), "Webhook URL or a Slack channel is required");
  await dialog.getByLabel("Webhook URL").fill(receiver.url);
  await dialog.getByLabel("Turns fail").uncheck();
  await dialog.getByText("Thresholds").click();
  await dialog.getByLabel("Percent of a budget").fill("90");
  await inspect(page, "alert-form");
  await dialog.getByRole("button", { name: "Create" }).dblclick();

  const row = region(page, "Alerts").locator("tbody tr");
  await shows(row, /on-call server down, delivery failed.*\/\*\*\* nothing sent yet/);
  await row.getByRole("button", { name: "Test" }).dblclick();
  await shows(row, /failed.*url answered HTTP 500/);
  expect(receiver.requests).toHaveLength(1);

  await press(row, "Edit");
  await dialog.getByLabel("Turns fail").check();
  await press(dialog, "Save");
  await shows(row, "turn errors");
  await page.reload();
  receiver.status = 204;
  await press(row, "Test");
  await shows(row, /\*\*\* sent/);
  const { thresholds, callback_secret } = await admin.get("/api/alerts/on-call");
  expect(thresholds).toEqual({ budget_percent: 90 });
  await press(row, "Secret");
  await shows(dialog, callback_secret);
  expect(await page.content()).not.toContain("planted");
  await press(dialog, "Close");

  await press(row, "Delete");
  await dialog.locator("[type=submit]").click();
  await shows(region(page, "Alerts"), "No alerts yet");
}, 240_000);

test("a failed delivery fires, is sent again with one double click, and a viewer only looks", async () => {
  const { admin } = world;
  await addAlert(admin, ["delivery_failed"]);
  (await addAlert(admin, ["delivery_failed", "budget"], {}, "x".repeat(64))).receiver.status = 503;
  const kept = await undelivered(await admin.member("a-long-name.".repeat(5)));
  const sent = await undelivered(admin);
  const page = await open(admin, "/settings/alerts");
  const [firing, failed] = [region(page, "Firing now"), region(page, "Failed deliveries")];
  await expect.poll(() => firing.locator("tbody tr").count()).toBe(2);

  const button = failed.getByRole("button", { name: "Send again" }).first();
  await page.route("**/redeliver*", (route) => route.abort(), { times: 1 });
  await button.click();
  await shows(failed.getByRole("alert"), "could not be reached");
  await button.click();
  await shows(failed.getByRole("alert"), "It failed again: callback_url answered HTTP 410");
  await inspect(page, "alerts");

  const viewer = await open(await admin.member("auditor", "viewer"), "/settings/alerts");
  await shows(viewer.getByRole("main"), /was not delivered.*Failed deliveries.*HTTP 410/);
  expect(await viewer.getByRole("main").getByRole("button").count()).toBe(0);

  sent.receiver.status = kept.receiver.status = 204;
  await button.dblclick();
  await expect.poll(() => listed(admin)).toEqual([kept.chat.run_id]);
  expect([sent.receiver.taken().length, kept.receiver.taken().length]).toEqual([1, 0]);

  await firing.getByRole("link", { name: "a-long-name" }).click();
  await shows(page.getByRole("main"), "The output never reached");
  await inspect(page, "run-undelivered");
  await press(page, "Dismiss");
  await page.getByRole("dialog").locator("[type=submit]").click();
  await page.getByText("The output never reached").waitFor({ state: "detached" });
  await page.goBack();
  await shows(page.getByRole("main"), /Nothing is firing.*No callback/);
}, 240_000);
