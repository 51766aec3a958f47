import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { sendJson } from "../support/http.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { serveForTest } from "../support/site.ts";
import { connectMcp, STANDARD_TOOLS } from "./clients.ts";
import { CALLBACK, oauthApp, ping, register } from "./oauth-client.ts";

const world = useDunlin();
const READING_TOOLS = STANDARD_TOOLS.filter((name) => /^(list|read|wait)_/.test(name));

type Connection = Awaited<ReturnType<Awaited<ReturnType<typeof oauthApp>>["connect"]>>;

async function connect(person: Client, changes = {}, decision = "allow") {
  return (await oauthApp(person.url)).connect(person, changes, decision);
}

async function expectEnded({ bearer, refresh }: Connection) {
  const { status, headers } = await ping(bearer);
  expect(status).toBe(401);
  expect(headers.get("www-authenticate")).toMatch(/resource_metadata=.*error="invalid_token"/);
  expect((await refresh()).body.error).toBe("invalid_grant");
}

function describeRequest(person: Client, request: string) {
  return person.request("GET", `/api/consent?${new URLSearchParams({ request }).toString()}`);
}

describe("adding a connector", () => {
  test.for([
    ["/mcp", "mcp:read mcp:write"],
    ["/mcp?toolset=chatgpt", "mcp:read"],
    ["/mcp?toolset=standard&from=gateway", "mcp:read mcp:write"],
  ])("leads from %s alone to a token, without a redirect", async ([path, scope]) => {
    const typed = world.url + path;
    const ask = (url: string, init = {}) => fetch(url, { redirect: "error", ...init });
    const json = async (url: string, init = {}): Promise<any> => (await ask(url, init)).json();

    const refusal = await ask(typed, { method: "POST" });
    expect(refusal.status).toBe(401);
    const [, metadataUrl, askedScope] = /^Bearer resource_metadata="(.+)", scope="(.+)"$/.exec(
      refusal.headers.get("www-authenticate")!,
    )!;
    expect(askedScope).toBe(scope);
    const resource = await json(metadataUrl);
    expect(resource).toMatchObject({ resource: typed, authorization_servers: [world.url] });
    const server = await json(`${world.url}/.well-known/oauth-authorization-server`);
    expect(server).toMatchObject({
      issuer: world.url,
      authorization_endpoint: `${world.url}/authorize`,
      token_endpoint: `${world.url}/oauth/token`,
      code_challenge_methods_supported: ["S256"],
    });
    const { client_id } = await json(server.registration_endpoint, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ redirect_uris: [CALLBACK], token_endpoint_auth_method: "none" }),
    });

    const app = await oauthApp(world.url, client_id);
    const request = app.request({ resource: typed, scope });
    const { redirect_to } = await world.admin.post("/api/consent", { request, decision: "allow" });
    expect(Object.fromEntries(new URL(redirect_to).searchParams)).toMatchObject({
      state: "a b&c",
      iss: world.url,
    });
    const { body } = await app.exchange(redirect_to, { resource: typed });
    expect(body.scope).toBe(scope);
    expect((await ping(new Client(world.url, body.access_token), path)).status).toBe(200);
  });

  test("names an unknown toolset before anyone is asked to sign in", async () => {
    const { status, body } = await ping(new Client(world.url, ""), "/mcp?toolset=claude");
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('"claude"')]);
  });

  test("takes a code once, and only with its verifier", async () => {
    const app = await oauthApp(world.url);
    const answer = { request: app.request(), decision: "allow" };
    const { redirect_to } = await world.admin.post("/api/consent", answer);
    const wrong = await app.exchange(redirect_to, { code_verifier: "x".repeat(50) });
    expect(wrong.body.error).toBe("invalid_grant");
    expect((await app.exchange(redirect_to)).status).toBe(200);
    expect((await app.exchange(redirect_to)).body.error).toBe("invalid_grant");
  });

  test.for<[object, string]>([
    [{ client_id: "nobody" }, "client_id"],
    [{ redirect_uri: "https://elsewhere.example/" }, "redirect URI"],
    [{ code_challenge: undefined, code_challenge_method: undefined }, "PKCE"],
    [{ code_challenge_method: "plain" }, "plain"],
    [{ resource: "https://elsewhere.example/mcp" }, "resource"],
  ])("refuses a request with %j, and redirects nowhere", async ([changes, cause]) => {
    const metadata = { token_endpoint_auth_method: "client_secret_post" };
    const app = await oauthApp(world.url, (await register(world.url, metadata)).client_id);
    const request = app.request(changes);
    for (const { status, body } of [
      await describeRequest(world.admin, request),
      await world.admin.request("POST", "/api/consent", { request, decision: "allow" }),
      await world.admin.request("POST", "/api/consent", { request, decision: "deny" }),
    ])
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  test("refuses to register a script as the address, or too much", async () => {
    await expect(register(world.url, { redirect_uris: ["javascript:1"] })).rejects.toThrow("400");
    await expect(register(world.url, { client_name: "x".repeat(20_000) })).rejects.toThrow("413");
  });

  test("refuses an id or a token that is too long to look up", async () => {
    const long = `a:${"b".repeat(600)}:c`;
    const app = await oauthApp(world.url);
    const answers = [
      await app.token({ grant_type: "refresh_token", refresh_token: long }),
      await app.token({ grant_type: "refresh_token", client_id: long }),
      await describeRequest(world.admin, app.request({ client_id: long })),
    ];
    for (const { status, body } of answers)
      expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining("too long")]);
  });

  test("shows a client's name short, on one line and without invisible characters", async () => {
    const client_name = `Not\u202e\n ${"long ".repeat(100)}`;
    const app = await oauthApp(world.url, (await register(world.url, { client_name })).client_id);
    const { body } = await describeRequest(world.admin, app.request());
    expect(body.client_name).toMatch(/^Not long .{1,100}$/);
  });

  test("takes a browser's consent only from Dunlin's own pages", async () => {
    const signedIn = await world.admin.request("POST", "/api/session", { token: ADMIN_TOKEN });
    const [cookie] = signedIn.headers.get("set-cookie")!.split(";");
    const answer = { request: (await oauthApp(world.url)).request(), decision: "allow" };
    const browser = new Client(world.url, "");
    const from = async (origin: string) =>
      (await browser.request("POST", "/api/consent", answer, { cookie, origin })).status;
    expect([await from("http://127.0.0.1:1"), await from(world.url)]).toEqual([403, 200]);
  });

  test("takes a client by its metadata document, and names the domain", async () => {
    const client_id = "https://app.example/client.json";
    const document = { client_id, client_name: "Documented", redirect_uris: [CALLBACK] };
    const outboundService = ({ url }: Request) =>
      url === client_id ? Response.json(document) : new Response(null, { status: 404 });
    const { url, admin } = await dunlinForTest({}, { outboundService });
    expect(await admin.get("/.well-known/oauth-authorization-server")).toMatchObject({
      client_id_metadata_document_supported: true,
    });
    const app = await oauthApp(url, client_id);
    expect((await describeRequest(admin, app.request())).body).toMatchObject({
      client_name: "Documented",
      client_domain: "app.example",
    });
    expect((await ping((await app.connect(admin)).bearer)).status).toBe(200);
    const missing = await describeRequest(admin, app.request({ client_id: `${client_id}x` }));
    expect(missing.body.error.message).toContain("metadata document");
  });
});

describe("a grant", () => {
  test("acts as the member who gave it", async () => {
    const member = await world.admin.member("giver");
    const others = await world.admin.start();
    const mcp = await connectMcp((await connect(member)).bearer);
    expect(mcp.names).toEqual(STANDARD_TOOLS);
    const { chat_id } = await mcp.call("start_chat", { text: "Hello" });
    expect((await member.get(`/api/chats/${chat_id}`)).owner).toBe("giver");
    await expect(mcp.call("read_chat", { chat_id: others.id })).rejects.toThrow("no such chat");
  });

  test("works on /mcp only, and its secrets are neither logged nor stored", async () => {
    const { bearer, tokens } = await connect(world.admin);
    for (const path of ["/api/me", "/api/chats", "/api/grants", "/api/consent?request="])
      expect((await bearer.request("GET", path)).status, path).toBe(401);
    expect((await bearer.request("POST", "/api/session", { token: bearer.token })).status).toBe(
      401,
    );
    for (const token of [tokens.refresh_token, `a:${"b".repeat(600)}:c`, `a:${"b".repeat(435)}:c`])
      expect((await ping(new Client(world.url, token))).status).toBe(401);

    const kv: any = await world.miniflare.getKVNamespace("OAUTH_KV");
    const stored = await Promise.all((await kv.list()).keys.map(({ name }) => kv.get(name)));
    expect(stored.join()).toContain("Test app");
    for (const secret of [tokens.access_token, tokens.refresh_token, ADMIN_TOKEN])
      expect(stored.join() + world.logText()).not.toContain(secret);
  });

  test("that names no URL can write only where it asks to", async () => {
    expect((await connect(world.admin, { resource: undefined })).tokens.scope).toBe("mcp:read");
    const asking = await connect(world.admin, { resource: undefined, scope: "mcp:write" });
    expect(asking.tokens.scope).toBe("mcp:read mcp:write");
  });

  test("for the ChatGPT toolset cannot write, whatever it asks for and wherever it goes", async () => {
    const scope = "mcp:read mcp:write";
    const resource = `${world.url}/mcp?toolset=chatgpt`;
    const { bearer, refresh } = await connect(world.admin, { resource, scope });
    const chatgpt = await connectMcp(bearer, { query: "?toolset=chatgpt" });
    expect(chatgpt.names).toEqual(["search", "fetch"]);

    expect((await refresh({ resource: `${world.url}/mcp` })).body.error).toBe("invalid_target");
    const renewed = new Client(world.url, (await refresh({ scope })).body.access_token);
    for (const client of [bearer, renewed]) {
      const standard = await connectMcp(client);
      expect(standard.names).toEqual(READING_TOOLS);
      await expect(standard.call("start_chat", { text: "Hello" })).rejects.toThrow("not found");
    }
  });

  test("only reads if the client or the person says so", async () => {
    for (const { bearer } of [
      await connect(world.admin, { scope: "mcp:read" }),
      await connect(world.admin, {}, "allow_reading"),
    ])
      expect((await connectMcp(bearer)).names).toEqual(READING_TOOLS);
  });

  test("is refreshed, and can be given up by its client", async () => {
    const app = await oauthApp(world.url);
    const member = await world.admin.member("leaver");
    const first = await app.connect(member);
    const { body } = await first.refresh();
    const bearer = new Client(world.url, body.access_token);
    expect(body.refresh_token).not.toBe(first.tokens.refresh_token);
    expect((await ping(bearer)).status).toBe(200);
    await app.token({ token: body.refresh_token });
    await expectEnded({ ...first, bearer });
    expect((await member.get("/api/grants")).grants).toEqual([]);
  });

  test("is listed and revoked by its owner or an admin, and by nobody else", async () => {
    const [owner, other] = [await world.admin.member("ann"), await world.admin.member("an")];
    const connections = [await connect(owner), await connect(owner)];
    const first = await owner.get("/api/grants?limit=1");
    const second = await owner.get(`/api/grants?limit=1&cursor=${first.next_cursor}`);
    const grants = [...first.grants, ...second.grants];
    const listed = {
      id: expect.any(String),
      owner: "ann",
      client_name: "Test app",
      redirect_host: "app.example",
      may_write: true,
      created_at: expect.any(String),
      state: "connected",
      resource: `${world.url}/mcp`,
      renewed_at: expect.any(String),
    };
    expect([grants, second.next_cursor]).toEqual([[listed, listed], null]);
    expect((await world.admin.get("/api/grants")).grants).toEqual(expect.arrayContaining(grants));
    expect((await other.get("/api/grants")).grants).toEqual([]);
    expect((await other.request("DELETE", `/api/grants/${grants[0].id}`)).status).toBe(404);

    await owner.ok("DELETE", `/api/grants/${grants[0].id}`);
    await world.admin.ok("DELETE", `/api/grants/${grants[1].id}`);
    for (const connection of connections) await expectEnded(connection);
  });

  test("ends when its key is revoked, though the owner has another", async () => {
    const { id, token } = await world.admin.post("/api/keys", { owner: "two-keys" });
    const spare = await world.admin.member("two-keys");
    const [lost, kept] = [await connect(new Client(world.url, token)), await connect(spare)];
    expect((await ping(lost.bearer)).status).toBe(200);
    await world.admin.ok("DELETE", `/api/keys/${id}`);
    expect((await spare.get("/api/grants")).grants).toHaveLength(1);
    await expectEnded(lost);
    expect((await ping(kept.bearer)).status).toBe(200);
  });

  test("outlasts a restart, but not its key's expiry or a new ADMIN_TOKEN", async () => {
    const { admin, restart, sql } = await dunlinForTest();
    const admins = await connect(admin);
    const brief = await connect(await admin.member("brief"));
    const lasting = await connect(await admin.member("lasting"));
    await sql("update keys set expires_at = 1 where owner = 'brief'");
    await restart();
    await expectEnded(brief);
    expect((await ping(admins.bearer)).status).toBe(200);
    await restart({ ADMIN_TOKEN: `${ADMIN_TOKEN}-new` });
    await expectEnded(admins);
    expect((await ping(lasting.bearer)).status).toBe(200);
  });

  test("given through Cloudflare Access follows ACCESS_ADMINS, and ends with Access", async () => {
    const { publicKey, privateKey } = await generateKeyPair("RS256");
    const keys = [await exportJWK(publicKey)];
    const team = await serveForTest((_, response) => sendJson(response, 200, { keys }));
    const email = "boss@example.com";
    const access = { ACCESS_TEAM_DOMAIN: team.url, ACCESS_AUD: "tag", ACCESS_ADMINS: email };
    const { url, restart } = await dunlinForTest(access);
    const assertion = await new SignJWT({ iss: team.url, aud: "tag", email })
      .setProtectedHeader({ alg: "RS256" })
      .setExpirationTime("10m")
      .sign(privateKey);
    const headers = { "cf-access-jwt-assertion": assertion, origin: url };
    const connection = await (await oauthApp(url)).connect(
      new Client(url, ""),
      {},
      "allow",
      headers,
    );
    const listServers = async () => (await connectMcp(connection.bearer)).call("list_servers");

    expect((await listServers()).servers).toEqual([]);
    await restart({ ACCESS_ADMINS: undefined });
    await expect(listServers()).rejects.toThrow("admin key");
    await restart({ ACCESS_TEAM_DOMAIN: undefined, ACCESS_AUD: undefined });
    await expectEnded(connection);
  });
});

test("behind a proxy the issuer is PUBLIC_URL, which must be HTTPS; keys work either way", async () => {
  const issuer = "https://dunlin.example";
  const { url, admin, restart } = await dunlinForTest({ PUBLIC_URL: `${issuer}/` });
  expect(await admin.get("/.well-known/oauth-authorization-server")).toMatchObject({ issuer });
  const { resource } = await admin.get("/.well-known/oauth-protected-resource");
  expect(resource).toBe(`${issuer}/mcp`);
  const { bearer } = await connect(admin, { resource });
  expect((await ping(bearer)).status).toBe(200);

  await restart({ PUBLIC_URL: "https://moved.example" });
  expect((await ping(bearer)).status).toBe(401);
  await restart({ PUBLIC_URL: "http://dunlin.example" });
  await expect(register(url)).rejects.toThrow("OAuth needs HTTPS");
  expect([(await ping(bearer)).status, (await ping(admin)).status]).toEqual([401, 200]);
});
