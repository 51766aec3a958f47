import { pipeline } from "node:stream";
import { describe, expect, test } from "vitest";
import { TokenStore } from "../../durable-objects/upstream/oauth/token-store.ts";
import { gate, sendJson } from "../support/http.ts";

import { startOAuthMcp } from "../support/oauth-server.ts";
import { startEverything } from "../support/real-servers.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { useCrm, WHOAMI } from "./crm.ts";

const { world, addCrm, connect, connectedCrm, ask, isConnected } = useCrm();

test("tokens are stored only under ENCRYPTION_KEY", async () => {
  const stored = new Map<string, unknown>();
  const kv: any = { get: stored.get.bind(stored), put: stored.set.bind(stored) };
  const keyring = (changes = {}) => new TokenStore({ ...TEST_SETTINGS, ...changes } as any, kv);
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
