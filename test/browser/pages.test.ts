import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { hangOn, READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { commandEnv, scratchFolder, startProcess } from "../support/process.ts";
import { press, shows, useBrowser } from "./browser.ts";
import { copyRun } from "./history.ts";

// Set SCREENSHOTS to a folder to also get a picture of each page in each of these.
const SCREENS = [
  { width: 1360, height: 860, colorScheme: "light" },
  { width: 1360, height: 860, colorScheme: "dark" },
  { width: 390, height: 800, colorScheme: "light" },
  { width: 390, height: 800, colorScheme: "dark" },
] as const;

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
  const folder = scratchFolder();
  const files = {
    ".mcp.json": JSON.stringify({
      mcpServers: {
        files: { command: "mcp-server-filesystem", args: [folder] },
        lost: { command: "./missing" },
      },
    }),
    "plugins/broken/plugin.json": "{",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const env = {
    ...commandEnv(world.admin),
    PATH: `${join(process.cwd(), "node_modules/.bin")}:${process.env.PATH}`,
  };
  startProcess(
    [
      process.execPath,
      "cli/main.ts",
      "agent",
      "--name",
      "laptop",
      "--dir",
      folder,
      "--data-dir",
      scratchFolder(),
    ],
    {
      env,
    },
  );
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
  await world.admin.member("support");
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

async function inspect(page: Page, name: string) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  for (const [index, { colorScheme, ...size }] of SCREENS.entries()) {
    const where = `${name}-${size.width}-${colorScheme}`;
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${where}.png`) });
    expect
      .soft(await page.evaluate("document.documentElement.scrollWidth"), where)
      .toBeLessThanOrEqual(size.width);
    // The first and the last cover both widths and both themes.
    if (index !== 0 && index !== SCREENS.length - 1) continue;
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        where,
      )
      .toEqual([]);
  }
}

test("every page shows its data, fits a phone, and has no serious fault by axe", {
  timeout: 400_000,
}, async () => {
  const page = await open(world.admin, "/");
  await shows(page.getByRole("main"), "Next steps");
  await inspect(page, "new-install");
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
    ["workspace", "/workspaces/laptop", /files\d+ toolsok/],
    ["tasks", "/tasks", /fix-login.*complete/],
    [
      "task",
      "/tasks?workspace=laptop&task=fix-login",
      /Opened a pull request.*Reading the failing test/,
    ],
    ["settings", "/settings", "compatible/mock"],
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
