import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { follow, region, shows, useBrowser } from "./browser.ts";
import { inspect } from "./inspect.ts";

const world = useDunlin({ FALLBACK_MODEL: "openai/spare", TOOL_SEARCH: "on" });
const { open } = useBrowser();

const PLAN = "## Plan\n\n1. Read the **failing** test\n2. Mend `cart.total()`";

test("a run names its sub-agents by their tasks, and the model that it fell back from", async () => {
  const down = { status: 529, error: "Overloaded", headers: { "retry-after": "0" } };
  const spawns = ["Read the logs", "Read the diff"].map((task) => ({
    name: "spawn_agent",
    input: { task },
  }));
  world.model.next(down, down, down, { calls: [...spawns, { name: "wait_agent" }] });
  const { run_id } = await world.admin.chat("Find the cause");
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(page.getByRole("main"), "In place ofcompatible/mock");
  await shows(region(page, "Sub-agents"), "Read the diff");
  await region(page, "Sub-agents").scrollIntoViewIfNeeded();
  await inspect(page, "run-with-agents");
  await follow(region(page, "Sub-agents"), "Read the logs");
  await shows(page.locator(".page-title"), "Read the logs");
});

test("a compaction's run says how much it summarised", async () => {
  const { id } = await world.admin.chat("first ".repeat(200));
  await world.admin.say(id, "second");
  await world.admin.post(`/api/chats/${id}/compact?wait=60`);
  const page = await open(world.admin, `/chats/${id}`);
  await page.locator(".run-card", { hasText: "compaction" }).click();
  await shows(page.getByRole("main"), /Summarised\d+ messages/);
  await inspect(page, "compaction-run");
});

test("a chat shows a tool's image, a plan, and the tools that are deferred", async () => {
  const page = await open(world.admin, "/chats");
  const data = (await page.screenshot()).toString("base64");
  const onCall = () => ({ content: [{ type: "image", data, mimeType: "image/png" }] });
  await world.admin.addServer(
    "browser",
    (await startMcp({ tools: ["capture", "click"], onCall })).url,
  );
  world.model.next({ calls: [{ name: "browser__capture" }] }, { text: "The list is there." });
  const { id } = await world.admin.chat("Look at the page");
  await page.goto(`/chats/${id}?side=tools`);
  await shows(region(page, "Deferred"), "browser__click");
  const image = page.getByRole("log").getByRole("img");
  await expect.poll(() => image.evaluate((element: any) => element.naturalWidth)).toBe(1360);
  await inspect(page, "chat-with-image");

  await world.admin.ok("PATCH", `/api/chats/${id}`, { mode: "plan" });
  world.model.next({ calls: [{ name: "propose_plan", input: { plan: PLAN } }] });
  await world.admin.say(id, "Plan a fix");
  await shows(page.getByRole("group", { name: "propose_plan" }), "Read the failing test");
  await shows(
    region(page, "Not offered"),
    /^Not offered\d+ tools that the chat's mode does not allow$/,
  );
  await inspect(page, "chat-with-plan");
});
