import { pipeline } from "node:stream";
import { afterEach, describe, expect, test } from "vitest";
import { Keyring } from "../../durable-objects/upstream/oauth/keyring.ts";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate, sendJson } from "../support/http.ts";
import { hangOn, type McpOptions, tool } from "../support/mcp.ts";
import { followLink, startOAuthMcp } from "../support/oauth-server.ts";
import { startEverything } from "../support/real-servers.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

const world = useDunlin({
  ALLOW_PRIVATE_URLS: "on",
  TOOL_SEARCH: "off",
  MCP_CRM_SECRET: "planted-client-secret",
});
const WHOAMI = "/call crm__whoami";

async function addCrm(auth: object, options: McpOptions = {}) {
  const mcp = await startOAuthMcp(options);
  await world.admin.register("crm", mcp.url, { auth: { type: "oauth", ...auth } });
  return mcp;
}

async function connect(client: Client, account: string) {
  return followLink((await client.post("/api/connections/crm/link")).url, account);
}

async function connectedCrm(options?: McpOptions) {
  const mcp = await addCrm({ scope: "shared" }, options);
  await connect(world.admin, "team");
  return mcp;
}

const ask = async (client = world.admin) => (await client.chat(WHOAMI)).reply;
const isConnected = async (client = world.admin) =>
  (await client.get("/api/connections")).connections[0].connected;

afterEach(async () => {
  const stored = ["servers", "connections", "runs"].map((table) =>
    world.sql(`SELECT * FROM ${table}`),
  );
  const seen = [world.logText(), world.model.requests, await Promise.all(stored)];
  expect(JSON.stringify(seen)).not.toMatch(/planted-(access|refresh|client)/);
});

describe("a shared server", () => {
  test("needs auth until an admin connects it, and then serves everyone, across a restart", async () => {
    const mcp = await addCrm({ scope: "shared" });
    const member = await world.admin.member("sam");
    const before = await member.chat("hello");
    expect(before.outcome).toBe("completed");
    expect(await member.connect(before.run_id, "crm")).toMatchObject({ outcome: "needs_auth" });
    expect(mcp.requests).toEqual([]);
    expect((await member.request("POST", "/api/connections/crm/link")).status).toBe(404);

    await connect(world.admin, "team");
    expect(mcp.provider.seen("/authorize")[0].params).toMatchObject({
      scope: "read",
      resource: mcp.url,
    });
    await world.restart();
    expect(await ask(member)).toBe("Results: team");
    expect((await member.request("DELETE", "/api/connections/crm")).status).toBe(404);
  });

  test("goes on in an old chat after another account is connected", async () => {
    const owners = new Map<unknown, unknown>();
    const mcp = await addCrm(
      { scope: "shared" },
      {
        intercept(request, response) {
          const session = request.headers["mcp-session-id"];
          const account = mcp.accessOf(request)?.account;
          if (session && !owners.has(session)) owners.set(session, account);
          return session && owners.get(session) !== account && response.writeHead(403).end();
        },
      },
    );
    await connect(world.admin, "team");
    const { id } = await world.admin.chat(WHOAMI);
    await connect(world.admin, "other");
    expect((await world.admin.say(id, WHOAMI)).reply).toBe("Results: other");
  });

  test("takes a client and scopes that were given, and never shows the secret", async () => {
    const auth = { scope: "shared", client_id: "ours", scopes: ["a", "b"] };
    const { provider } = await addCrm({ ...auth, client_secret: "${CRM_SECRET}" });
    const changed = await world.admin.ok("PATCH", "/api/servers/crm", {
      auth: { type: "oauth", ...auth },
    });
    expect(changed.auth).toEqual({ type: "oauth", ...auth });
    await connect(world.admin, "team");
    expect(provider.seen("/register")).toEqual([]);
    expect(provider.seen("/authorize")[0].params).toMatchObject({
      client_id: "ours",
      scope: "a b",
    });
    expect(provider.seen("/token")[0].headers.authorization).toBe(
      `Basic ${btoa("ours:planted-client-secret")}`,
    );
  });

  test("stays connected through being disabled, and not through a change of address", async () => {
    const mcp = await connectedCrm();
    await world.admin.ok("PATCH", "/api/servers/crm", { enabled: false });
    await world.admin.post("/api/servers/crm/refresh");
    await world.admin.ok("PATCH", "/api/servers/crm", {
      enabled: true,
      headers: { "x-team": "7" },
    });
    expect(await ask()).toBe("Results: team");

    const other = await startOAuthMcp();
    await world.admin.ok("PATCH", "/api/servers/crm", { url: other.url });
    await expect.poll(() => world.admin.health("crm")).toMatchObject({ outcome: "needs_auth" });
    expect(other.requests).toEqual([]);
    await expect.poll(() => mcp.provider.refreshTokens.size).toBe(0);
  });
});

test("tokens are stored only under ENCRYPTION_KEY", async () => {
  const stored = new Map<string, unknown>();
  const kv: any = { get: stored.get.bind(stored), put: stored.set.bind(stored) };
  const keyring = (changes = {}) => new Keyring({ ...TEST_SETTINGS, ...changes } as any, kv);
  await keyring().keep({ tokens: { access_token: "planted-access" } } as any);
  expect(JSON.stringify([...stored])).not.toContain("planted");
  expect(await keyring().token({} as any)).toEqual({ token: "planted-access" });
  expect(await keyring({ ENCRYPTION_KEY: "x".repeat(64) }).token({} as any)).toHaveProperty(
    "needs_auth",
  );
});

describe("refreshing", () => {
  test("20 chats that meet one expired token cause one refresh", async () => {
    const mcp = await connectedCrm();
    const held = gate();
    mcp.provider.intercept = () => held.opened;
    mcp.provider.accessTokens.clear();
    const before = mcp.seen("initialize").length;
    const replies = Promise.all(Array.from({ length: 20 }, () => ask()));
    await expect.poll(() => mcp.seen("initialize").length - before).toBeGreaterThanOrEqual(20);
    held.open();
    expect(await replies).toEqual(Array(20).fill("Results: team"));
    expect(mcp.provider.refreshes()).toBe(1);

    // The refresh token works once, so this shows that the new one was kept.
    mcp.provider.accessTokens.clear();
    expect(await ask()).toBe("Results: team");
    expect(mcp.provider.refreshes()).toBe(2);
  });

  test("works with the reference server over legacy SSE", async () => {
    const real = await startEverything("sse");
    const mcp = await startOAuthMcp({
      async intercept({ method, id, params, url }, response) {
        const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
        const post = { method: "POST", body, headers: { "content-type": "application/json" } };
        const answer = await (method === "GET"
          ? fetch(real.url)
          : fetch(new URL(url, real.url), post));
        response.writeHead(answer.status, {
          "content-type": answer.headers.get("content-type") ?? "",
        });
        pipeline(answer.body as any, response, () => {});
        return true;
      },
    });
    await world.admin.register("crm", mcp.url, {
      transport: "sse",
      auth: { type: "oauth", scope: "user" },
    });
    await connect(world.admin, "boss");
    mcp.provider.accessTokens.clear();
    expect((await world.admin.chat('/call crm__echo {"message":"hi"}')).reply).toBe(
      "Results: Echo: hi",
    );
    expect(mcp.provider.refreshes()).toBe(1);
  });

  test("a token that is known to have expired is refreshed before it is sent", async () => {
    const mcp = await addCrm({ scope: "shared" });
    mcp.provider.tokenFields = { expires_in: 1 };
    await connect(world.admin, "team");
    mcp.provider.tokenFields = {};
    await expect.poll(async () => (await ask()) && mcp.provider.refreshes()).toBe(1);
  });

  test("a provider's outage costs no connection, and its error no secret", async () => {
    const { provider } = await connectedCrm();
    provider.accessTokens.clear();
    provider.intercept = (_path, { refresh_token }, response) => {
      sendJson(response, 503, {
        error: "server_error",
        error_description: `lost ${refresh_token}`,
      });
      return true;
    };
    expect(await ask()).toMatch(/was not made.*could not be refreshed: lost \[redacted\]/);
    provider.intercept = undefined;
    await expect
      .poll(async () => (await world.admin.post("/api/servers/crm/refresh")).health.outcome)
      .toBe("connected");
    expect(await ask()).toBe("Results: team");
  });

  test("a grant that the provider has ended needs auth again, and the turn goes on", async () => {
    const { provider } = await connectedCrm();
    provider.accessTokens.clear();
    provider.refreshTokens.clear();
    const { reply, run_id } = await world.admin.chat(WHOAMI);
    expect(reply).toMatch(/was not made: The connection has ended/);
    expect((await world.admin.run(run_id)).summary.mcp_connect).toContainEqual(
      expect.objectContaining({ slug: "crm", outcome: "needs_auth" }),
    );
    await expect.poll(() => isConnected()).toBe(false);
    expect(provider.refreshes()).toBe(1);
  });

  test("a refresh that ends after a disconnect does not bring the tokens back", async () => {
    const { provider } = await connectedCrm();
    const held = gate();
    provider.intercept = (path, _params, response) =>
      path === "/revoke" ? response.writeHead(200).end() : held.opened;
    provider.accessTokens.clear();
    const reply = ask();
    await expect.poll(provider.refreshes).toBe(1);
    await world.admin.ok("DELETE", "/api/connections/crm");
    held.open();
    expect(await reply).toMatch(/No account is connected/);
    await expect.poll(() => provider.seen("/revoke")).toHaveLength(2);
  });

  test("a token that a server echoes is taken out, a fresh one too", async () => {
    const mcp = await connectedCrm({
      onCall: (_name, _input, { headers }) => `got ${headers.authorization}`,
    });
    mcp.provider.accessTokens.clear();
    expect(await ask()).toBe("Results: got Bearer [redacted]");
    const tried = await world.admin.post("/api/servers/crm/call", { tool: "whoami" });
    expect(tried.text).toBe("got Bearer [redacted]");
  });

  test("a missing scope is asked for at the next connect, with the old ones", async () => {
    const mcp = await connectedCrm({
      intercept: (request, response) =>
        request.method === "tools/call" &&
        !mcp.accessOf(request)?.scope.includes("write") &&
        response
          .writeHead(403, {
            "www-authenticate": 'Bearer error="insufficient_scope", scope="write"',
          })
          .end(),
    });
    expect(await ask()).toMatch(/wants more permission \(write\)/);
    await connect(world.admin, "team");
    expect(mcp.provider.seen("/authorize")[1].params.scope).toBe("read write");
    expect(await ask()).toBe("Results: team");
  });
});

describe("a personal server", () => {
  test("gives each person their own account and tools, and nobody another's", async () => {
    const mcp = await addCrm(
      { scope: "user" },
      {
        intercept(request, response) {
          if (request.method !== "tools/list") return false;
          const tools = [tool("whoami"), tool(`only_${mcp.accessOf(request)?.account}`)];
          sendJson(response, 200, { jsonrpc: "2.0", id: request.id, result: { tools } });
          return true;
        },
      },
    );
    const [ann, bob, cy] = await Promise.all(
      ["ann", "bob", "cy"].map((name) => world.admin.member(name)),
    );
    await connect(ann, "a");
    await connect(bob, "b");
    expect(await ask(ann)).toBe("Results: a");
    expect(world.model.offered("crm")).toEqual(["crm__only_a", "crm__whoami"]);
    expect(await ask(bob)).toBe("Results: b");
    expect(world.model.offered("crm")).toEqual(["crm__only_b", "crm__whoami"]);

    const { run_id } = await cy.chat("hello");
    expect(world.model.offered("crm")).toEqual([]);
    expect(await cy.connect(run_id, "crm")).toMatchObject({ outcome: "needs_auth", waited_ms: 0 });
    expect(await world.admin.get("/api/servers/crm")).toMatchObject({ tools: [], calls: null });
    expect((await world.admin.get("/api/connections/crm/actors")).actors).toEqual([
      "key:ann",
      "key:bob",
    ]);
  });

  test("is not shown to an admin who looks at a member's chat", async () => {
    await addCrm({ scope: "user" });
    const ann = await world.admin.member("ann");
    await connect(ann, "a");
    const { id } = await ann.chat("hello");
    expect(JSON.stringify(await ann.get(`/api/chats/${id}/tools`))).toContain("crm__whoami");
    expect(JSON.stringify(await world.admin.get(`/api/chats/${id}/tools`))).not.toContain("crm");
  });

  test("is left out of another person's chat, unless groups are allowed", async () => {
    await addCrm({ scope: "user" });
    const ann = await world.admin.member("ann");
    await connect(ann, "a");
    await connect(world.admin, "boss");
    const { id } = await ann.chat(WHOAMI);
    await world.admin.say(id, "hello");
    expect(world.model.offered("crm")).toEqual([]);

    const auth = { type: "oauth", scope: "user", allow_in_groups: true };
    await world.admin.ok("PATCH", "/api/servers/crm", { auth });
    expect((await world.admin.say(id, WHOAMI)).reply).toBe("Results: boss");
    expect((await ann.say(id, WHOAMI)).reply).toBe("Results: a");
  });

  test("costs a turn no time when it hangs", async () => {
    let hangs = false;
    const mcp = await addCrm(
      { scope: "user" },
      { intercept: (request) => hangs && hangOn()(request) },
    );
    await connect(world.admin, "boss");
    hangs = true;
    await world.sql(
      "update connections set health = json_set(health, '$.checked_at', '2020-01-01T00:00:00.000Z')",
    );
    await world.restart();
    const before = mcp.requests.length;
    const { run_id } = await world.admin.chat("hello");
    await expect.poll(() => mcp.requests.length).toBeGreaterThan(before);
    expect(await world.admin.connect(run_id, "crm")).toMatchObject({ cached: true, waited_ms: 0 });
  });

  test("is disconnected by its holder, by an admin, or by its removal, and revoked each time", async () => {
    const { provider } = await addCrm({ scope: "user" });
    const people = await Promise.all(["ann", "bob", "cy"].map((name) => world.admin.member(name)));
    for (const person of people) await connect(person, "x");
    const [ann, bob] = people;
    expect((await ann.request("DELETE", "/api/connections/crm?actor=key:bob")).status).toBe(403);
    await ann.ok("DELETE", "/api/connections/crm");
    expect(await Promise.all(people.map(isConnected))).toEqual([false, true, true]);
    await world.admin.ok("DELETE", "/api/connections/crm?actor=key:bob");
    await bob.chat("hello");
    expect(world.model.offered("crm")).toEqual([]);
    expect(provider.refreshTokens.size).toBe(1);

    await world.admin.ok("DELETE", "/api/servers/crm");
    await expect.poll(() => provider.refreshTokens.size).toBe(0);
    await expect.poll(() => world.sql("SELECT * FROM connections")).toEqual([]);
  });
});

describe("a slip of the server's or the provider's", () => {
  const refuseCalls =
    (status: number) =>
    ({ method }, response) =>
      method === "tools/call" && response.writeHead(status).end();

  test("a call that ran is never reported as not made", async () => {
    const mcp = await connectedCrm({
      intercept({ method }, response) {
        if (method !== "tools/call") return false;
        mcp.provider.accessTokens.clear();
        mcp.provider.refreshTokens.clear();
        return response
          .writeHead(200, { "content-type": "text/event-stream" })
          .end("id: 1\nretry: 10\ndata:\n\n");
      },
    });
    expect(await ask()).toContain("outcome is unknown");
  });

  test("a 403 on a new session sends no call twice", async () => {
    const mcp = await connectedCrm({ intercept: refuseCalls(403) });
    expect(await ask()).toContain("HTTP 403");
    expect(mcp.seen("tools/call")).toHaveLength(1);
  });

  test("one 401 does not erase a token that cannot be refreshed", async () => {
    let slips = 1;
    const mcp = await addCrm(
      { scope: "shared" },
      {
        intercept: ({ method }, response) =>
          method === "tools/call" && slips-- > 0 && response.writeHead(401).end(),
      },
    );
    mcp.provider.tokenFields = { refresh_token: undefined };
    await connect(world.admin, "team");
    expect(await ask()).toContain("was not made");
    await expect.poll(() => ask()).toBe("Results: team");
  });

  test("a server that rejects every token causes one refresh", async () => {
    const { provider } = await connectedCrm({ intercept: refuseCalls(401) });
    for (let n = 0; n < 3; n++) expect(await ask()).toContain("rejects even a new token");
    expect(provider.refreshes()).toBe(1);
  });

  test.each([null, ["read"]].map((scope) => ({ scope })))(
    "a refresh that answers with %j keeps the grant",
    async (fields) => {
      const { provider } = await connectedCrm();
      provider.tokenFields = fields;
      provider.accessTokens.clear();
      expect(await ask()).toBe("Results: team");
    },
  );

  test("an outage of the provider asks nobody to connect again", async () => {
    const { provider } = await connectedCrm();
    provider.intercept = (path, _, response) => {
      if (path === "/token") sendJson(response, 503, { error: "service_unavailable" });
      return path === "/token";
    };
    provider.accessTokens.clear();
    expect((await world.admin.post("/api/servers/crm/refresh")).health.outcome).toBe("error");
  });

  test("a disconnect during the code exchange stands", async () => {
    const { provider } = await addCrm({ scope: "shared" });
    const held = gate();
    provider.intercept = (path) => path === "/token" && held.opened;
    const connecting = connect(world.admin, "team").catch(String);
    await expect.poll(() => provider.seen("/token")).toHaveLength(1);
    await world.admin.ok("DELETE", "/api/connections/crm");
    held.open();
    expect(await connecting).toContain("disconnected meanwhile");
    expect([await isConnected(), provider.refreshTokens.size]).toEqual([false, 0]);
  });
});
