import {
  appendFileSync,
  cpSync,
  globSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { sign } from "@octokit/webhooks-methods";
import { expect, onTestFinished, test } from "vitest";
import { addHook, SECRET } from "../hooks/support.ts";
import { remember } from "../memory/support.ts";
import { call, LEAP_DAY } from "../schedules/support.ts";
import { putFolder } from "../skills/support.ts";
import { Client } from "../support/client.ts";
import type { Dunlin } from "../support/dunlin.ts";
import { serve } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { commandEnv, runCommand, scratchFolder, startCommand } from "../support/process.ts";
import { SECRET_PATH } from "../support/receiver.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { actions, deployment, fileOf, jobsOf, listed, receiver } from "./support.ts";

const run = (client: Client, ...args: string[]) => runCommand(args, { env: commandEnv(client) });
const OK = { code: 0, stderr: "" };
const NEW_KEY = "another-key-0123456789abcdef0123456789";

function filesIn(folder: string) {
  return globSync(join(folder, "**/*.json*"));
}

/** Passes requests on, and leaves unanswered the first for which `stopsAt` holds. */
async function relayTo(
  { url, admin }: Dunlin,
  stopsAt: (request: string, seen: string[]) => boolean,
) {
  const relay = { seen: [] as string[], hasStopped: false };
  const server = await serve(async ({ method, url: path, headers }, response, _body, text) => {
    relay.seen.push(`${method} ${path}`);
    const passed = {
      authorization: headers.authorization!,
      "idempotency-key": String(headers["idempotency-key"]),
    };
    const answer = await fetch(url + path, { method, headers: passed, body: text || undefined });
    const bytes = await answer.bytes();
    if (!relay.hasStopped && stopsAt(`${method} ${path}`, relay.seen)) relay.hasStopped = true;
    else response.writeHead(answer.status, { "content-type": "application/json" }).end(bytes);
  });
  onTestFinished(server.close);
  return Object.assign(relay, { admin: new Client(server.url, admin.token) });
}

test("a deployment is backed up and restored whole, and repeats nothing", async () => {
  const from = await deployment();
  const { admin } = from;
  const [mcp, callbacks] = [await startMcp(), await receiver()];
  await admin.addServer("crm", mcp.url, { headers: { "x-key": "planted-header" } });
  await admin.ok(
    "PUT",
    "/api/knowledge/handbook/documents/a/refunds.md",
    "# Refunds\n\nWithin thirty days.",
  );
  await admin.ok(
    "PUT",
    "/api/knowledge/handbook/documents/[1] menu.html",
    "<h1>Café</h1><p>Crème</p>",
  );
  await admin.ok("PUT", "/api/knowledge/large/documents/a.txt", "lorem ipsum.\n\n".repeat(160_000));
  await admin.ok("PUT", "/api/knowledge/large/documents/b.txt", "dolor");
  await admin.post("/api/knowledge", { name: "empty", untrusted: true });
  await putFolder(admin, "refund", {
    "SKILL.md": "---\nname: refund\ndescription: Refunds\n---\nDo it.",
    "x/y.txt": "why",
  });
  const schedules = ["daily", "resting"].map((name) => ({
    name,
    prompt: "tick",
    cron: "0 9 1 1 *",
    time_zone: "UTC",
  }));
  await admin.ok("PUT", "/api/assistants/desk", { name: "First" });
  await admin.ok("PUT", "/api/assistants/desk", {
    memory: "person",
    knowledge: ["handbook"],
    skills: ["refund"],
    schedules,
  });
  await admin.ok("PATCH", "/api/schedules/assistant.desk.resting", { paused: true });
  // Many of its times have passed since it was saved.
  await from.sql("update assistant_versions set updated_at = updated_at - 1e11");
  await admin.ok("PUT", "/api/assistants/idle", {});
  await admin.ok("PUT", "/api/pause", { paused: true, assistant: "idle" });
  const hook = await addHook(from, { slug: "ci" });
  await admin.ok("PUT", "/api/alerts/size", { on: ["database_size"], url: callbacks.url });
  await admin.ok("PUT", "/api/slack/channels/C01", { mode: "plan" });
  await admin.ok("PUT", "/api/slack/access", { allow_guests: true });
  await admin.post("/api/prices", { model: "compatible/mock", input: 1, output: 2 });
  await admin.post("/api/budgets", { owner: "ada", monthly_tokens: 1e9 });
  await admin.post("/api/keys", { owner: "ada", role: "workspace", workspace: "lab" });
  const [ada, bo] = [await admin.member("ada"), await admin.member("bo")];
  await admin.ok("PUT", "/api/people/bo", { identities: ["key:bo"], suspended: true });

  const options = {
    servers: ["crm"],
    callback_url: callbacks.url,
    files: [fileOf("a.txt", Buffer.from("a file"))],
  };
  const { id } = await admin.chat("/call crm__echo", options);
  await remember(ada, "desk", "Likes tea");
  const scheduled = await admin.chat(call("set", LEAP_DAY));
  await admin.ok("PATCH", `/api/chats/${scheduled.id}`, { title: "Has a schedule" });
  const event = { "x-github-delivery": "delivery-1" };
  await hook.send({ text: "event" }, event);
  await hook.until("started");
  await expect
    .poll(() => from.sql("select 1 from runs where status = 'completed'"))
    .toHaveLength(4);
  await expect.poll(() => jobsOf(from, id)).toEqual([]);

  async function look({ admin: client, sql }: Dunlin) {
    const paths = [
      "config",
      "chats",
      "keys",
      "people",
      "memories",
      "usage",
      "runs",
      "pause",
      "workspaces",
      "knowledge",
      "assistants/desk/versions",
      "knowledge/handbook/documents",
      "knowledge/large/documents",
      "skills/refund",
      "skills/refund/files/x/y.txt",
      "knowledge/handbook/search?q=crème",
      "knowledge/handbook/documents/a/refunds.md",
      "hooks/ci/deliveries",
    ];
    const seen = await Promise.all(
      paths.map(async (path) => [path, await client.get(`/api/${path}`)]),
    );
    const transcripts = await Promise.all(
      (await listed(client)).map((each) => client.messages(each)),
    );
    const timers = await sql(
      "select id, facts ->> 'due_at', facts ->> 'paused' from schedules order by id",
    );
    return JSON.parse(
      JSON.stringify({ ...Object.fromEntries(seen), transcripts, timers }).replaceAll(
        client.url,
        from.url,
      ),
    );
  }
  const folder = join(scratchFolder(), "backup");
  const saved = await run(admin, "backup", folder);
  expect(saved).toMatchObject({ ...OK, stdout: expect.stringContaining("Saved chats: 4 of 4") });
  const onDisk = filesIn(folder)
    .map((file) => readFileSync(file, "utf8"))
    .join();
  expect(onDisk).toContain("Likes tea");
  for (const secret of [
    "planted-header",
    SECRET_PATH,
    SECRET,
    ada.token,
    admin.token,
    TEST_SETTINGS.ENCRYPTION_KEY,
  ])
    expect(onDisk.includes(secret), secret).toBe(false);
  expect([statSync(folder).mode & 0o77, statSync(filesIn(folder)[0]).mode & 0o77]).toEqual([0, 0]);

  const to = await deployment();
  expect(await run(to.admin, "restore", folder)).toMatchObject(OK);
  const original = await look(from);
  expect(original["knowledge/handbook/search?q=crème"].results).toHaveLength(1);
  expect(await look(to)).toEqual(original);
  await expect.poll(() => jobsOf(to, id)).toEqual([]);
  const resent = await fetch(`${to.url}/hooks/ci`, {
    method: "POST",
    body: '{"text":"event"}',
    headers: {
      ...event,
      "content-type": "application/json",
      "x-github-event": "issues",
      "x-hub-signature-256": await sign(SECRET, '{"text":"event"}'),
    },
  });
  expect(await resent.json()).toMatchObject({ outcome: "duplicate" });
  expect([to.model.requests, mcp.seen("tools/call").length, callbacks.ids().length]).toEqual([
    [],
    1,
    1,
  ]);

  expect((await to.admin.say(id, '/call crm__echo {"n":2}')).reply).toContain('echo got {"n":2}');
  expect(mcp.seen("tools/call").map(({ headers }) => headers["x-key"])).toEqual([
    "planted-header",
    "planted-header",
  ]);
  await expect.poll(() => new Set(callbacks.ids()).size).toBe(2);
  expect(await listed(new Client(to.url, ada.token))).toHaveLength(1);
  expect((await new Client(to.url, bo.token).request("GET", "/api/chats")).status).toBeGreaterThan(
    400,
  );
  expect(await actions(admin, "action=backup")).toEqual([
    "backup.start by key:admin",
    "backup.finish by key:admin",
  ]);
  expect(await actions(to.admin, "action=restore")).toEqual([
    "restore.start by key:admin",
    "restore.finish by key:admin",
  ]);
  expect(await actions(to.admin, "action=server")).toEqual(["server.create by key:admin"]);
  expect(await actions(to.admin, "action=chat")).toEqual([]);
  expect((await run(to.admin, "restore", folder)).stderr).toContain(
    "restored from this backup already",
  );
}, 180_000);

test("a damaged backup, another key and a deployment in use are refused before anything is written", async () => {
  const from = await deployment();
  await from.admin.member("ada");
  await from.admin.chat("hello");
  const scratch = scratchFolder();
  const folder = join(scratch, "backup");
  expect(await run(from.admin, "backup", folder)).toMatchObject(OK);
  expect((await run(from.admin, "backup", folder)).stderr).toContain("holds a finished backup");
  expect((await run(from.admin, "backup", scratch)).stderr).toContain("is not empty");
  expect((await run(from.admin, "restore", folder)).stderr).toMatch(
    /not empty: it has keys, chats/,
  );

  const to = await deployment();
  const copy = join(scratch, "copy");
  const chat = () => globSync(join(copy, "chats/*/*.json"))[0];
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(file, change(readFileSync(file, "utf8")));
  const manifest = (change: (text: string) => string) => edit(join(copy, "backup.json"), change);
  const faults: [() => void, RegExp][] = [
    [() => rmSync(chat()), /chats.*json: The file is missing/],
    [
      () => edit(chat(), (text) => text.replace("hello", "jello")),
      /chats.*checksum does not match/,
    ],
    [
      () => edit(join(copy, "contents.jsonl"), (text) => text.replace(/.*\n$/, "")),
      /contents.jsonl is damaged/,
    ],
    [
      () => manifest((text) => text.replace('"format_version": 1', '"format_version": 9')),
      /format_version is 9/,
    ],
    [() => manifest((text) => text.replace('"finished"', '"other"')), /was not finished/],
    [
      () => manifest((text) => text.replace(/"id": "\w+"/, `"id": "${"0".repeat(16)}"`)),
      /signature does not match/,
    ],
  ];
  for (const [damage, cause] of faults) {
    rmSync(copy, { recursive: true, force: true });
    cpSync(folder, copy, { recursive: true });
    damage();
    expect(await run(to.admin, "restore", copy)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(cause),
    });
  }
  await to.restart({ ENCRYPTION_KEY: NEW_KEY });
  expect((await run(to.admin, "restore", folder)).stderr).toContain("another ENCRYPTION_KEY");
  expect(await to.sql("select 1 from keys union all select 1 from audit_events")).toEqual([]);

  // As git on Windows would check it out. The key that a restore is made with does not count.
  for (const file of filesIn(folder))
    edit(file, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await to.restart();
  expect(await run(await to.admin.member("root", "admin"), "restore", folder)).toMatchObject(OK);
  expect(await listed(to.admin)).toHaveLength(1);
}, 180_000);

test("a backup from the middle of a key rotation needs only the new key", async () => {
  const from = await deployment();
  const callbacks = await receiver();
  await addHook(from, { callback_url: callbacks.url });
  await from.admin.register("crm", (await startMcp()).url, { headers: { a: "b" } });
  await from.admin.start(undefined, { callback_url: callbacks.url });
  await from.restart({
    ENCRYPTION_KEY: NEW_KEY,
    ENCRYPTION_KEY_PREVIOUS: TEST_SETTINGS.ENCRYPTION_KEY,
  });
  const folder = scratchFolder();
  expect(await run(from.admin, "backup", folder)).toMatchObject(OK);
  const to = await deployment({ ENCRYPTION_KEY: NEW_KEY });
  expect(await run(to.admin, "restore", folder)).toMatchObject(OK);
  expect((await run(to.admin, "rotate-key")).stdout).toContain("opens every stored secret");
});

test("both commands go on after kill -9, from the page that they were on", async () => {
  const from = await deployment();
  for (let count = 0; count < 103; count++) await from.admin.start();
  const folder = scratchFolder();
  async function interrupted(dunlin: Dunlin, command: string, chat: RegExp) {
    const count = (seen: string[]) => seen.filter((request) => chat.test(request)).length;
    const relay = await relayTo(dunlin, (_request, seen) => count(seen) > 101);
    const first = startCommand([command, folder], { env: commandEnv(relay.admin) });
    await expect.poll(() => relay.hasStopped).toBe(true);
    if (command === "backup") {
      expect((await run(relay.admin, command, folder)).stderr).toContain("is writing to");
      appendFileSync(join(folder, "contents.jsonl"), '{"section":"cha');
    }
    await first.kill();
    relay.seen.length = 0;
    const second = await run(relay.admin, command, folder);
    expect(second).toMatchObject({ ...OK, stdout: expect.stringMatching(/Going on.*Chats: 103/s) });
    expect(count(relay.seen)).toBe(3);
  }
  await interrupted(from, "backup", /export/);
  const to = await deployment();
  await interrupted(to, "restore", /import/);
  await expect.poll(() => listed(to.admin)).toEqual(await listed(from.admin));
}, 180_000);
