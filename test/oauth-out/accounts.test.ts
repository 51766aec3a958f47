import { describe, expect, test } from "vitest";
import { sendJson } from "../support/http.ts";
import { hangOn, tool } from "../support/mcp.ts";
import { startOAuthMcp } from "../support/oauth-server.ts";
import { useCrm, WHOAMI } from "./crm.ts";

const { world, addCrm, connect, connectedCrm, ask, isConnected } = useCrm();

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
    // A channel's actor may be this long, and a page may end at it.
    const after = await world.admin.get(
      `/api/connections/crm/actors?cursor=${"key:b".padEnd(400, "a")}`,
    );
    expect(after.actors).toEqual(["key:bob"]);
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

  test("stays listed for its holder while it is disabled, until they erase their account", async () => {
    const { provider } = await addCrm({ scope: "user" });
    const [ann, bob] = [await world.admin.member("ann"), await world.admin.member("bob")];
    await connect(ann, "x");
    await world.admin.ok("PATCH", "/api/servers/crm", { enabled: false });
    const listed = async (person = ann) => (await person.get("/api/connections")).connections;
    expect(await listed()).toMatchObject([{ slug: "crm", has_tokens: true, may_connect: false }]);
    expect(await listed(bob)).toEqual([]);
    await ann.ok("DELETE", "/api/connections/crm");
    expect([await listed(), provider.refreshTokens.size]).toEqual([[], 0]);
  });

  test("names the holders who have no key left", async () => {
    await addCrm({ scope: "user" });
    for (const name of ["left", "stays"]) await connect(await world.admin.member(name), "x");
    await connect(world.admin, "x");
    const [{ id }] = await world.sql("select id from keys where owner = 'left'");
    await world.admin.ok("DELETE", `/api/keys/${id}`);
    expect(await world.admin.get("/api/connections/crm/actors")).toMatchObject({
      actors: ["key:admin", "key:left", "key:stays"],
      without_key: ["key:left"],
    });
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
