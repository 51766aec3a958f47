import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { follow, press, say, shows, useBrowser } from "./browser.ts";
import { inspect } from "./inspect.ts";

const world = useDunlin();
const { open } = useBrowser();

test("a server is marked in its form, and a chat that reads it says so and asks first", async () => {
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "send"] });
  await world.admin.addServer("inbox", mcp.url);
  const page = await open(world.admin, "/servers/inbox");
  await press(page, "Edit");
  await page.getByLabel("Untrusted").check();
  await inspect(page, "untrusted-form");
  await press(page, "Save");
  await shows(page.getByRole("main"), "Its resultsuntrusted");
  await page.goto("/servers");
  await shows(page.getByRole("row", { name: "inbox" }), "untrusted");

  const { id } = await world.admin.chat("hello", { params: { temperature: 0 } });
  await page.goto(`/chats/${id}`);
  await shows(page.locator(".page-title"), /^(?!.*untrusted).*waiting/);
  world.model.next(
    { calls: [{ name: "inbox__read" }] },
    { calls: [{ name: "inbox__send", input: { to: "all@example.com" } }] },
  );
  await say(page, "Deal with the mail");
  const approval = page.getByRole("group", { name: "inbox__send" });
  await shows(approval.getByRole("note"), "This chat has read untrusted text from inbox.");
  expect(await approval.getByRole("button").allTextContents()).toEqual(["Approve", "Deny"]);
  await follow(page, "has read untrusted text");
  await page.reload();
  await shows(page.locator(".chat-side"), /Untrusted textFrom inbox\..*"temperature":0/);
  await inspect(page, "untrusted-chat");

  await approval.getByRole("button", { name: "Approve" }).dblclick();
  await shows(page.locator(".page-title"), /has read untrusted text.*waiting/);
  expect(mcp.called()).toEqual(["read", "send"]);
});
