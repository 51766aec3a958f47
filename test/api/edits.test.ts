import { expect, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on", INLINE_MCP_SERVERS: "on" });

async function addWorkspace(workspace: string) {
  await world.admin.post("/api/keys", { owner: "ada", role: "workspace", workspace });
  return `/api/workspaces/${workspace}`;
}

test("of two changes to one version of a server, a hook or a workspace, one is refused", async () => {
  const { admin } = world;
  await admin.register("twice", (await startMcp()).url);
  for (const [path, field] of [
    ["/api/servers/twice", "call_timeout_ms"],
    [(await addHook(world)).path, "max_backlog"],
    [await addWorkspace("twice"), "call_timeout_ms"],
  ] as const) {
    const headers = { "if-match": `"${(await admin.get(path)).updated_at}"` };
    const change = (value: number) => admin.request("PATCH", path, { [field]: value }, headers);
    const saved = (await Promise.all([change(1), change(2)])).filter(
      ({ status }) => status === 200,
    );
    expect(saved).toHaveLength(1);
    expect(await change(3)).toMatchObject({
      status: 412,
      body: { error: { code: "changed_meanwhile" } },
    });
    expect((await admin.get(path))[field]).toBe(saved[0]?.body[field]);
  }
});

test("a stored header can be kept, but never for another host", async () => {
  const [mcp, other] = await Promise.all([startMcp(), startMcp()]);
  await world.admin.register("kept", mcp.url, { headers: { "X-Key": "k", "X-Old": "o" } });
  const change = (body: object) => world.admin.request("PATCH", "/api/servers/kept", body);
  await change({ headers: { "x-key": true, "x-new": "n" } });
  await world.admin.post("/api/servers/kept/refresh");
  const { headers } = mcp.seen("tools/list").at(-1)!;
  expect([headers["x-key"], headers["x-new"], headers["x-old"]]).toEqual(["k", "n", undefined]);

  const moved = await change({ url: other.url, headers: { "x-key": true } });
  expect(moved.body.error.message).toContain("headers.x-key has no stored value for this host");
});

test("a hook's inline server keeps its hidden parts when it is renamed and another is added", async () => {
  const mcp = await startMcp();
  const first = { slug: "one", url: `${mcp.url}?key=hidden`, headers: { "x-key": "kept" } };
  const hook = await addHook(world, { inline_servers: [first] });
  const inline_servers = [
    { ...hook.created.inline_servers[0], slug: "uno" },
    { slug: "two", url: (await startMcp()).url },
  ];
  const path = `${hook.path}?keep_hidden=true`;
  await world.admin.ok("PATCH", path, { inline_servers: inline_servers.slice(0, 1) });
  await world.admin.ok("PATCH", path, { inline_servers });
  await hook.send({ text: "hello" });
  await expect
    .poll(() => mcp.seen("tools/list").at(-1))
    .toMatchObject({ url: "/mcp?key=hidden", headers: first.headers });
});

test("keys are listed newest first, with their labels, across pages", async () => {
  const labels = ["a", "b", "c", "d"];
  for (const label of labels) await world.admin.post("/api/keys", { owner: "bo", label });
  const first = await world.admin.get("/api/keys?limit=2");
  const second = await world.admin.get(`/api/keys?limit=2&cursor=${first.next_cursor}`);
  expect([...first.keys, ...second.keys].map(({ label }) => label)).toEqual(labels.toReversed());
});
