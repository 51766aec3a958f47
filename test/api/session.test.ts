import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { useDunlin } from "../support/dunlin.ts";
import { sendJson, serve } from "../support/http.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";

const pair = await generateKeyPair("RS256");
const jwk = { ...(await exportJWK(pair.publicKey)), kid: "current", alg: "RS256" };
const team = await serve(({ url }, response) =>
  sendJson(response, url === "/cdn-cgi/access/certs" ? 200 : 404, { keys: [jwk] }),
);
afterAll(team.close);
const world = useDunlin({
  ACCESS_TEAM_DOMAIN: team.url,
  ACCESS_AUD: "tag",
  ACCESS_ADMINS: "Admin@example.com, *@ops.example.com",
});
const ELSEWHERE = "http://127.0.0.1:1";

function send(method: string, path: string, headers: Record<string, string>, body?: unknown) {
  return fetch(world.url + path, { method, headers, body: JSON.stringify(body) });
}

async function signIn(token: string) {
  const response = await send("POST", "/api/session", {}, { token });
  const header = response.headers.get("set-cookie") ?? "";
  return { status: response.status, header, cookie: header.split(";")[0] };
}

const statusWith = async (cookie: string) => (await send("GET", "/api/me", { cookie })).status;

describe("a cookie", () => {
  test("is named for its port, hidden from scripts, and holds no key", async () => {
    const { header, cookie } = await signIn(ADMIN_TOKEN);
    expect(header).toMatch(`dunlin_session_${new URL(world.url).port}=`);
    expect(header).toMatch("Max-Age=604800; HttpOnly; SameSite=Strict");
    expect(header).not.toContain(ADMIN_TOKEN);
    expect(await statusWith(`dunlin_session_1=${"0".repeat(64)}; ${cookie}`)).toBe(200);
  });

  test("is refused for a wrong key and for a workspace key", async () => {
    const key = await world.admin.post("/api/keys", {
      owner: "m",
      role: "workspace",
      workspace: "w",
    });
    expect(await signIn("wrong")).toMatchObject({ status: 401, header: "" });
    expect(await signIn(key.token)).toMatchObject({ status: 403, header: "" });
  });

  test("ends with signing out, with its key, and with its time", async () => {
    const key = await world.admin.post("/api/keys", { owner: "member" });
    const [first, second] = [await signIn(key.token), await signIn(key.token)];
    await send("DELETE", "/api/session", { cookie: first.cookie, origin: world.url });
    expect([await statusWith(first.cookie), await statusWith(second.cookie)]).toEqual([401, 200]);
    await world.admin.ok("DELETE", `/api/keys/${key.id}`);
    expect(await statusWith(second.cookie)).toBe(401);
    const old = await signIn(ADMIN_TOKEN);
    await world.sql("update sessions set expires_at = 1");
    expect(await statusWith(old.cookie)).toBe(401);
  });

  test("changes things and opens sockets only from the same origin", async () => {
    const { cookie } = await signIn(ADMIN_TOKEN);
    const create = async (headers: object) =>
      (await send("POST", "/api/chats", { cookie, ...headers }, {})).status;
    expect(await create({ origin: world.url })).toBe(201);
    for (const headers of [{}, { origin: ELSEWHERE }, { "sec-fetch-site": "same-site" }])
      expect(await create(headers)).toBe(403);
    const forced = await send(
      "POST",
      "/api/session",
      { origin: ELSEWHERE },
      { token: ADMIN_TOKEN },
    );
    expect(forced.status).toBe(403);

    const { id } = await world.admin.start();
    const upgrade = (origin: string) =>
      new Promise((resolve) => {
        const url = `${world.url.replace("http", "ws")}/api/chats/${id}/stream`;
        const socket = new WebSocket(url, { headers: { cookie, origin } });
        socket.on("error", ({ message }) => resolve(message));
        socket.on("open", () => {
          resolve("open");
          socket.close();
        });
      });
    expect(await upgrade(world.url)).toBe("open");
    expect(await upgrade(ELSEWHERE)).toMatch("403");
  });
});

describe("Cloudflare Access", () => {
  async function asserting(claims: object, key = pair.privateKey) {
    const usual = { iss: team.url, aud: ["tag"], exp: Math.floor(Date.now() / 1000) + 600 };
    const token = await new SignJWT({ ...usual, email: "member@example.com", ...claims })
      .setProtectedHeader({ alg: "RS256", kid: "current" })
      .sign(key);
    return { "cf-access-jwt-assertion": token };
  }

  test.for([
    ["member@example.com", "member"],
    ["ADMIN@example.com", "admin"],
    ["any@ops.example.com", "admin"],
  ])("signs %s in as %s", async ([email, role]) => {
    const response = await send("GET", "/api/session", await asserting({ email }));
    expect(await response.json()).toMatchObject({
      owner: email.toLowerCase(),
      role,
      via: "access",
    });
  });

  test("refuses a token of another application, team, time or signer", async () => {
    const { privateKey } = await generateKeyPair("RS256");
    const wrong = [{ aud: "other" }, { iss: ELSEWHERE }, { exp: 1 }, { email: undefined }];
    const all = await Promise.all([...wrong.map((c) => asserting(c)), asserting({}, privateKey)]);
    for (const headers of all) expect((await send("GET", "/api/me", headers)).status).toBe(401);
  });

  test("changes things only from the same origin", async () => {
    const create = async (origin: string) =>
      (await send("POST", "/api/chats", { ...(await asserting({})), origin }, {})).status;
    expect([await create(world.url), await create(ELSEWHERE)]).toEqual([201, 403]);
  });
});

test("a session outlasts a restart, but not a new ADMIN_TOKEN", async () => {
  const { cookie } = await signIn(ADMIN_TOKEN);
  await world.restart();
  expect(await statusWith(cookie)).toBe(200);
  await world.restartForTest({ ADMIN_TOKEN: `${ADMIN_TOKEN}-new` });
  expect(await statusWith(cookie)).toBe(401);
});
