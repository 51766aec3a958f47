import { describe, expect, test } from "vitest";
import { oauthApp, ping } from "../mcp/oauth-client.ts";
import { Client, outcome } from "../support/client.ts";
import { dunlinForTest, modelSettings, testBuild, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { openShop, visitorOf } from "./support.ts";

const world = useDunlin();

async function cookieOf({ token }: Client) {
  const { headers } = await world.admin.request("POST", "/api/session", { token });
  const cookie = headers.get("set-cookie")!.split(";")[0];
  return { cookie, authorization: "", "sec-fetch-site": "same-origin" };
}

describe("making a token", () => {
  test("it lasts an hour, or as long as asked, and never longer than its key", async () => {
    const expires_at = new Date(Date.now() + 7_200_000).toISOString();
    const { backEnd, slug } = await openShop(world.admin, {}, { expires_at });
    const make = (rest = {}) =>
      backEnd.request("POST", "/api/tokens", { assistant: slug, visitor: "ann", ...rest });
    const minutes = async (rest = {}) =>
      Math.round((Date.parse((await make(rest)).body.expires_at) - Date.now()) / 60_000);
    expect((await make()).status).toBe(201);
    expect(await minutes()).toBe(60);
    expect(await minutes({ expires_in_seconds: 600 })).toBe(10);
    expect((await make({ expires_in_seconds: 86_400 })).body.expires_at).toBe(expires_at);
  });

  test.for([
    [{ expires_in_seconds: 86_401 }, "expires_in_seconds is past the limit of 86400"],
    [{ visitor: "" }, "visitor must not be empty"],
    [{ visitor: "\ud800" }, "visitor must not hold half of a surrogate pair"],
    [{ assistant: "nobody" }, "assistant names nobody, which is not an assistant that you can use"],
  ] as const)("%j is refused", async ([given, message]) => {
    const { backEnd, slug } = await openShop(world.admin);
    const body = { assistant: slug, visitor: "ann", ...given };
    expect(await outcome(backEnd, "POST", "/api/tokens", body)).toBe(`400 ${message}`);
  });

  test("a visitor may use an assistant for as long as their key may", async () => {
    const { backEnd, slug, owner, visitor } = await openShop(world.admin);
    const allow = (actors: string[]) =>
      world.admin.ok("PUT", `/api/assistants/${slug}`, { actors });
    await allow([`key:${owner}`]);
    const ann = await visitor();
    const { id, reply } = await ann.chat("hello");
    expect(reply).toBe("You said: hello");

    await allow(["visitor:*"]);
    expect((await ann.say(id, "again")).outcome).toBe("error");
    expect(await outcome(ann, "POST", "/api/chats", {})).toMatch(/^400/);
    const body = { assistant: slug, visitor: "bob" };
    expect(await outcome(backEnd, "POST", "/api/tokens", body)).toMatch(/^400/);
    expect((await (await visitorOf(world.admin, body)).chat("hi")).reply).toBe("You said: hi");
  });

  test("a sign-in and an OAuth grant make none, and a token is neither", async () => {
    const { backEnd, slug, visitor } = await openShop(world.admin);
    const body = { assistant: slug, visitor: "ann" };
    const signedIn = await backEnd.request("POST", "/api/tokens", body, await cookieOf(backEnd));
    expect(signedIn.body.error.message).toMatch("A sign-in cannot make");
    const { bearer } = await (await oauthApp(world.url)).connect(backEnd);
    expect(await outcome(bearer, "POST", "/api/tokens", body)).toMatch(/^401/);

    const ann = await visitor();
    expect((await ping(ann)).status).toBe(401);
    expect(await outcome(ann, "POST", "/api/session", { token: ann.token })).toMatch(/^401/);
  });
});

describe("a token ends", () => {
  test("when any part of it is changed", async () => {
    const { token } = await (await openShop(world.admin)).visitor();
    const swap = (at: number) =>
      token.slice(0, at) + (token[at] === "A" ? "B" : "A") + token.slice(at + 1);
    for (const bad of [
      swap(16),
      swap(20),
      swap(80),
      swap(token.length - 1),
      `${token}.x`,
      token.slice(0, 18),
    ])
      expect(await outcome(new Client(world.url, bad), "GET", "/api/chats")).toBe(
        "401 The visitor's token is not valid.",
      );
  });

  test("when it expires, which loses no message that was accepted", async () => {
    const { visitor } = await openShop(world.admin);
    const [ann, held] = [await visitor(), gate()];
    world.model.next({ text: [held.opened, "First."] });
    const { id } = await ann.start("one");
    const brief = await visitor("ann", { expires_in_seconds: 3 });
    await brief.post(`/api/chats/${id}/messages`, { text: "two" });
    await expect
      .poll(() => outcome(brief, "GET", "/api/chats"))
      .toBe("401 The visitor's token has expired.");
    held.open();
    await expect.poll(() => ann.lines(id)).toContain("assistant: You said: two");
  });

  test("with its key, and so do its streams, its queue and its sub-agents", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("crm", mcp.url);
    const { visitor, revoke } = await openShop(world.admin, { servers: ["crm"] });
    const [ann, held] = [await visitor(), gate()];
    world.model.rule = async ({ lastUser, lastResults }) => {
      if (lastUser === "look") return held.opened.then(() => ({ calls: [{ name: "crm__echo" }] }));
      if (lastResults.length > 0) return { text: [never] };
      return { calls: [{ name: "spawn_agent", input: { task: "look" } }] };
    };
    const { id } = await ann.start("one");
    const feeds = [await ann.follow(id), await ann.socket(id)];
    await ann.post(`/api/chats/${id}/messages`, { text: "two" });
    await expect.poll(() => world.model.requests.length).toBe(3);

    await revoke();
    expect(await outcome(ann, "GET", `/api/chats/${id}`)).toMatch(
      "401 The visitor's token has ended",
    );
    held.open();
    const agent = async () =>
      (await world.admin.get("/api/chats")).chats.find(({ parent_id }) => parent_id === id);
    await expect.poll(async () => (await agent())?.error?.message).toMatch("has been revoked");
    await world.admin.post(`/api/chats/${id}/interrupt`);
    expect((await world.admin.until(id, "error")).error.message).toMatch("has been revoked");
    expect([world.model.requests.length, mcp.seen("tools/call").length]).toEqual([3, 0]);

    // A stream learns of it at an event, and looks at most once a second.
    world.model.reset();
    await expect
      .poll(() => world.admin.say(id, "ping").then(() => feeds.map(({ ended }) => ended)), {
        interval: 300,
      })
      .toEqual([true, true]);
  });

  test("with ADMIN_TOKEN, and so does its waiting turn", async () => {
    const mcp = await startMcp();
    const dunlin = await dunlinForTest(modelSettings(world.model));
    await dunlin.admin.addServer("crm", mcp.url, { approval: "always" });
    const { slug } = await openShop(dunlin.admin, { servers: ["crm"] });
    const ann = await visitorOf(dunlin.admin, { assistant: slug, visitor: "ann" });
    const { id } = await ann.chat("/call crm__echo {}");

    const admin = new Client(dunlin.url, "another-admin-token-of-32-characters");
    await dunlin.restart({ ADMIN_TOKEN: admin.token });
    expect(await outcome(ann, "GET", `/api/chats/${id}`)).toMatch(/^401/);
    const [{ call_id }] = (await admin.get(`/api/chats/${id}`)).pending_actions;
    const ended = await admin.post(`/api/chats/${id}/approvals?wait=60`, {
      call_id,
      decision: "once",
    });
    expect([ended.error.kind, mcp.seen("tools/call")]).toEqual(["not_allowed", []]);
  });
});

describe("what a visitor spends", () => {
  const perMinute = (namespace_id: string, limit: number) => ({
    namespace_id,
    simple: { limit, period: 60 },
  });

  test("wrangler.toml gives visitors a lower limit than members", () => {
    const { VISITOR_LIMIT, TURN_LIMIT } = testBuild().worker.ratelimits;
    expect(VISITOR_LIMIT.simple.limit).toBeLessThan(TURN_LIMIT.simple.limit);
  });

  test.for([
    ["its own binding", { TURN_LIMIT: perMinute("1", 100), VISITOR_LIMIT: perMinute("2", 2) }],
    ["the bindings of 0.1.0", { TURN_LIMIT: perMinute("1", 2) }],
  ] as const)("each visitor has a rate limit, with %s", async ([, ratelimits]) => {
    const { admin } = await dunlinForTest({}, { ratelimits });
    const { slug, backEnd, visitor } = await openShop(admin);
    const start = async (client: Client) => (await client.request("POST", "/api/chats", {})).status;
    // Five requests pass a limit of two, even if a new minute begins among them.
    const burst = async (next: () => Promise<Client>) =>
      Promise.all(Array.from({ length: 5 }, async () => start(await next())));
    expect(await burst(visitor)).toContain(429);
    expect([await start(await visitor("bob")), await start(backEnd)]).toEqual([201, 201]);
    expect(await burst(() => visitorOf(admin, { assistant: slug, visitor: "cy" }))).toContain(429);
  });

  test("their tokens count against the budget of the key's owner", async () => {
    const { owner, backEnd, visitor } = await openShop(world.admin);
    await world.admin.ok("PUT", "/api/budgets", { owner, monthly_tokens: 1 });
    await (await visitor()).chat("hello");
    await expect.poll(async () => (await backEnd.chat("hi")).error?.kind).toBe("budget_exceeded");
    expect((await (await visitor("bob")).chat("hi")).error).toEqual({
      kind: "budget_exceeded",
      message: "The assistant is not available at the moment.",
    });
  });
});

describe("a key that is limited to assistants", () => {
  async function limitedKey() {
    const shop = await openShop(world.admin);
    const other = (await openShop(world.admin)).slug;
    const { token, assistants } = await world.admin.post("/api/keys", {
      owner: shop.owner,
      assistants: [shop.slug],
    });
    expect(assistants).toEqual([shop.slug]);
    const refusal = `This key is good only for chats of these assistants: ${shop.slug}.`;
    return { ...shop, other, refusal, limited: new Client(world.url, token) };
  }

  test("sees, starts and makes tokens for only those", async () => {
    const { limited, slug, other, refusal } = await limitedKey();
    expect((await limited.get("/api/assistants")).assistants).toMatchObject([{ slug }]);
    expect((await limited.get("/api/me")).assistants).toEqual([slug]);
    const { id } = await limited.chat("hi", { assistant: slug });
    expect((await limited.say(id, "more")).reply).toBe("You said: more");
    expect(
      (await (await visitorOf(limited, { assistant: slug, visitor: "v" })).chat("hi")).outcome,
    ).toBe("completed");
    for (const [path, body] of [
      ["/api/chats", {}],
      ["/api/chats", { assistant: other }],
      ["/api/tokens", { assistant: other, visitor: "v" }],
      ["/relay/thread", { text: "hi", url: world.model.url }],
    ] as const)
      expect(await outcome(limited, "POST", path, body)).toBe(`403 ${refusal}`);
  });

  test("keeps its limit through /mcp, a sign-in and an OAuth grant", async () => {
    const { limited, slug, refusal } = await limitedKey();
    const signedIn = await limited.request("POST", "/api/chats", {}, await cookieOf(limited));
    expect(signedIn.body.error.message).toBe(refusal);
    const { bearer } = await (await oauthApp(world.url)).connect(limited);
    for (const client of [limited, bearer]) {
      const start = async (rest = {}) => {
        const params = { name: "start_chat", arguments: { text: "hi", ...rest } };
        const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
        return (await client.post("/mcp", message, { "content-type": "application/json" })).result;
      };
      expect(await start()).toMatchObject({ isError: true, content: [{ text: refusal }] });
      expect((await start({ assistant: slug })).structuredContent.reply).toBe("You said: hi");
    }
  });

  test("reads its owner's other chats, and changes none", async () => {
    const { limited, backEnd, refusal } = await limitedKey();
    const { id } = await backEnd.chat("hello");
    const [first] = await limited.messages(id);
    for (const [method, path, body] of [
      ["POST", "/messages", { text: "hi" }],
      ["PATCH", `/messages/${first.id}`, { text: "hi" }],
      ["POST", "/retry"],
      ["POST", "/compact"],
      ["POST", "/interrupt"],
      ["POST", "/approvals", { call_id: "c", decision: "once" }],
      ["POST", "/tool-results", { results: [{ call_id: "c", output: "" }] }],
      ["PATCH", "", { title: "Mine" }],
      ["DELETE", ""],
    ] as const)
      expect(await outcome(limited, method, `/api/chats/${id}${path}`, body)).toBe(
        `403 ${refusal}`,
      );
  });

  test.for([
    [
      { assistants: ["nobody"] },
      "assistants names nobody, which is not an assistant that you can use",
    ],
    [{ assistants: [] }, "assistants must not be empty"],
    [{ assistants: ["a"], role: "admin" }, "assistants can limit only a key with the role member"],
  ] as const)("is not made with %j", async ([given, message]) => {
    expect(await outcome(world.admin, "POST", "/api/keys", { owner: "o", ...given })).toBe(
      `400 ${message}`,
    );
  });
});
