import { describe, expect, test } from "vitest";
import { parseSearchQuery } from "../../workers/mcp/search-query.ts";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { freePort } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { connectMcp, SDKS } from "./clients.ts";

const world = useDunlin();

async function connect(client: Client, sdk = "1.x") {
  const mcp = await connectMcp(client, { sdk, query: "?toolset=chatgpt" });
  const search = async (query: string): Promise<any[]> =>
    (await mcp.call("search", { query })).results;
  const ids = async (query: string) => (await search(query)).map(({ id }) => id);
  return { ...mcp, search, ids, fetch: (id: string) => mcp.call("fetch", { id }) };
}

test("a query may be as long as its schema allows", async () => {
  const text = "quarterly reconciliation ";
  const { id } = await world.admin.chat(text);
  const mcp = await connect(world.admin);
  await expect.poll(() => mcp.ids(text.repeat(40))).toEqual([`chat:${id}`]);
  expect(await mcp.ids(Array.from({ length: 200 }, (_, n) => `w${n}`).join(" "))).toEqual([]);
});

describe.for(SDKS)("the %s client", (sdk) => {
  test("finds exactly search and fetch, both read-only", async () => {
    const mcp = await connect(world.admin, sdk);
    expect(mcp.tools).toMatchObject([
      { name: "search", annotations: { readOnlyHint: true } },
      { name: "fetch", annotations: { readOnlyHint: true } },
    ]);
    expect(mcp.tools[0].description).toContain("runs/status:error server:jira");
    await expect(mcp.call("start_chat", { text: "hi" })).rejects.toThrow("start_chat not found");
  });

  test("searches for a chat and fetches its transcript", async () => {
    const member = await world.admin.member(`ada-${sdk}`);
    const { id } = await member.chat("Why is billing slow?", { title: "Invoices" });
    await member.say(id, '/call notes__remember {"text":"the index"}');
    const mcp = await connect(member, sdk);
    const found = { id: `chat:${id}`, title: "Invoices", url: `${world.url}/chats/${id}` };
    await expect
      .poll(() => mcp.search("billing"))
      .toEqual([{ ...found, text: expect.stringContaining("Why is billing slow?") }]);

    const { text, ...fetched } = await mcp.fetch(found.id);
    expect(fetched).toEqual({
      ...found,
      metadata: expect.objectContaining({ status: "waiting", truncated: false }),
    });
    expect(text).toMatch(
      /## User.*\nWhy is billing slow\?\n\n## Assistant.*\nYou said: Why[^]*\] notes__remember {"text":"the index"}\n\n## Tool.*\n\[Result of /,
    );
  });
});

describe("search", () => {
  test("matches words in the title, the labels and the first message, and filters chats", async () => {
    const member = await world.admin.member("words");
    const rollout = await member.chat("The Café deploy failed", {
      title: "Rollout",
      labels: { team: "data platform" },
    });
    const lunch = await member.chat("Where is the café?", { title: "Lunch" });
    const mcp = await connect(member);
    const [a, b] = [`chat:${rollout.id}`, `chat:${lunch.id}`];
    await expect.poll(() => mcp.ids("chats/status:waiting")).toEqual([b, a]);

    for (const [query, expected] of Object.entries({
      "": [b, a],
      chats: [b, a],
      "chats/limit:1": [b],
      CAFÉ: [b, a],
      rollout: [a],
      platform: [a],
      "deploy café": [a],
      "deploy lunch": [],
      "' OR 1=1 --": [],
      'chats/label:"team:data platform"': [a],
      "chats/status:waiting lunch": [b],
      "chats/status:error": [],
      "chats/archived:true": [],
    }))
      expect([query, await mcp.ids(query)]).toEqual([query, expected]);
  });

  test("filters runs, and fetch reports what went wrong in one", async () => {
    const member = await world.admin.member("runs");
    world.model.next({ status: 401, error: "Bad key" });
    const without = await member.chat("no servers");
    await world.admin.addServer("jira", `http://127.0.0.1:${await freePort()}/mcp`);
    const fine = await member.chat("fine");
    world.model.next({ status: 401, error: "Bad key" });
    const failed = await member.chat("fails");
    const mcp = await connect(member);
    const [a, b, c] = [without, fine, failed].map(({ run_id }) => `run:${run_id}`);

    await expect.poll(() => mcp.ids("runs")).toEqual([c, b, a]);
    expect(await mcp.ids("runs/status:error")).toEqual([c, a]);
    expect(await mcp.ids("runs/status:error server:jira")).toEqual([c]);
    expect(await mcp.ids("runs/status:error model:openai/none")).toEqual([]);
    expect((await mcp.fetch(c)).text).toMatch(/^Explanation: .* It failed because /m);
    expect(await mcp.ids(`runs/chat:chat:${fine.id} since:2020-01-01T00:00:00Z`)).toEqual([b]);
    const report = await mcp.fetch(c);
    expect(report).toMatchObject({
      id: c,
      url: `${world.url}/runs/${failed.run_id}`,
      metadata: { status: "error", chat_id: failed.id },
    });
    expect(report.text).toContain(failed.error.message);
    expect(report.text).toMatch(
      /## MCP servers[^]*- jira: error[^]*## Timeline[^]*model .*: error/,
    );
  });

  test("shows servers to admins only, and no secret to anyone", async () => {
    const wiki = await startMcp();
    await world.admin.addServer("wiki", `${wiki.url}?key=planted-query`, {
      headers: { "x-key": "planted-header" },
    });
    await world.admin.addServer("jira", `http://127.0.0.1:${await freePort()}/mcp`);
    const mcp = await connect(world.admin);
    expect(await mcp.ids("servers")).toEqual(["server:jira", "server:wiki"]);
    expect(await mcp.ids("servers/status:error")).toEqual(["server:jira"]);
    expect(await mcp.ids("servers/WIK")).toEqual(["server:wiki"]);
    const fetched = await mcp.fetch("server:wiki");
    expect(fetched).toMatchObject({
      id: "server:wiki",
      url: `${world.url}/servers/wiki`,
      text: expect.stringContaining("## Tools\n- "),
    });
    expect(JSON.stringify(fetched)).not.toContain("planted");

    const member = await connect(await world.admin.member("ada"));
    expect(await member.ids("servers")).toEqual([]);
    await expect(member.fetch("server:wiki")).rejects.toThrow("needs an admin key");
  });

  test.for([
    ["runs/state:error", "state is not a filter. The filters of runs are status, server"],
    ["runs/status:broken", "status must be one of in_progress, completed"],
    ["runs/status: error", "status needs a value"],
    ["runs/status:error status:completed", "status may be given only once"],
    ["runs/billing", "billing is not a key:value filter"],
    ["servers/status:down", "status must be one of connected"],
  ])("says what is wrong with %s", async ([query, message]) => {
    await expect((await connect(world.admin)).search(query)).rejects.toThrow(message);
  });

  test.for([
    ["servers are down", { kind: "chats", filters: {}, words: ["servers", "are", "down"] }],
    ["error: no space", { kind: "chats", filters: {}, words: ["error:", "no", "space"] }],
    ["chatsworth", { kind: "chats", filters: {}, words: ["chatsworth"] }],
    [" Runs / Status:error ", { kind: "runs", filters: { status: "error" }, words: [] }],
    ["runs status:error", { kind: "runs", filters: { status: "error" }, words: [] }],
    ["servers/", { kind: "servers", filters: {}, words: [] }],
  ] as const)("reads %j as it was meant", ([query, expected]) => {
    expect(parseSearchQuery(query)).toEqual(expected);
  });
});

describe("fetch", () => {
  test("gives the end of a chat that is too long, and says so", async () => {
    const { id } = await world.admin.start();
    for (const word of ["one", "two", "three", "four", "five"]) {
      world.model.next({ text: "ok" });
      await world.admin.say(id, `${word} ${"é".repeat(30_000)}`);
    }
    const { text, metadata } = await (await connect(world.admin)).fetch(`chat:${id}`);
    expect(metadata.truncated).toBe(true);
    expect(text).toContain("[Earlier messages are left out.]");
    expect(text.match(/^\w+(?= é)/gm)).toEqual(["two", "three", "four", "five"]);
  });

  test.for([
    ["123", "id must be chat:ID, run:ID or server:SLUG"],
    ["constructor:x", "id must be"],
    ["chat:nope", "no such chat"],
    ["run:nope", "no such run"],
    ["server:nope", "no such server"],
  ])("refuses the id %s", async ([id, message]) => {
    await expect((await connect(world.admin)).fetch(id)).rejects.toThrow(message);
  });
});

test("one member can neither search nor fetch another's chat", async () => {
  const owner = await world.admin.member("owner");
  const { id, run_id } = await owner.chat("the zanzibar plan");
  for (const client of [owner, world.admin]) {
    const mcp = await connect(client);
    await expect.poll(() => mcp.ids("zanzibar")).toEqual([`chat:${id}`]);
    expect((await mcp.fetch(`chat:${id}`)).text).toContain("You said: the zanzibar plan");
  }

  const other = await connect(await world.admin.member("other"));
  for (const query of ["zanzibar", "chats", "chats/owner:owner", "runs"])
    expect(await other.ids(query)).toEqual([]);
  await expect(other.search(`runs/chat:${id}`)).rejects.toThrow(/^There is no such chat\.$/);
  await expect(other.fetch(`chat:${id}`)).rejects.toThrow(/^There is no such chat\.$/);
  await expect(other.fetch(`run:${run_id}`)).rejects.toThrow(/^There is no such run\.$/);
});
