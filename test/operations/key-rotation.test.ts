import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { unseal } from "../../lib/crypto/seal.ts";
import { addAlert, nextCheck } from "../alerts/support.ts";
import { addHook, asked } from "../hooks/support.ts";
import { outcome } from "../support/client.ts";
import { type Dunlin, dunlinForTest, modelSettings } from "../support/dunlin.ts";
import { gatedModules } from "../support/gated-d1.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { startModel } from "../support/model.ts";
import { consent, followLink, startOAuthMcp } from "../support/oauth-server.ts";
import { commandEnv, runCommand, scratchFolder } from "../support/process.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { serveForTest } from "../support/site.ts";
import { openShop } from "../visitors/support.ts";

const OLD = { ENCRYPTION_KEY: TEST_SETTINGS.ENCRYPTION_KEY };
const NEW = { ENCRYPTION_KEY: "the-new-encryption-key-0123456789abcdef" };
const BOTH = { ...NEW, ENCRYPTION_KEY_PREVIOUS: OLD.ENCRYPTION_KEY };

/** A deployment, a server that says which credentials it got, and a receiver of callbacks. */
async function deploy(more = {}, extra = {}) {
  const model = await startModel();
  onTestFinished(model.close);
  const settings = { ALLOW_PRIVATE_URLS: "on", INLINE_MCP_SERVERS: "on", TOOL_SEARCH: "off" };
  const dunlin = await dunlinForTest({ ...modelSettings(model), ...settings, ...more }, extra);
  const mcp = await startMcp({
    tools: ["whoami"],
    onCall: (_name, _input, { headers, url }) =>
      String(headers["x-key"] === "k" && url.endsWith("?t=1")),
  });
  const callbacks: { url?: string; headers: any; text: string }[] = [];
  const receiver = await serveForTest(({ url, headers }, response, _body, text) => {
    callbacks.push({ url, headers, text });
    response.end();
  });
  const credentials = { url: `${mcp.url}?t=1`, headers: { "x-key": "k" } };
  const callback_url = `${receiver.url}/done?token=1`;
  return {
    ...dunlin,
    model,
    credentials,
    callbacks,
    options: { inline_servers: [{ slug: "own", ...credentials }], callback_url },
    schedules: [{ name: "daily", cron: "0 9 1 1 *", time_zone: "UTC", prompt: "Go", callback_url }],
    rotate: () => dunlin.admin.post("/api/rotate-key"),
    command: (...args: string[]) => runCommand(args, { env: commandEnv(dunlin.admin) }),
  };
}

/** Reads every table of D1, KV and all objects from the disk, whatever the code thinks is sealed. */
async function needingOldKey({ state }: Pick<Dunlin, "state">) {
  const found: string[] = [];
  for (const file of readdirSync(state, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".sqlite")) continue;
    using db = new DatabaseSync(join(state, file), { readOnly: true, readBigInts: true });
    for (const { name } of db
      .prepare("select name from sqlite_master where type = 'table'")
      .all()) {
      const cells = db
        .prepare(`select * from "${name as string}"`)
        .all()
        .flatMap(Object.values);
      const text = cells.map((cell) =>
        cell instanceof Uint8Array ? Buffer.from(cell).toString() : cell,
      );
      for (const [sealed] of text.join(" ").matchAll(/v1\.[\w+/]{16}\.[\w+/]+=*/g))
        if (await unseal(OLD, sealed)) found.push(`${file.split("/").at(-2)} ${name as string}`);
    }
  }
  return found;
}

test("everything works with both keys, and after the rotation with the new one alone", async () => {
  const world = await deploy();
  const { admin, options, schedules, callbacks } = world;
  await admin.addServer("crm", world.credentials.url, { headers: world.credentials.headers });
  const providers = [await startOAuthMcp(), await startOAuthMcp()];
  for (const [index, scope] of ["shared", "user"].entries()) {
    await admin.register(scope, providers[index].url, { auth: { type: "oauth", scope } });
    await followLink((await admin.post(`/api/connections/${scope}/link`)).url, scope);
  }
  const { slug, visitor } = await openShop(admin, { schedules });
  await admin.ok("PUT", `/api/assistants/${slug}`, { name: "Second", schedules });
  const ann = await visitor();
  const hook = await addHook(world, { ...options, approve_writes: false });
  const held = await addHook(world, { ...options, approve_writes: false, paused: true });
  const { chat_id: heldChat } = await held.send({ text: "/call own__whoami" });
  const { id } = await admin.chat('/call spawn_agent {"task":"Dig"}\n/call wait_agent', options);
  const alert = await addAlert(admin, ["budget"]);
  await nextCheck(admin);
  const oldSecret = (await admin.get("/api/me")).callback_secret;

  /** Uses each secret, and gives the chat's callback. */
  async function useAll() {
    for (const { provider } of providers) provider.accessTokens.clear();
    await expect.poll(() => callbacks.length).toBeGreaterThan(0);
    callbacks.length = 0;
    const calls = ["crm", "own", "shared", "user"].map((name) => `/call ${name}__whoami`);
    await admin.say(id, calls.join("\n"));
    const results = (await admin.results(id)).slice(-4).map(({ text }) => text);
    expect(results.sort()).toEqual(["shared", "true", "true", "user"]);
    const { chat_id } = await hook.send({ text: "/call own__whoami", at: Date.now() });
    await asked(world, chat_id);
    expect((await admin.lines(chat_id)).at(-1)).toBe("assistant: Results: true");
    const [schedule] = (await admin.get("/api/schedules")).schedules;
    await admin.post(`/api/schedules/${schedule.id}/run`);
    await expect
      .poll(() => callbacks.map(({ url }) => url))
      .toEqual(Array(3).fill("/done?token=1"));
    expect((await admin.post(`${alert.path}/test`)).delivered).toBe(true);
    const { text, headers } = callbacks.find((each) => each.text.includes(id))!;
    return (secret: string) => new Webhook(secret).verify(text, headers);
  }

  await world.restart(BOTH);
  const before = await admin.request("GET", "/api/config");
  const { updated_at } = await admin.get(`/api/chats/${id}`);
  // A table that is new here fails this until the test has a row in it, which the rotation must reach.
  const old = await needingOldKey(world);
  const tables = await world.sql("select name from sqlite_master where sql like '%sealed%'");
  expect(old.map((at) => at.split(" ")[1])).toEqual(
    expect.arrayContaining(tables.map(({ name }) => name)),
  );
  expect(old.length).toBeGreaterThan(15);
  expect(await world.rotate()).toMatchObject({ remaining: 0, unreadable: [], failed: [] });
  await nextCheck(admin);
  expect(await needingOldKey(world)).toEqual([]);
  const after = await admin.request("GET", "/api/config");
  expect([after.body, after.headers.get("etag")]).toEqual([
    before.body,
    before.headers.get("etag"),
  ]);
  expect((await admin.get(`/api/chats/${id}`)).updated_at).toBe(updated_at);
  expect((await admin.get("/api/audit?action=encryption_key")).events).toMatchObject([
    { actor: "key:admin", detail: { stage: "finished", unreadable: 0 } },
    { detail: { stage: "started" } },
  ]);

  const newSecret = (await admin.get("/api/me")).callback_secret;
  const verify = await useAll();
  for (const secret of [oldSecret, newSecret])
    expect(verify(secret)).toMatchObject({ chat_id: id });
  expect((await ann.get("/api/chats")).chats).toEqual([]);
  expect(await needingOldKey(world)).toEqual([]);

  await world.restart(NEW);
  const verifyLater = await useAll();
  expect(verifyLater(newSecret)).toMatchObject({ chat_id: id });
  expect(() => verifyLater(oldSecret)).toThrow("No matching signature");
  expect((await admin.post(`/api/assistants/${slug}/rollback`, { version: 1 })).version).toBe(3);
  await held.change({ paused: false });
  await expect.poll(() => admin.lines(heldChat)).toContain("assistant: Results: true");
  expect(await admin.get("/api/rotate-key")).toEqual({
    previous_key: false,
    unreadable: [],
    rotation: null,
  });
}, 240_000);

test("old secrets work before any rotation, and a chat that is made of them seals them itself", async () => {
  const world = await deploy();
  const hook = await addHook(world, { ...world.options, approve_writes: false });
  await world.restart(BOTH);
  const { chat_id } = await hook.send({ text: "/call own__whoami" });
  await asked(world, chat_id);
  expect((await world.admin.lines(chat_id)).at(-1)).toBe("assistant: Results: true");
  await expect.poll(() => world.callbacks).toHaveLength(1);

  await world.restart(NEW);
  expect((await world.admin.say(chat_id, "/call own__whoami")).reply).toBe("Results: true");
  await expect.poll(() => world.callbacks).toHaveLength(2);
});

test("a token that is refreshed during the rotation is kept, and a consent under way is sealed again", async () => {
  const world = await deploy();
  const { admin } = world;
  const mcp = await startOAuthMcp();
  await admin.register("crm", mcp.url, { auth: { type: "oauth", scope: "shared" } });
  const link = async () => (await admin.post("/api/connections/crm/link")).url;
  await followLink(await link(), "team");
  await consent(await link(), "next");
  await world.restart(BOTH);

  const refresh = gate();
  mcp.provider.intercept = () => refresh.opened;
  mcp.provider.accessTokens.clear();
  const reply = admin.chat("/call crm__whoami");
  await expect.poll(mcp.provider.refreshes).toBe(1);
  const rotation = world.rotate();
  await expect
    .poll(() => needingOldKey(world).then((all) => all.filter((at) => /Upstream/.test(at))))
    .toHaveLength(1);
  refresh.open();
  expect([(await reply).reply, (await rotation).remaining]).toEqual(["Results: team", 0]);

  await world.restart(NEW);
  mcp.provider.accessTokens.clear();
  expect((await admin.chat("/call crm__whoami")).reply).toBe("Results: team");
});

test("an edit and a rotation that cross in any order both hold", async () => {
  // Holds the nth query from now, whoever makes it.
  let hold: { after: number; reached(): void; opened: Promise<void> } | undefined;
  const d1 = await serveForTest(async (_request, response) => {
    if (hold && hold.after-- === 0) await (hold.reached(), hold.opened);
    response.end();
  });
  const world = await deploy({ D1_GATE: d1.url }, { modules: gatedModules() });
  const { admin } = world;
  await admin.post("/api/servers", { slug: "crm", ...world.credentials, enabled: false });
  const hook = await addHook(world, { callback_url: world.options.callback_url });
  const rows = async () => [
    (await world.sql("select sealed, options from servers"))[0],
    (await world.sql("select sealed, setup, rules from hooks"))[0],
  ];
  const [oldServer, oldHook] = await rows();

  async function cross(
    after: number,
    first: () => Promise<unknown>,
    second: () => Promise<unknown>,
  ) {
    await world.restart(BOTH);
    await world.sql("update servers set sealed = ?, options = ?", ...Object.values(oldServer));
    await world.sql("update hooks set sealed = ?, setup = ?, rules = ?", ...Object.values(oldHook));
    const [reached, held] = [gate(), gate()];
    hold = { after, reached: reached.open, opened: held.opened };
    const started = first();
    await reached.opened;
    await second();
    held.open();
    await started;
    expect((await world.rotate()).remaining).toBe(0);
    expect(await needingOldKey(world)).toEqual([]);
  }

  // Each edit has read its row, and the whole rotation comes before its write.
  await cross(1, () => admin.ok("PATCH", "/api/servers/crm", { approval: "always" }), world.rotate);
  expect((await admin.get("/api/servers/crm")).approval).toBe("always");
  await cross(1, () => hook.change({ paused: true }), world.rotate);
  expect((await hook.get()).paused).toBe(true);

  // The rotation has counted its eight stages, stored its event, and listed and read the row.
  await cross(11, world.rotate, () =>
    admin.ok("PATCH", "/api/servers/crm", { headers: { a: "new" } }),
  );
  expect(await unseal(NEW, (await rows())[0].sealed)).toMatchObject({ headers: { a: "new" } });
  await cross(14, world.rotate, () => hook.change({ secret: "the-hook's-new-secret" }));
  expect(await unseal(NEW, (await rows())[1].sealed)).toMatchObject({
    secret: "the-hook's-new-secret",
  });
}, 240_000);

test("a secret that no key opens is named everywhere, and nothing writes over it unasked", async () => {
  const world = await deploy();
  const { admin, options, schedules, credentials } = world;
  await admin.post("/api/servers", { slug: "crm", ...credentials });
  const wiki = await startOAuthMcp();
  await admin.register("wiki", wiki.url, { auth: { type: "oauth", scope: "user" } });
  await followLink((await admin.post("/api/connections/wiki/link")).url, "boss");
  await admin.ok("PUT", "/api/assistants/desk", { schedules });
  const hook = await addHook(world, {
    slug: "ci",
    assistant: "desk",
    labels: { team: "red" },
    ...options,
  });
  const chat = await admin.start(undefined, options);
  const alert = await addAlert(admin, ["budget"]);
  await world.restart(NEW);

  const doctor = await world.command("doctor");
  for (const name of [
    "server crm",
    "hook ci",
    "assistant desk",
    "alert on-call",
    "account wiki of key:admin",
  ])
    expect(doctor.stdout).toMatch(
      new RegExp(`^failed +encryption +No key opens the secrets of the ${name}\\.`, "m"),
    );
  const check = await world.command("rotate-key");
  expect([check.code, check.stdout]).toEqual([
    1,
    expect.stringContaining(`No key opens the chat ${chat.id}`),
  ]);
  expect(JSON.stringify(await admin.post("/api/checks"))).toContain(`chat ${chat.id}`);
  expect(await hook.get()).toMatchObject({
    unreadable: true,
    assistant: "desk",
    labels: { team: "red" },
  });
  const file = join(scratchFolder(), "dunlin.yaml");
  expect((await world.command("config", "export", file)).stderr).toMatch(
    /Nothing was exported.*hook ci/,
  );
  expect(() => readFileSync(file)).toThrow("ENOENT");

  const [schedule] = (await admin.get("/api/schedules")).schedules;
  for (const [method, path, body] of [
    ["POST", `/api/schedules/${schedule.id}/run`],
    ["PATCH", "/api/servers/crm", { url: credentials.url }],
    ["POST", "/api/assistants/desk/rollback", { version: 1 }],
  ] as const)
    expect(await outcome(admin, method, path, body)).toMatch(/^409 No key opens/);
  const edited = {
    alerts: [{ slug: "on-call", on: ["server_down"], url: true, slack_channel: null }],
  };
  expect(await outcome(admin, "PUT", "/api/config", edited)).toMatch(/^4\d\d .*url/);
  const imported = await admin.post("/api/servers/import", {
    mcpServers: { crm: { url: credentials.url } },
  });
  expect(JSON.stringify(imported)).toContain("x-key has no stored value");
  await admin.ok("PATCH", "/api/servers/crm", { deny: ["other"] });
  const { schedules: shown } = await admin.get("/api/assistants/desk");
  await admin.ok("PUT", "/api/assistants/desk", { name: "Desk", schedules: shown });

  await world.restart(BOTH);
  const mended = await world.command("rotate-key");
  expect([mended.code, mended.stdout]).toEqual([0, expect.stringContaining("new callback_secret")]);
  await world.restart(NEW);
  expect((await admin.post(`${alert.path}/test`)).delivered).toBe(true);
  await admin.post("/api/servers/crm/refresh");
  expect((await admin.chat("/call crm__whoami")).reply).toBe("Results: true");
  await admin.post(`/api/schedules/${schedule.id}/run`);
  await expect.poll(() => world.callbacks).toMatchObject([{ url: "/done?token=1" }]);
}, 240_000);

test("a hook that was edited and never rotated is reported, and mended by its next save", async () => {
  const world = await deploy();
  const hook = await addHook(world, world.options);
  await world.restart(BOTH);
  await hook.change({ max_backlog: 5 });
  await world.restart(NEW);
  expect((await hook.get()).unreadable).toBe(true);
  expect((await hook.change({ max_backlog: 6 })).unreadable).toBeUndefined();
});

test("an alert whose key is lost is mended by entering the same URL again", async () => {
  const { admin, options, restart } = await deploy();
  const url = new URL(options.callback_url).origin;
  const save = () => admin.ok("PUT", "/api/alerts/on-call", { on: ["budget"], url });
  await save();
  await restart(NEW);
  expect((await admin.post("/api/rotate-key")).unreadable).toEqual([
    { kind: "alert", name: "on-call" },
  ]);
  await save();
  expect((await admin.post("/api/rotate-key")).unreadable).toEqual([]);
});

test("only an admin rotates, nothing changes without its event, and guests get neither key", async () => {
  const world = await deploy();
  const { admin } = world;
  await admin.post("/api/servers", { slug: "crm", ...world.credentials, enabled: false });
  await world.restart(BOTH);
  for (const role of ["member", "viewer"])
    expect(await outcome(await admin.member("ada", role), "POST", "/api/rotate-key")).toMatch(
      /^403/,
    );
  const before = await needingOldKey(world);
  const mend = await world.breakTable("audit_events");
  expect(await outcome(admin, "POST", "/api/rotate-key")).toMatch(/^503/);
  expect([before.length, await needingOldKey(world)]).toEqual([1, before]);
  await mend();

  const { reply } = await admin.chat("/call probe__facts", { labels: { probe: "on" } });
  expect([reply.includes("OAUTH_KV"), reply.includes("ENCRYPTION_KEY")]).toEqual([true, false]);
});
