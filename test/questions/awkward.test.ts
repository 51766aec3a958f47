import { InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { callTool } from "../../lib/mcp/call.ts";
import { Connection } from "../../lib/mcp/connection.ts";
import { loadSdk } from "../../lib/mcp/sdk.ts";
import { useDunlin } from "../support/dunlin.ts";
import { like } from "../support/slack.ts";
import { openStall } from "./stall.js";
import { answer, startShop, startStall, startWorkspace } from "./support.ts";

const world = useDunlin({ MCP_CALL_TIMEOUT_MS: "1000" });
const PATIENT = { call_timeout_ms: 30_000 };
const UNKNOWN = [{ text: like("outcome is unknown") }];

async function resultsOf(id: string) {
  await world.admin.until(id);
  return world.admin.results(id);
}

test.each(["sessions", "sse"] as const)(
  "a 2025 server with %s asks on the call's own stream, and an edit withdraws its question",
  async (kind) => {
    const { admin } = world;
    await admin.addServer("stall", (await startStall(kind)).url, PATIENT);
    const { id } = await admin.chat("/call stall__ask");
    const [first] = await admin.messages(id);
    const edit = { text: "/call stall__ask {}" };
    const again = await admin.ok("PATCH", `/api/chats/${id}/messages/${first.id}?wait=60`, edit);
    await answer(admin, id, again, {});
    expect(await admin.results(id)).toMatchObject([{ text: "accept" }]);
  },
);

test("a stateless 2025 server cannot take its answer, so the call times out", async () => {
  const { admin } = world;
  await admin.addServer("stall", (await startStall("stateless")).url);
  const chat = await admin.chat("/call stall__ask");
  await answer(admin, chat.id, chat, {});
  expect(await resultsOf(chat.id)).toMatchObject(UNKNOWN);
});

test("sampling is declined on both eras", async () => {
  const { admin } = world;
  await admin.addServer("stall", (await startStall("sessions")).url, PATIENT);
  await admin.addServer("shop", (await startShop()).url, PATIENT);
  const { id } = await admin.chat("/call stall__sample");
  await admin.say(id, "/call shop__sample");
  expect(await admin.results(id)).toMatchObject([
    { is_error: true, text: like("Method not found") },
    { is_error: true, text: like("sampling") },
  ]);
});

test("endless progress ends at the ceiling", async () => {
  const { admin } = world;
  await admin.addServer("stall", (await startStall("sessions")).url);
  const { id } = await admin.chat("/call stall__hold");
  expect(await admin.results(id)).toMatchObject([{ text: like("10000 ms, the most") }]);
});

test("a task whose server dies for good has an unknown outcome, and was started once", async () => {
  const { admin } = world;
  const shop = await startShop();
  await admin.addServer("shop", shop.url, PATIENT);
  const { id } = await admin.start("/call shop__ship");
  await expect.poll(() => shop.seen("tasks/get")).toBeGreaterThan(0);
  await shop.close();
  expect([await resultsOf(id), shop.writes]).toMatchObject([UNKNOWN, ["ship"]]);
});

test.each(["sessions", "sse"] as const)(
  "a task is not started again when a server with %s turns its poll away",
  async (kind) => {
    const { admin } = world;
    const stall = await startStall(kind, { forgetsAtPoll: true });
    await admin.addServer("stall", stall.url, PATIENT);
    const { id } = await admin.start("/call stall__ship");
    expect([await resultsOf(id), stall.writes]).toMatchObject([UNKNOWN, ["ship"]]);
  },
);

test("nor is one that an admin tries by hand", async () => {
  const stall = await startStall("sessions", { forgetsAtPoll: true });
  await world.admin.addServer("stall", stall.url, PATIENT);
  const tried = await world.admin.post("/api/servers/stall/call", { tool: "ship", input: {} });
  expect([stall.writes, JSON.stringify(tried)]).toEqual([["ship"], like("outcome is unknown")]);
});

test("a pause holds a task's polls, and the task goes on afterwards", async () => {
  const { admin } = world;
  const shop = await startShop();
  await admin.addServer("shop", shop.url, PATIENT);
  const { id } = await admin.start("/call shop__ship");
  await expect.poll(() => shop.seen("tasks/get")).toBeGreaterThan(0);
  await admin.ok("PUT", "/api/pause", { paused: true, reason: "A drill" });
  await expect.poll(async () => (await admin.get("/api/pause")).waiting_chats).toBe(1);
  shop.finish();
  await admin.ok("PUT", "/api/pause", { paused: false });
  expect([await resultsOf(id), shop.writes]).toMatchObject([[{ text: "Shipped 1" }], ["ship"]]);
});

test("the task of a server in memory is followed within its call", async () => {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const [connection, { signal }] = [new Connection(await loadSdk()), new AbortController()];
  await openStall().connect(theirs);
  await connection.open(ours, { prior: { kind: "legacy" }, signal });
  const call = (server_name: string, as_task?: boolean) =>
    callTool(connection, { tool: { server_name, as_task } as any, input: {}, signal });
  const [shipped] = await Promise.all([call("ship", true), call("release")]);
  expect(shipped.text).toBe("Shipped");
});

test("a workspace's question reaches no other chat, and its host's death ends a question and a task", async () => {
  const { admin } = world;
  const { workspace, agent } = await startWorkspace(admin, "stall");
  await admin.ok("PATCH", `/api/workspaces/${workspace}`, PATIENT);
  const begin = async (text: string) => {
    const { id } = await admin.start(undefined, { workspace });
    const feed = await admin.follow(id);
    await admin.post(`/api/chats/${id}/messages`, { text });
    return { id, feed };
  };
  const other = await begin("/call stall__hold");
  await other.feed.until("progress");
  const impatient = await admin.chat('/call stall__ask {"timeout": 200}', { workspace });
  expect(impatient.reply).toContain("timed out");
  await other.feed.until("progress", other.feed.of("progress").length + 5);
  expect(other.feed.of("action_required")).toEqual([]);
  await admin.post(`/api/chats/${other.id}/interrupt`);

  const task = await begin("/call stall__ship");
  await task.feed.until("progress");
  const question = await admin.say(other.id, "/call stall__ask");
  expect(question.status).toBe("requires_action");
  await agent.kill();
  expect(await resultsOf(other.id)).toMatchObject([...UNKNOWN, ...UNKNOWN]);
  expect(await resultsOf(task.id)).toMatchObject(UNKNOWN);
}, 120_000);
