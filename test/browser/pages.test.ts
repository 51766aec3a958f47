import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { hangOn, READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { commandEnv, startProcess } from "../support/process.ts";
import { scratchWorkspace, skillText } from "../workspace/support.ts";
import { press, shows, useBrowser } from "./browser.ts";
import { copyRun } from "./history.ts";
import { inspect } from "./inspect.ts";

const REPLY = `Two things stand out:

1. The **checkout** deploy doubled its queries in \`cart.total()\`.
2. The cache hit rate fell, as the [runbook](https://example.com/runbook) warns.

| Service | Before | After |
|---|--:|--:|
| checkout | 180 ms | 940 ms |

\`\`\`sh
git revert 4f2a91c
\`\`\``;

const world = useDunlin({ MCP_CONNECT_TIMEOUT_MS: "3000", DEBUG_BODIES: "on" });
const { open } = useBrowser();

async function seedChats() {
  const { admin, model } = world;
  const inputSchema = {
    type: "object",
    properties: { query: { type: "string" } },
    required: ["query"],
  };
  const docs = await startMcp({
    tools: [tool("search", { inputSchema, ...READ_ONLY }), "publish"],
  });
  await admin.addServer("docs", docs.url, { approval: "writes" });
  await admin.register("jira", (await startMcp({ intercept: hangOn() })).url, { cache: false });
  const calls = ["checkout latency", "deploys"].map((query) => ({
    name: "docs__search",
    input: { query },
  }));
  model.next(
    { text: "I will look.", calls },
    { status: 529, error: "Overloaded" },
    { text: REPLY },
  );
  const chat = await admin.chat("Why is checkout slow since the last deploy?", {
    labels: { team: "shop" },
  });
  await admin.say(chat.id, '/call docs__publish {"page":"Incident notes"}');
  model.next({ status: 401, error: "Invalid key" });
  const failed = await admin.chat("Summarise the open incidents");
  await copyRun(world, failed.run_id, 400);
  return { chat, failed };
}

async function seedWorkspace() {
  const folder = scratchWorkspace();
  folder.config({ files: folder.server("files"), lost: { command: "./missing" } });
  folder.plugin("review-kit", { files: folder.server("rival") });
  folder.write("plugins/review-kit/skills/triage/SKILL.md", skillText("triage"));
  folder.write("plugins/broken/plugin.json", "{");
  const flags = ["--name", "laptop", "--dir", folder.dir, "--data-dir", folder.dataDir];
  startProcess([process.execPath, "cli/main.ts", "agent", ...flags], {
    env: commandEnv(world.admin),
  });
  const described = async () => (await world.admin.request("GET", "/api/workspaces/laptop")).body;
  await expect.poll(described).toMatchObject({ online: true, starting: [] });
  for (const status of [
    { state: "working", summary: "Reading the failing test" },
    { state: "complete", summary: "Opened a pull request", link: "https://example.com/pull/7" },
  ])
    await world.admin.post("/api/workspaces/laptop/tasks/fix-login", status);
}

async function seedSettings() {
  const secret = "a-secret-that-is-long-enough-0123456789";
  await (await world.admin.member("support")).chat("hello", { servers: [] });
  await world.admin.ok("PUT", "/api/budgets", { owner: "support", monthly_tokens: 60 });
  await world.admin.post("/api/hooks", {
    slug: "alerts",
    verify: "bearer",
    secret,
    prompt: "Explain {{title}}",
    when: { level: "error" },
  });
  for (const level of ["error", "info"])
    await world.admin.post(
      "/hooks/alerts",
      { title: "the outage", level },
      { authorization: `Bearer ${secret}` },
    );
}

test("every page shows its data, fits a phone, and has no serious fault by axe", {
  timeout: 400_000,
}, async () => {
  const page = await open(world.admin, "/");
  await shows(page.getByRole("main"), "Next steps");
  await inspect(page, "new-install");
  await world.admin.ok("PUT", "/api/prices", { model: "compatible/mock", input: 3, output: 15 });
  const { chat, failed } = await seedChats();
  await seedSettings();
  await seedWorkspace();

  const pages: [name: string, path: string, text: string | RegExp, button?: string][] = [
    ["overview", "/", "Slowest runs"],
    ["chats", "/chats", "team:shop"],
    ["new-chat", "/chats/new", "System prompt"],
    ["chat", `/chats/${chat.id}`, /git revert.*Always approve.*jira down/s],
    ["chat-tools", `/chats/${failed.id}?side=tools`, "docs__search"],
    ["runs", "/runs", "Copy 1"],
    ["run", `/runs/${chat.run_id}`, "Connect to jira"],
    ["failed-run", `/runs/${failed.run_id}`, "Invalid key"],
    ["servers", "/servers", "timeout"],
    ["add-server", "/servers", "timeout", "Add server"],
    ["import", "/servers", "timeout", "Import"],
    ["server", "/servers/docs", "read only"],
    ["workspaces", "/workspaces", /laptop.*online/],
    ["workspace", "/workspaces/laptop", /files\d+ tools?ok.*conflict.*About triage/s],
    ["tasks", "/tasks", /fix-login.*complete/],
    [
      "task",
      "/tasks?workspace=laptop&task=fix-login",
      /Opened a pull request.*Reading the failing test/,
    ],
    ["usage", "/usage", /support.*25% of 60/],
    ["prices", "/settings/prices", "compatible/mock"],
    ["budgets", "/settings/budgets", "25% of 60"],
    ["settings", "/settings", "compatible/mock"],
    ["accounts", "/settings/accounts", "no server that you can connect"],
    ["connectors", "/settings/connectors", "No app is connected"],
    ["keys", "/settings/keys", "support"],
    ["hooks", "/settings/hooks", "alerts"],
    ["hook", "/settings/hooks/alerts", /filtered–/],
    ["slack", "/settings/slack", "SLACK_BOT_TOKEN"],
    ["sign-in", "/signin", "Sign in to Dunlin"],
  ];
  for (const [name, path, text, button] of pages) {
    await page.goto(path);
    await shows(page.getByRole("main"), text);
    if (button) await press(page, button);
    if (name === "server") await page.locator("summary").last().click();
    await inspect(page, name);
  }
});

test("a long name leaves a table's main column its room, and a workspace claims no report that never came", async () => {
  const name = "w".repeat(64);
  await world.admin.post(`/api/workspaces/${name}/tasks/short`, { state: "idle", summary: "Hi" });
  const page = await open(world.admin, "/tasks", { viewport: { width: 820, height: 800 } });
  await shows(page.getByRole("main"), name);
  expect((await page.locator("td.main").first().boundingBox())!.width).toBeGreaterThan(200);

  await page.goto(`/workspaces/${name}`);
  await shows(page.getByRole("main"), "Chats get none of its tools");
  expect(await page.getByRole("main").textContent()).not.toMatch(/last reported|has found/);
});
