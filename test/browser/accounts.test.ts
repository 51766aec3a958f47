import { expect, onTestFinished, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startOAuthMcp } from "../support/oauth-server.ts";
import { follow, press, region, shows, useBrowser } from "./browser.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });
const { open } = useBrowser();

test("an admin adds a personal server, and a member connects it from a chat and disconnects it", async () => {
  const mcp = await startOAuthMcp();
  const admin = await open(world.admin, "/servers");
  await admin.getByRole("button", { name: /^Add/ }).first().click();
  await admin.getByLabel("Slug").fill("crm");
  await admin.getByLabel("URL", { exact: true }).fill(mcp.url);
  await admin.getByLabel("OAuth").selectOption("user");
  await press(admin, "Save");
  onTestFinished(() => world.admin.ok("DELETE", "/api/servers/crm"));
  await expect.poll(async () => (await world.admin.get("/api/servers")).servers).toHaveLength(1);

  const ann = await world.admin.member("ann");
  const { id } = await ann.chat("hello");
  const page = await open(ann, `/chats/${id}`);
  await press(page, "Connect crm");
  await shows(page.getByRole("main"), "let the Dunlin user ann act");
  await press(page, "Connect");
  await shows(page.getByRole("heading"), "crm is connected");
  expect((await ann.say(id, "/call crm__whoami")).reply).toBe("Results: somebody");
  await admin.goto("/servers/crm");
  await shows(region(admin, "Who has connected crm"), "key:ann");

  await follow(page, "Back to Dunlin");
  await page.goto("/settings/accounts");
  await press(page, "Disconnect");
  await press(page.getByRole("dialog"), "Disconnect");
  await shows(region(page, "Accounts"), "needs auth");
});
