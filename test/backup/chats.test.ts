import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { useStrictDunlin } from "../limits/strict.ts";
import { call, LEAP_DAY } from "../schedules/support.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { commandEnv, runCommand, scratchFolder } from "../support/process.ts";
import {
  actions,
  deployment,
  exportOf,
  fileOf,
  importing,
  jobsOf,
  listed,
  receiver,
} from "./support.ts";

const world = useStrictDunlin({ ALLOW_PRIVATE_URLS: "on" });
const NOTHING = { messages: 0, deliveries: 0, schedules: 0, events: 0 };

const remove = (id: string) => world.admin.ok("DELETE", `/api/chats/${id}`);

/** Exports a chat and deletes it. */
async function takeOut(id: string) {
  const file = await exportOf(world.admin, id);
  await remove(id);
  return file;
}

const putBack = async (id: string) => world.admin.post("/api/chats/import", await takeOut(id));
const approve = (id: string, call_id: string, decision = "once") =>
  world.admin.post(`/api/chats/${id}/approvals?wait=60`, { call_id, decision });

test("a chat comes back whole: transcript, files, grants, marks, schedules and notes", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("crm", mcp.url, { approval: "always" });
  await admin.addServer("web", mcp.url, { untrusted: true });
  const files = [fileOf("é.txt", Buffer.from('語 "}] \\ text'))];
  const { id, pending_actions } = await admin.chat("/call crm__echo", {
    servers: ["crm", "web"],
    files,
  });
  await approve(id, pending_actions[0].call_id, "always");
  await admin.say(id, `${call("set", LEAP_DAY)}\n/call notes__remember {"text":"milk"}`);
  await admin.say(id, "/call web__echo");
  const look = async () => ({
    chat: await admin.get(`/api/chats/${id}`),
    messages: await admin.messages(id),
    runs: (await admin.get(`/api/chats/${id}/runs`)).runs,
    grants: await admin.get(`/api/chats/${id}/grants`),
    schedules: (await admin.get(`/api/schedules?chat_id=${id}`)).schedules,
    notes: await world.chatSql(id, "select * from documents where name like 'server/notes/%'"),
    file: await admin.get(`/api/chats/${id}/files/${(await admin.messages(id))[0].parts[1].id}`),
  });
  await expect.poll(() => jobsOf(world, id)).toEqual(["timer:server/schedule/schedule/1"]);
  const before = await look();
  expect(before).toMatchObject({
    chat: { untrusted_sources: ["web"] },
    grants: { grants: [{ tool: "crm__echo" }] },
    schedules: [{ prompt: "tick" }],
    runs: [{}, {}, {}],
    notes: [{ text: expect.stringContaining("milk") }],
  });
  const requests = world.model.requests.length;

  expect(await putBack(id)).toEqual({ ...before.chat, unfinished: NOTHING });
  await expect.poll(() => jobsOf(world, id)).toEqual(["timer:server/schedule/schedule/1"]);
  expect(await look()).toEqual(before);
  expect(await listed(admin)).toContain(id);
  expect([world.model.requests.length, mcp.seen("tools/call").length]).toEqual([requests, 2]);
  expect(await actions(admin, `target=${id}`)).toEqual(
    ["export", "delete", "import"].map((verb) => `chat.${verb} by key:admin`),
  );
  expect((await admin.say(id, "Still there?")).reply).toBe("You said: Still there?");
  expect(world.model.last().text).toContain("web__echo");
});

test("a running turn and its queue are kept unanswered, and nothing is sent again", async () => {
  const { admin, model } = world;
  const mcp = await startMcp({ onCall: () => never });
  await admin.addServer("slow", mcp.url);
  const callbacks = await receiver(503);
  const { id, run_id } = await admin.chat("first", {
    servers: ["slow"],
    callback_url: callbacks.url,
  });
  await admin.post(`/api/chats/${id}/messages`, { text: "/call slow__echo" });
  await expect.poll(() => [mcp.seen("tools/call").length, callbacks.ids().length]).toEqual([1, 1]);
  const files = [fileOf("a.txt", Buffer.from("queued file"))];
  await admin.post(`/api/chats/${id}/messages`, { text: "queued", files });
  await admin.post(`/api/chats/${id}/messages`, { text: "queued too" });
  const file = await exportOf(admin, id);

  const other = await deployment();
  expect((await importing(other.admin, file)).body).toMatchObject({
    status: "error",
    error: { kind: "imported" },
    queue: [],
    unfinished: { ...NOTHING, messages: 3, deliveries: 1 },
  });
  await expect.poll(() => jobsOf(other, id)).toEqual([]);
  expect((await other.admin.lines(id)).slice(2)).toEqual([
    "user: /call slow__echo",
    "call: slow__echo",
    expect.stringMatching(/exported during this step.*unknown/s),
    "user: queued",
    "user: file",
    "user: queued too",
  ]);
  expect([other.model.requests, mcp.seen("tools/call").length, callbacks.ids().length]).toEqual([
    [],
    1,
    1,
  ]);

  // A person can have each done. The old reply keeps its id, and a new one has none that was used.
  callbacks.status = 204;
  await other.admin.post(`/api/runs/${run_id}/redeliver`);
  expect((await other.admin.post(`/api/chats/${id}/retry?wait=60`)).reply).toContain("queued too");
  await expect.poll(() => callbacks.ids().length).toBe(3);
  expect(callbacks.ids()[1]).toBe(callbacks.ids()[0]);
  expect(Number(callbacks.ids()[2].split("-")[1])).toBeGreaterThan(1_000_000);
  expect(model.requests).toHaveLength(2);
  await remove(id);
});

test("a turn that waits for an approval goes on waiting, and one that waits for its caller ends", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("asks", mcp.url, { approval: "always" });
  const { id } = await admin.chat("/call asks__echo", { servers: ["asks"] });
  const { status, pending_actions } = await putBack(id);
  expect([status, mcp.seen("tools/call")]).toEqual(["requires_action", []]);
  expect((await approve(id, pending_actions[0].call_id)).outcome).toBe("completed");
  expect(mcp.seen("tools/call")).toHaveLength(1);

  const tools = [{ name: "pay", description: "Pays", input_schema: { type: "object" } }];
  const waiting = await admin.chat("/call pay", { tools });
  expect(waiting.status).toBe("requires_action");
  expect(await putBack(waiting.id)).toMatchObject({ status: "error", pending_actions: [] });
});

test("an imported approval that nobody gives ends its turn, and asks the model nothing", async () => {
  await world.admin.addServer("asks", (await startMcp()).url, { approval: "always" });
  const { id } = await world.admin.chat("/call asks__echo", { servers: ["asks"] });
  await putBack(id);
  await world.chatSql(id, "update outbox set due_at = 0");
  await world.restart();
  expect((await world.admin.until(id, "error")).error.kind).toBe("imported");
  expect(world.model.requests).toHaveLength(1);
});

test("a schedule does not make up for a time that passed after the export", async () => {
  const { admin } = world;
  const { id } = await admin.chat(
    `${call("set", LEAP_DAY)}\n${call("set", { prompt: "once", in_minutes: 600 })}`,
  );
  await expect.poll(() => jobsOf(world, id)).toHaveLength(2);
  // The chat has its timers in memory, so it does not notice.
  await world.chatSql(id, "update outbox set due_at = 1");
  await world.chatSql(
    id,
    "update documents set text = json_set(text, '$.due_at', 1) where name like 'server/schedule/schedule/%'",
  );
  expect((await putBack(id)).unfinished).toEqual({ ...NOTHING, schedules: 1 });
  await expect.poll(() => jobsOf(world, id)).toHaveLength(1);
  const { schedules } = await admin.get(`/api/schedules?chat_id=${id}`);
  const [once, tick] = schedules.toSorted((a, b) => a.prompt.localeCompare(b.prompt));
  expect([once.state, Date.parse(tick.next_at) > Date.now()]).toEqual(["paused", true]);
  expect(world.model.requests).toHaveLength(2);
  await admin.ok("PATCH", `/api/schedules/${once.id}`, { paused: false });
  await expect.poll(() => world.model.last().lastUser).toContain("once");
});

test("the events that a hook's chat holds join its transcript, and start no turn", async () => {
  const hook = await addHook(world, { chat_key: "all" });
  world.model.next({ text: [never] });
  const { chat_id } = await hook.send({ text: "one" });
  await expect.poll(() => world.model.requests).toHaveLength(1);
  await hook.send({ text: "two" });
  const held = () => world.chatSql(chat_id, "select 1 from documents where name like '%/held/%'");
  await expect.poll(held).toHaveLength(1);
  expect((await putBack(chat_id)).unfinished.messages).toBe(2);
  await hook.until("started", "started");
  expect(await world.admin.lines(chat_id)).toEqual(["user: one", "user: two"]);
  expect([await held(), world.model.requests.length]).toEqual([[], 1]);
});

test("a member exports only their own chat, reads only its transcript there, and cannot import", async () => {
  const { admin } = world;
  await admin.ok("PUT", "/api/assistants/desk", { system_prompt: "planted-prompt" });
  const [ada, bo, viewer] = await Promise.all([
    admin.member("ada"),
    admin.member("bo"),
    admin.member("vi", "viewer"),
  ]);
  const { id } = await ada.chat("my own words", { assistant: "desk" });
  const statusFor = async (client) =>
    (await client.request("GET", `/api/chats/${id}/export`)).status;
  expect([await statusFor(bo), await statusFor(viewer)]).toEqual([404, 403]);
  const file = await exportOf(ada, id);
  expect(file).toContain("my own words");
  expect(file).not.toContain("planted-prompt");
  expect(await takeOut(id)).toContain("planted-prompt");

  expect((await importing(ada, file)).status).toBe(403);
  expect((await importing(admin, file)).body).toMatchObject({ owner: "ada", assistant: "desk" });
  expect((await ada.say(id, "again")).reply).toBe("You said: again");
});

test("a bad file is refused with its cause, and leaves the id as it was", async () => {
  const { admin } = world;
  const key = { "idempotency-key": "made-once" };
  const files = [fileOf("big.txt", Buffer.from(randomBytes(1_500_000).toString("hex")))];
  const { id } = await admin.post("/api/chats?wait=60", { text: "hello", files }, key);
  expect((await importing(admin, await exportOf(admin, id))).body.error.code).toBe("chat_exists");
  const file = await takeOut(id);
  const cases: [string, RegExp][] = [
    ["", /not a chat's export/],
    [file.slice(0, -200), /cut off/],
    [file.replace("hello", "jello"), /checksum/],
    [file.replace(/"signature":"\w+"/, `"signature":"${"0".repeat(64)}"`), /signature/],
    [file.replace('"format_version":1', '"format_version":2'), /format_version is 2/],
  ];
  for (const [text, cause] of cases) {
    const { status, body } = await importing(admin, text);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect(await world.chatSql(id, "select name from documents order by name")).toEqual([
    { name: "config" },
    { name: "state" },
  ]);
  expect((await admin.request("POST", "/api/chats", { text: "hello" }, key)).status).toBe(410);

  const again = () => importing(admin, file, "", { "idempotency-key": "import-once" });
  expect([(await again()).status, (await again()).status]).toEqual([201, 201]);
  expect((await importing(admin, file)).status).toBe(409);
});

test("a file from under another key is taken only on an admin's word, or with that key", async () => {
  const { id } = await world.admin.chat("hello");
  const file = await exportOf(world.admin, id);
  const other = await deployment({ ENCRYPTION_KEY: "another-key-0123456789abcdef0123456789" });
  expect((await importing(other.admin, file)).body.error.code).toBe("wrong_key");
  expect((await importing(other.admin, file, "?other_key=true")).status).toBe(201);
});

test("a large chat goes out while it is in use, and comes back in parts", async () => {
  const { admin } = world;
  const bytes = Buffer.from(randomBytes(4_000_000).toString("hex"));
  const { id } = await admin.chat("large", { files: [fileOf("a.txt", bytes)] });
  const lines = await admin.lines(id);
  const headers = { authorization: `Bearer ${admin.token}` };
  const response = await fetch(`${admin.url}/api/chats/${id}/export`, { headers });
  await admin.say(id, "after its start");
  const path = join(scratchFolder(), "chat.json");
  writeFileSync(path, await response.bytes());
  await remove(id);

  const result = await runCommand(["restore", path], { env: commandEnv(admin) });
  expect(result).toMatchObject({ code: 0, stdout: `Imported the chat ${id}.\n` });
  expect(await admin.lines(id)).toEqual(lines);
  const [{ parts }] = await admin.messages(id);
  expect((await admin.get(`/api/chats/${id}/files/${parts[1].id}`)) === bytes.toString()).toBe(
    true,
  );
});

test("an export does not go on past an edit, and an import that stops halfway leaves nothing", async () => {
  const { admin } = world;
  const files = [fileOf("a.txt", Buffer.from(randomBytes(1_500_000).toString("hex")))];
  const { id } = await admin.chat("large", { files });
  const { rows, ...rest } = JSON.parse(await exportOf(admin, id));
  const object: any = (await world.miniflare.getDurableObjectNamespace("CHAT")).getByName(id);
  const caller = { owner: "admin", actor: "key:admin", role: "admin" };
  const { next } = (await object.exportRows(caller, null)).value;
  const place = JSON.parse(JSON.stringify(next));
  const [first] = await admin.messages(id);
  await admin.ok("PATCH", `/api/chats/${id}/messages/${first.id}`, { text: "edited" });
  expect((await object.exportRows(caller, place)).refusal.code).toBe("chat_changed");
  await remove(id);

  const { sha256, signature: _, ...head } = rest;
  const unsigned = JSON.stringify({ ...head, rows, sha256, signature: null });
  expect((await importing(admin, unsigned)).status).toBe(202);
  expect((await admin.request("GET", `/api/chats/${id}`)).status).toBe(404);
  const follows = "0".repeat(64);
  const stray = JSON.stringify({ ...head, follows, rows: [], sha256: follows, signature: null });
  expect((await importing(admin, stray)).body.error.code).toBe("import_out_of_step");
  await object.abandonImport(sha256);
  expect(await world.chatSql(id, "select id from messages")).toEqual([]);
});

test("a turn and its sub-agent both end, and neither starts the other", async () => {
  const { admin, model } = world;
  model.next({ calls: [{ name: "spawn_agent", input: { task: "Look" } }] });
  model.rule = () => (model.requests.length > 1 ? { text: [never] } : undefined);
  const { id } = await admin.start("Delegate");
  await expect.poll(() => model.requests).toHaveLength(3);
  const agents = () => world.sql("select id from chats where summary ->> 'parent_id' = ?", id);
  await expect.poll(agents).toHaveLength(1);
  const other = await deployment();
  const ids = [id, (await agents())[0].id];
  for (const each of ids) {
    const { body } = await importing(other.admin, await exportOf(admin, each));
    expect(body.error.kind).toBe("imported");
    await expect.poll(() => jobsOf(other, each)).toEqual([]);
  }
  expect(other.model.requests).toEqual([]);
  await remove(id);
});
