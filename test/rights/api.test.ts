import { createHash } from "node:crypto";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { sendJson, serve } from "../support/http.ts";
import { startOAuthMcp } from "../support/oauth-server.ts";

const pair = await generateKeyPair("RS256");
const keys = [{ ...(await exportJWK(pair.publicKey)), alg: "RS256" }];
const team = await serve((_, response) => sendJson(response, 200, { keys }));
afterAll(team.close);
const world = useDunlin({
  ALLOW_PRIVATE_URLS: "on",
  ACCESS_TEAM_DOMAIN: team.url,
  ACCESS_AUD: "tag",
});

test("a key's hash is in no answer and no log", async () => {
  const ann = await world.admin.member("ann");
  const me = await ann.get("/api/me");
  expect(Object.keys(me).sort()).toEqual(["actor", "callback_secret", "owner", "role"]);
  const chat = await ann.chat("hello");
  const paths = ["session", "chats", `chats/${chat.id}/messages`, `runs/${chat.run_id}`];
  const answers = await Promise.all(paths.map((path) => ann.get(`/api/${path}`)));
  const { events } = await ann.follow(chat.id);
  const hash = createHash("sha256").update(ann.token).digest("hex");
  expect(await world.sql("SELECT owner FROM keys WHERE token_hash = ?", hash)).toHaveLength(1);
  expect(JSON.stringify([me, chat, answers, events, world.logText()])).not.toContain(hash);
});

describe("a route that takes no body", () => {
  test.each([
    ["POST", "/api/chats/CHAT/retry"],
    ["POST", "/api/chats/CHAT/interrupt"],
    ["POST", "/api/chats/CHAT/compact"],
    ["DELETE", "/api/chats/CHAT/queue/1"],
    ["POST", "/api/servers/crm/refresh"],
    ["POST", "/api/connections/crm/link"],
    ["DELETE", "/api/connections/crm"],
    ["POST", "/api/checks"],
  ])("%s %s refuses a field", async (method, path) => {
    const { id } = await world.admin.start();
    expect(
      await world.admin.request(method, path.replace("CHAT", id), { model: "other" }),
    ).toMatchObject({
      status: 400,
      body: { error: { message: "model is not a known field" } },
    });
  });

  test.each(["", "{}", "null"])("works with the body %j", async (body) => {
    const { id } = await world.admin.chat("hello");
    world.model.next({ text: "Again." });
    expect((await world.admin.post(`/api/chats/${id}/retry?wait=60`, body)).reply).toBe("Again.");
  });
});

test("a status under someone else's workspace is refused with the reason", async () => {
  const path = "/api/workspaces/desk/tasks/fix";
  await (await world.admin.member("ann")).post(path, { state: "working" });
  const bob = await world.admin.member("bob");
  const { status, body } = await bob.request("POST", path, { state: "complete" });
  expect([status, body.error.message]).toEqual([404, expect.stringContaining("another owner")]);
});

describe("a connect link", () => {
  async function linkOf(maker: Client, scope: string): Promise<string> {
    await world.admin.register("crm", (await startOAuthMcp()).url, {
      auth: { type: "oauth", scope },
    });
    return (await maker.post("/api/connections/crm/link")).url;
  }

  async function signIn(owner: string, role?: string) {
    const { token } = await world.admin.member(owner, role);
    const { headers } = await world.admin.request("POST", "/api/session", { token });
    return headers.get("set-cookie")!.split(";")[0];
  }

  async function signInWithAccess(email: string) {
    const claims = { iss: team.url, aud: ["tag"], exp: Math.floor(Date.now() / 1000) + 600, email };
    const jwt = new SignJWT(claims).setProtectedHeader({ alg: "RS256" });
    return `CF_Authorization=${await jwt.sign(pair.privateKey)}`;
  }

  function press(link: string, cookie: string, action = "connect") {
    const headers = { "sec-fetch-site": "same-origin", cookie };
    return fetch(link, { method: "POST", headers, body: `action=${action}`, redirect: "manual" });
  }

  test("is refused to another member who is signed in, and still works for its owner", async () => {
    const link = await linkOf(await world.admin.member("ann"), "user");
    const cookie = await signIn("bob");
    const page = await fetch(link, { headers: { cookie } });
    expect(page.status).toBe(403);
    expect(await page.text()).toContain(
      "made for the Dunlin user ann, and you are signed in as bob",
    );
    expect((await press(link, cookie)).status).toBe(403);
    expect((await press(link, cookie, "disconnect")).status).toBe(403);
    expect((await press(link, await signIn("boss", "admin"))).status).toBe(403);
    expect((await press(link, await signIn("ann"))).status).toBe(303);
  });

  test("knows a sign-in through Cloudflare Access on a path that bypasses it", async () => {
    const link = await linkOf(await world.admin.member("ann@example.com"), "user");
    expect((await press(link, await signInWithAccess("bob@example.com"))).status).toBe(403);
    expect((await press(link, await signInWithAccess("ann@example.com"))).status).toBe(303);
  });

  test("of a shared server works for any admin, and for no member", async () => {
    const link = await linkOf(world.admin, "shared");
    expect((await press(link, await signIn("bob"))).status).toBe(403);
    expect((await press(link, await signIn("boss", "admin"))).status).toBe(303);
  });

  test("of a shared server ends with its maker's key", async () => {
    const link = await linkOf(await world.admin.member("leaver", "admin"), "shared");
    const { keys } = await world.admin.get("/api/keys");
    await world.admin.ok("DELETE", `/api/keys/${keys.find(({ owner }) => owner === "leaver").id}`);
    expect((await press(link, "")).status).toBe(410);
  });
});
