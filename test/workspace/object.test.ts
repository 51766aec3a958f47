import { once } from "node:events";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { DISMISSED } from "../../schema/agent.ts";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

// The deployment's side, against a scripted agent.

const world = useDunlin({
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
  ACCESS_ADMINS: "x@example.org, *@Ops.example.com",
});

let ada: Client;
let bob: Client;
beforeAll(async () => {
  [ada, bob] = await Promise.all([world.admin.member("ada"), world.admin.member("bob")]);
});

let serial = 0;
let name: string;
let path: string;
beforeEach(() => {
  name = `desk-${++serial}`;
  path = `/api/workspaces/${name}`;
});

function listing(slug: string, tools = ["read", "write"], description = "") {
  const health = {
    outcome: "connected",
    checked_at: new Date().toISOString(),
    duration_ms: 7,
    tool_count: tools.length,
  };
  const define = (tool: string) => ({
    name: tool,
    description,
    input_schema: { type: "object", properties: {} },
    read_only: tool === "read",
    idempotent: false,
  });
  return { name: slug, identity: `${slug}-1`, health, tools: tools.map(define) };
}

function dial(token: string, query = `agent=a${++serial}`) {
  const socket = new WebSocket(`${world.url}${path}/socket?${query}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  onTestFinished(() => socket.terminate());
  return socket.on("error", () => {});
}

async function refusalOf(token: string, query?: string) {
  const [, response] = await once(dial(token, query), "unexpected-response");
  return response.statusCode;
}

/** Connects, reports the server `db`, and answers every call until it is told otherwise. */
async function connectAgent({ token = ada.token, query = undefined as string | undefined } = {}) {
  const socket = dial(token, query);
  const send = (message: object) => socket.send(JSON.stringify(message));
  const agent = {
    socket,
    requests: [] as any[],
    mode: "answer" as "answer" | "hold" | "dead",
    closed: new Promise((resolve) =>
      socket.on("close", (code, reason) => resolve([code, String(reason)])),
    ),
    /** Resolves once the deployment has the report. */
    async report(fields = {}) {
      const resources = [{ kind: "plugin", source: `report-${++serial}`, status: "ok" }];
      send({
        type: "report",
        report: { resources, starting: [], servers: [listing("db")], skills: [], ...fields },
      });
      await expect.poll(() => world.admin.get(path)).toMatchObject({ online: true, resources });
    },
  };
  socket.on("message", (data: Buffer) => {
    const { type, id, request } =
      data.toString() === "pong" ? ({} as any) : JSON.parse(data.toString());
    if (type !== "request") return;
    agent.requests.push(request);
    if (agent.mode !== "dead") send({ type: "received", id });
    if (agent.mode === "answer")
      send({
        type: "answer",
        id,
        answer: { result: { text: `did ${request.tool}`, is_error: false } },
      });
  });
  await once(socket, "open");
  const heartbeat = setInterval(() => agent.mode !== "dead" && socket.send("ping"), 500);
  onTestFinished(() => clearInterval(heartbeat));
  await agent.report();
  return agent;
}

const chat = (client: Client, text: string, options = {}) =>
  client.chat(text, { workspace: name, ...options });
const statusOf = async (client: Client, method: string, body?: object) =>
  (await client.request(method, path, body)).status;
const workspaceKey = (owner: string, fields = {}) =>
  world.admin.request("POST", "/api/keys", {
    owner,
    role: "workspace",
    workspace: name,
    ...fields,
  });

async function evict() {
  const [{ id }] = await world.sql("select id from workspaces where name = ?", name);
  await world.miniflare.unsafeEvictDurableObject("dunlin", "Workspace", {
    name: id,
    webSockets: "hibernate",
  });
}

describe("access", () => {
  test("is for the owner, admins and listed actors; to others the workspace does not exist", async () => {
    await connectAgent();
    const root = await world.admin.member("root", "admin");
    for (const client of [ada, world.admin, root])
      expect((await chat(client, "/call db__read")).reply).toBe("Results: did read");

    const listed = async () =>
      (await bob.get("/api/workspaces")).workspaces.map((workspace) => workspace.name);
    const refused = await bob.request("POST", "/api/chats", { text: "hi", workspace: name });
    expect(refused).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("workspace") } },
    });
    expect([
      await statusOf(bob, "GET"),
      await statusOf(bob, "PATCH", {}),
      await statusOf(bob, "DELETE"),
    ]).toEqual([404, 404, 404]);
    expect(await listed()).not.toContain(name);

    await ada.ok("PATCH", path, { actors: ["key:b*"] });
    expect((await chat(bob, "/call db__read")).reply).toBe("Results: did read");
    expect([
      await statusOf(bob, "GET"),
      await statusOf(bob, "PATCH", {}),
      await statusOf(bob, "DELETE"),
    ]).toEqual([200, 403, 403]);
    expect(await listed()).toContain(name);
  });

  test("is checked again at each call, for skills too, and at each turn", async () => {
    const agent = await connectAgent();
    await agent.report({ skills: [{ name: "deploy", description: "Ships" }] });
    await ada.ok("PATCH", path, { actors: ["key:bob"] });
    world.model.next(async () => {
      await ada.ok("PATCH", path, { actors: [] });
      return { calls: [{ name: "db__read" }, { name: "read_skill", input: { name: "deploy" } }] };
    });
    const { id, reply } = await chat(bob, "go");
    expect(reply.match(/no longer available to this user/g)).toHaveLength(2);
    expect(agent.requests).toEqual([]);

    const { run_id } = await bob.say(id, "again");
    expect(world.model.offered()).not.toContain("db__read");
    expect(world.model.last().system).not.toContain("Ships");
    expect(await bob.connect(run_id, name)).toMatchObject({ outcome: "error" });
  });

  test("outlasts being listed only for an admin of Cloudflare Access", async () => {
    await connectAgent();
    for (const [owner, keepsIt] of [
      ["eve@ops.example.com", true],
      ["eve@example.com", false],
    ] as const) {
      // A turn knows only its actor, which is the same for a key and a sign-in of one address.
      const person = await world.admin.member(owner);
      await ada.ok("PATCH", path, { actors: ["*"] });
      const { id } = await chat(person, "hello");
      await ada.ok("PATCH", path, { actors: [] });
      await person.say(id, "again");
      expect(world.model.offered().includes("db__read")).toBe(keepsIt);
    }
  });

  test("removing a workspace that is gone already spares the keys of the name's next owner", async () => {
    await workspaceKey("ada");
    await ada.get(path);
    // As another isolate would do it, of which this one hears only later.
    await world.sql("update workspaces set id = ?, owner = 'bob' where name = ?", name, name);
    await world.sql("update keys set owner = 'bob' where workspace = ?", name);
    await ada.request("DELETE", path);
    expect(await world.sql("select owner from keys where workspace = ?", name)).toEqual([
      { owner: "bob" },
    ]);
  });

  test("a name is its first owner's: nobody else can serve it or get a key for it", async () => {
    const { token } = (await workspaceKey("ada")).body;
    await ada.ok("PATCH", path, { actors: ["*"] });
    expect([
      await refusalOf(bob.token),
      await refusalOf(world.admin.token),
      await refusalOf("wrong"),
    ]).toEqual([409, 409, 401]);
    expect((await workspaceKey("bob")).status).toBe(409);
    expect(await statusOf(new Client(world.url, token), "GET")).toBe(403);
    expect((await ada.request("GET", `${path}/socket?agent=a`)).status).toBe(426);
  });

  test("settings change one by one, and a bad one is refused by name", async () => {
    await workspaceKey("ada");
    expect(await ada.get(path)).toMatchObject({
      name,
      owner: "ada",
      online: false,
      last_seen_at: null,
      actors: [],
      approval: "never",
      resources: [],
    });
    await Promise.all(
      [{ actors: ["slack:T1:*"] }, { approval: "writes", approvers: ["key:bob"] }].map((body) =>
        ada.ok("PATCH", path, body),
      ),
    );
    expect(await ada.ok("PATCH", path, { approvers: null })).toMatchObject({
      actors: ["slack:T1:*"],
      approval: "writes",
      approvers: null,
    });
    for (const body of [{ approval: "maybe" }, { actors: null }, { owner: "bob" }])
      expect((await ada.request("PATCH", path, body)).body.error.message).toContain(
        Object.keys(body)[0],
      );
  });

  test("the list comes in pages", async () => {
    const cy = await world.admin.member("cy");
    for (const workspace of ["cy-3", "cy-1", "cy-2"]) await workspaceKey("cy", { workspace });
    const first = await cy.get("/api/workspaces?limit=2");
    const second = await cy.get(`/api/workspaces?limit=1&cursor=${first.next_cursor}`);
    expect([...first.workspaces, ...second.workspaces].map((workspace) => workspace.name)).toEqual([
      "cy-1",
      "cy-2",
      "cy-3",
    ]);
  });

  test("removing a workspace dismisses its agent, revokes its keys and frees its name", async () => {
    const { token } = (await workspaceKey("ada")).body;
    const agent = await connectAgent({ token });
    const { id } = await chat(ada, "hello");
    expect(await statusOf(ada, "DELETE")).toBe(204);
    expect(await agent.closed).toEqual([DISMISSED, "The workspace has been removed."]);
    expect([await refusalOf(token), await refusalOf(ada.token, "agent=a&returning=true")]).toEqual([
      401, 404,
    ]);

    await workspaceKey("bob");
    expect(await bob.get(path)).toMatchObject({ owner: "bob", resources: [] });
    await connectAgent({ token: bob.token });
    await ada.say(id, "again");
    expect(world.model.offered()).not.toContain("db__read");
  });

  test("an agent whose key has expired is dismissed", async () => {
    const expires_at = new Date(Date.now() + 5000).toISOString();
    const agent = await connectAgent({
      token: (await workspaceKey("ada", { expires_at })).body.token,
    });
    await expect.poll(async () => (await ada.get(path)).online).toBe(false);
    expect(await agent.closed).toEqual([DISMISSED, "The key has expired."]);
  });

  test("a key that was revoked without a word to the object loses its socket and gets no new one", async () => {
    const { id, token } = (await workspaceKey("ada")).body;
    const agent = await connectAgent({ token });
    await world.sql("delete from keys where id = ?", id);
    expect(await refusalOf(token)).toBe(401);
    await chat(ada, "hello");
    expect(await agent.closed).toEqual([DISMISSED, "The key has been revoked."]);
  });
});

describe("approval", () => {
  const approve = (client: Client, { id, pending_actions }: any, decision: string) =>
    client.request("POST", `/api/chats/${id}/approvals`, {
      call_id: pending_actions[0].call_id,
      decision,
    });

  test("writes asks before all but read-only tools, and only the approvers decide", async () => {
    const agent = await connectAgent();
    await ada.ok("PATCH", path, {
      actors: ["key:bob"],
      approval: "writes",
      approvers: ["key:ada"],
    });
    expect((await chat(bob, "/call db__read")).reply).toBe("Results: did read");
    const waiting = await chat(bob, "/call db__write");
    expect(waiting.status).toBe("requires_action");
    expect((await approve(bob, waiting, "once")).status).toBe(403);
    expect(agent.requests).toHaveLength(1);
    await approve(ada, waiting, "once");
    await expect.poll(() => bob.results(waiting.id)).toMatchObject([{ text: "did write" }]);
  });

  test("always holds until the name comes to mean another program", async () => {
    const agent = await connectAgent();
    await ada.ok("PATCH", path, { approval: "always" });
    const waiting = await chat(ada, "/call db__read");
    await approve(ada, waiting, "always");
    await ada.until(waiting.id);
    expect((await ada.say(waiting.id, "/call db__read")).reply).toBe("Results: did read");
    await agent.report({ servers: [{ ...listing("db"), identity: "db-2" }] });
    expect((await ada.say(waiting.id, "/call db__read")).status).toBe("requires_action");
  });
});

describe("a turn", () => {
  test("has workspace tools after an admin server's, and before an inline server's", async () => {
    const [admin, inline] = await Promise.all([
      startMcp({ tools: ["read"] }),
      startMcp({ tools: ["write", "extra"] }),
    ]);
    await world.admin.addServer("db", admin.url);
    await connectAgent();
    const { reply, run_id } = await chat(ada, "/call db__read {}\n/call db__write {}", {
      inline_servers: [{ slug: "db", url: inline.url }],
    });
    expect(reply).toContain("read got {}");
    expect(reply).toContain("did write");
    expect(world.model.offered("db__")).toEqual(["db__read", "db__write", "db__extra"]);
    expect((await ada.run(run_id)).summary.withheld_tools).toMatchObject([
      { name: "db__read", source: "workspace", reason: "name_taken" },
      { name: "db__write", source: "inline", reason: "name_taken" },
    ]);
  });

  test("does not wait for an offline workspace, which shows in mcp_connect and to the model", async () => {
    const agent = await connectAgent();
    agent.socket.close();
    await agent.closed;
    expect(await ada.get(path)).toMatchObject({
      online: false,
      last_seen_at: expect.any(String),
      resources: [{ kind: "plugin" }],
    });
    const { run_id, reply } = await chat(ada, "hello");
    expect(reply).toBe("You said: hello");
    expect(await ada.connect(run_id, name)).toMatchObject({
      source: "workspace",
      outcome: "error",
      waited_ms: 0,
      error: expect.stringContaining("offline"),
    });
    expect(world.model.last().system).toContain(`tools are missing: ${name}`);
    expect(world.model.offered()).not.toContain("db__read");
  });

  test("does not wait for a server that is still starting, and records it", async () => {
    await (await connectAgent()).report({ starting: ["kit/slow"] });
    const { run_id } = await chat(ada, "hello");
    expect(world.model.offered()).toContain("db__read");
    expect(await ada.connect(run_id, "kit/slow")).toMatchObject({
      waited_ms: 0,
      error: "It is still starting",
    });
  });

  test("is told that a call was not made where the agent left before it", async () => {
    const agent = await connectAgent();
    world.model.next(async () => {
      agent.socket.close();
      await agent.closed;
      return { calls: [{ name: "db__write" }] };
    });
    expect((await chat(ada, "go")).reply).toContain("not made: the workspace is offline");
  });
});

describe("while D1 is down", () => {
  const failedQueries = () => world.logs("D1 query failed").length;

  test("a workspace serves on its last known terms", async () => {
    await connectAgent();
    const { id } = await chat(ada, "hello");
    // A change makes the isolate's copy stale.
    await ada.ok("PATCH", path, {});
    await world.breakTable("workspaces");
    const before = failedQueries();
    expect((await ada.say(id, "/call db__read")).reply).toBe("Results: did read");
    expect(await statusOf(bob, "GET")).toBe(404);
    await expect.poll(failedQueries).toBeGreaterThan(before);
  });

  test("an agent keeps its socket, and a new one is told to try again", async () => {
    await connectAgent();
    await world.breakTable("keys");
    const before = failedQueries();
    const { id } = await chat(world.admin, "hello");
    await expect.poll(failedQueries).toBeGreaterThan(before);
    expect((await world.admin.say(id, "/call db__read")).reply).toBe("Results: did read");
    expect(await refusalOf(ada.token)).toBe(503);
  });

  test("with no terms known, a turn goes on without the workspace", async () => {
    await connectAgent();
    const { id } = await chat(world.admin, "hello");
    await world.restart();
    await world.breakTable("workspaces");
    const { reply, run_id } = await world.admin.say(id, "again");
    expect(reply).toBe("You said: again");
    expect((await world.admin.connect(run_id, name)).error).toContain("database could not answer");
  });
});

describe("the socket", () => {
  test("and a report larger than a row outlast hibernation", async () => {
    const agent = await connectAgent();
    const wordy = ["x", "y", "z"].map((slug) => listing(slug, ["one"], "é".repeat(450_000)));
    await agent.report({ servers: [listing("db"), ...wordy] });
    await evict();
    expect((await chat(ada, "/call db__write")).reply).toBe("Results: did write");
  });

  test("goes to a newly started agent, but not to one that was away meanwhile", async () => {
    const first = await connectAgent({ query: "agent=first" });
    first.mode = "hold";
    const { id } = await ada.start("/call db__write", { workspace: name });
    await expect.poll(() => first.requests).toHaveLength(1);

    const second = await connectAgent();
    expect(await first.closed).toEqual([DISMISSED, "Another agent has taken over this workspace."]);
    await expect
      .poll(() => ada.results(id))
      .toMatchObject([{ text: expect.stringContaining("outcome is unknown") }]);
    expect(second.requests).toEqual([]);
    expect(await refusalOf(ada.token, "agent=first&returning=true")).toBe(409);
    expect((await ada.get(path)).online).toBe(true);
  });

  test.each([
    ["not JSON", "{"],
    ["report.resources is not valid", '{"type":"report","report":{}}'],
    ["nests too deep", `${"[".repeat(200)}${"]".repeat(200)}`],
    ["larger than 16 MiB", `"${"x".repeat(17 * 2 ** 20)}"`],
  ])("is closed on a message with the fault: %s", async (problem, frame) => {
    const agent = await connectAgent();
    agent.socket.send(frame);
    expect(await agent.closed).toEqual([DISMISSED, expect.stringContaining(problem)]);
  });

  describe("that is dead without closing", () => {
    beforeAll(() => world.restart({ MCP_CONNECT_TIMEOUT_MS: "2000" }));

    test("fails the first call with an unknown outcome, and is offline from then on", async () => {
      const agent = await connectAgent();
      world.model.next(() => {
        agent.mode = "dead";
        return { calls: [{ name: "db__write" }] };
      });
      expect((await chat(ada, "go")).reply).toContain(
        "went offline during this call. The outcome is unknown",
      );
      expect((await ada.get(path)).online).toBe(false);
    });

    test("is offline once its heartbeat stops, and not before, also across hibernation", async () => {
      const agent = await connectAgent();
      const since = Date.now();
      await expect
        .poll(async () => Date.parse((await ada.get(path)).last_seen_at) - since, { interval: 500 })
        .toBeGreaterThan(6000);
      await evict();
      expect((await ada.get(path)).online).toBe(true);
      agent.mode = "dead";
      await expect.poll(async () => (await ada.get(path)).online, { interval: 500 }).toBe(false);
    });
  });
});
