import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { commandEnv, runCommand } from "../support/process.ts";

const world = useDunlin({ MCP_WIKI_KEY: "wiki-key-planted" });
const FOLDER = "test/fixtures/mcp-configs";
const sample = (name: string) => readFileSync(`${FOLDER}/${name}`);
// Only a dry run may see the samples: a real import would connect to their addresses.
const DRY_RUN = "/api/servers/import?dry_run=true";
const preview = (file: unknown) => world.admin.post(DRY_RUN, file);

describe("a preview", () => {
  test("reads each sample", async () => {
    expect(await preview(sample("claude-code.json"))).toMatchObject({
      imported: [{ url: "https://tickets.example.com/mcp", header_names: ["Authorization"] }],
      skipped: [{ name: "files", reason: expect.stringContaining("dunlin agent") }],
      warnings: [expect.stringContaining("MCP_TICKETS_TOKEN")],
    });
    expect(await preview(sample("vscode.jsonc"))).toMatchObject({
      imported: [{ slug: "team-wiki", transport: "sse" }],
      warnings: [expect.stringContaining("MCP_REGION")],
    });
    expect(await preview(sample("spellings.json"))).toMatchObject({
      imported: ["a", "b", "c", "d", "e"].map((slug) => ({ slug, enabled: slug !== "d" })),
      skipped: [{ name: "f", reason: "It has no URL." }],
      warnings: [expect.stringContaining("MCP_C_TOKEN"), "e: autoApprove was not imported."],
    });
    expect((await preview(sample("wrapped.json"))).imported).toMatchObject([
      { slug: "crm", url: "https://crm.example.com/mcp", header_names: ["Authorization"] },
    ]);
    expect((await preview(sample("codex.toml"))).imported).toMatchObject([
      { slug: "docs", header_names: ["X-Team"] },
    ]);
    expect((await world.admin.get("/api/servers")).servers).toEqual([]);
  });

  test("finds the servers under each client's key", async () => {
    const group = { docs: { url: "https://docs.example.com/mcp" } };
    const files = [
      { context_servers: group },
      { mcp: group },
      { mcp: { servers: group } },
      { projects: { "/a": { mcpServers: group }, "/b": { mcpServers: group } } },
      group,
      `"mcpServers": ${JSON.stringify(group)}`,
    ];
    for (const file of files)
      expect((await preview(file)).imported).toMatchObject([{ slug: "docs" }]);
  });

  test("is the same however the file was saved", async () => {
    for (const name of ["vscode.jsonc", "codex.toml"]) {
      const text = sample(name).toString();
      const clean = await preview(text);
      const saved = [
        Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
        Buffer.from(text.replaceAll("\n", "\r")),
        Buffer.from(`\ufeff${text}`, "utf16le"),
        Buffer.from(text, "utf16le").swap16(),
      ];
      for (const bytes of saved) expect(await preview(bytes)).toEqual(clean);
    }
    const pasted = { a: { url: "https://a.example.com", headers: { Key: "Bearer\u00a0x" } } };
    expect((await preview(pasted)).imported).toMatchObject([{ header_names: ["Key"] }]);
    const latin = Buffer.from('{"Café": {"url": "https://a.example.com"}}', "latin1");
    expect((await preview(latin)).imported).toMatchObject([{ slug: "cafe", name: "Café" }]);
  });

  test("gives the place of a syntax error, and quotes nothing", async () => {
    const json = await world.admin.request("POST", DRY_RUN, sample("missing-comma.json.txt"));
    expect(json.status).toBe(400);
    expect(json.body.error.message).toMatch("line 4, column 5: a comma is missing");
    const toml = await world.admin.request("POST", DRY_RUN, '[mcp_servers.a]\nurl = "planted\n');
    expect(toml.body.error.message).toMatch("TOML at line 2");
    expect(toml.body.error.message).not.toContain("planted");
  });
});

test("an import connects, skips only the bad entries, and changes nothing the second time", async () => {
  const mcp = await startMcp();
  onTestFinished(() => world.admin.ok("DELETE", "/api/servers/wiki"));
  const wiki = { url: `${mcp.url}?key=query-planted`, headers: { "X-Key": "${input:wiki-key}" } };
  const input = JSON.stringify({ servers: { bad: { url: "planted" }, wiki, worse: 7 } });
  const run = (...flags: string[]) =>
    runCommand(["import", "-", ...flags], { env: commandEnv(world.admin), input });
  const first = await run();
  expect(first.stdout).toMatch("1 created, 2 skipped.");
  expect(first.stdout).not.toContain("planted");
  await expect.poll(() => world.admin.health("wiki")).toMatchObject({ outcome: "connected" });
  expect(mcp.seen("tools/list")[0].headers["x-key"]).toBe("wiki-key-planted");

  const stored = () => world.sql("select upstream, sealed, options, updated_at from servers");
  const before = await stored();
  expect(JSON.parse((await run("--json")).stdout).imported).toMatchObject([
    { action: "unchanged" },
  ]);
  expect(await stored()).toEqual(before);
  const moved = await preview({ wiki: { url: "https://other.example.com/mcp" } });
  expect(moved.skipped[0].reason).toMatch("is taken");
});
