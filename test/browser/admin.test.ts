import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp, tool } from "../support/mcp.ts";
import { follow, press, region, shows, submitDialog, useBrowser } from "./browser.ts";

const world = useDunlin();
const { open } = useBrowser();

test("a server's tools can be tried, and the server refreshed, edited, disabled and removed", async () => {
  const inputSchema = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
  const mcp = await startMcp({ tools: [tool("add", { inputSchema })] });
  await world.admin.addServer("maths", `${mcp.url}?key=hidden`, {
    headers: { "x-key": "kept" },
    actors: [],
  });
  const page = await open(world.admin, "/servers/maths");
  const tools = region(page, "Tools");
  await tools.locator("summary").click();
  expect(JSON.parse(await page.getByLabel("Input").inputValue())).toEqual({ n: 0 });
  await page.getByLabel("Input").fill("{ n");
  await press(page, "Call tool");
  await shows(page.getByRole("alert"), "Input is not JSON");
  await page.getByLabel("Input").fill('{ "n": 2 }');
  await press(page, "Call tool");
  await shows(tools.getByRole("status"), 'add got {"n":2}');

  mcp.tools = ["add", "subtract"];
  await press(page, "Refresh");
  await shows(tools, "subtract");

  await press(page, "Edit");
  await page.getByLabel("Ask for approval").selectOption("writes");
  await press(page, "Save");
  await shows(region(page, "Configuration"), "writes");
  expect(await world.admin.post("/api/servers/maths/refresh")).toMatchObject({
    actors: [],
    allow: null,
  });
  expect(mcp.seen("tools/list").at(-1)).toMatchObject({
    url: "/mcp?key=hidden",
    headers: { "x-key": "kept" },
  });

  await press(page, "Disable");
  await shows(page.locator(".page-title"), "disabled");
  await submitDialog(page, "Remove");
  await page.getByText("No servers yet").waitFor();
});

test("a refused form says why and keeps what was typed", async () => {
  const page = await open(world.admin, "/servers");
  const dialog = await submitDialog(page, "Add server", { Slug: "fine", URL: "not a url" });
  await shows(dialog.getByRole("alert"), "URL must be an http or https URL");
  expect(await dialog.getByLabel("Slug").inputValue()).toBe("fine");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate("document.activeElement.textContent")).toBe("Add server");
});

test("a pasted or dropped config is previewed before it is imported", async () => {
  const { url } = await startMcp();
  const config = JSON.stringify({
    mcpServers: { docs: { url }, local: { command: "some-program" } },
  });
  const page = await open(world.admin, "/servers");
  const dialog = await submitDialog(page, "Import", {
    "Paste a config, or drop its file here": '{\n"mcpServers": {]',
  });
  await shows(dialog.getByRole("alert"), /line 2/i);

  const bytes = [...Buffer.from(`\ufeff${config}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle(
    `{ const data = new DataTransfer(); data.items.add(new File([new Uint8Array([${bytes.join()}])], "mcp.json")); data }`,
  );
  await dialog.locator("textarea").dispatchEvent("drop", { dataTransfer });
  await shows(dialog, /Preview.*docs.*local skipped/);
  expect((await world.admin.get("/api/servers")).servers).toEqual([]);
  await press(dialog, "Import 1 server");
  await press(dialog, "Done");
  await shows(page.getByRole("row", { name: "docs" }), "connected");
  await world.admin.ok("DELETE", "/api/servers/docs");
});

test("a hook made in Settings lists its deliveries, which lead to their chats", async () => {
  const page = await open(world.admin, "/settings/hooks");
  await press(page, "New hook");
  const secret = "a-secret-that-is-long-enough-0123456789";
  await page.getByLabel("Slug").fill("alerts");
  for (const kind of ["stripe", "gitlab", "bearer"])
    await page.getByLabel("Signature").selectOption(kind);
  await page.getByLabel("Secret", { exact: true }).fill(secret);
  await page.getByLabel("Prompt", { exact: true }).fill("Look into {{title}}");
  await press(page, "Save");
  await follow(page, "alerts");
  const dialog = await submitDialog(page, "Edit", { Prompt: "Explain {{title}}" });
  await dialog.waitFor({ state: "detached" });

  await world.admin.post(
    "/hooks/alerts",
    { title: "the outage" },
    { authorization: `Bearer ${secret}` },
  );
  await page.reload();
  await follow(page.getByRole("row", { name: "started" }), "Open");
  await shows(page.getByRole("log"), /Explain.*the outage/s);
});
