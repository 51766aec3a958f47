import { expect, test } from "vitest";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { hangOn, startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";

const world = useDunlin({
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
  MCP_CONNECT_TIMEOUT_MS: "60000",
});

const explanation = async (id: string) => (await world.admin.run(id)).summary.explanation;
const listed = async (query: string, client = world.admin) =>
  (await client.get(`/api/runs?${query}`)).runs;
const ids = async (query: string, client = world.admin) =>
  (await listed(query, client)).map(({ id }) => id);
const stored = (id: string, status = "completed") =>
  expect.poll(() => world.sql("select status from runs where id = ?", id)).toEqual([{ status }]);

test("a rate limit is named with its wait, alike in the run and the lists, and nothing of it is stored", async () => {
  world.model.next({ status: 429, headers: { "retry-after": "1" } });
  const { id, run_id } = await world.admin.chat("hello");
  await stored(run_id);
  const sentence = await explanation(run_id);
  expect(sentence).toMatch(/\b1\.\d (of \S+ )?s held up by the rate limit of `compatible\/mock`/);
  const lists = [
    await listed("limit=1"),
    (await world.admin.get(`/api/chats/${id}/runs`)).runs,
    (await world.admin.get("/api/overview")).slowest_runs,
  ];
  for (const runs of lists)
    expect(runs.find((run) => run.id === run_id).summary.explanation).toBe(sentence);
  const [row] = await world.sql("select summary from runs where id = ?", run_id);
  expect(row.summary).not.toContain("explanation");
});

test("a dead server is named while the turn waits for it, and after the turn is stopped", async () => {
  const inline_servers = [
    { slug: "dead", url: (await startMcp({ intercept: hangOn() })).url },
    { slug: "well", url: (await startMcp()).url },
  ];
  const { id, run_id } = await world.admin.start("hello", { inline_servers });
  const named = /^So far, .* waiting for `dead` to connect\.$/;
  await expect.poll(() => explanation(run_id)).toMatch(named);
  await expect
    .poll(async () => (await listed("used_server=dead"))[0]?.summary.explanation)
    .toMatch(named);

  await world.admin.post(`/api/chats/${id}/interrupt`);
  await stored(run_id, "interrupted");
  expect(await explanation(run_id)).toMatch(/waiting for `dead` to connect\. It was stopped\.$/);
  expect(await ids("used_server=dead")).toEqual([run_id]);
});

test("a list has a run in progress as it stands now, and the duration filter finds it", async () => {
  const { url } = await startMcp({ onCall: () => never });
  const reply = gate();
  world.model.next({ text: [reply.opened], calls: [{ name: "slow__echo" }] });
  const { id, run_id } = await world.admin.start("hello", {
    inline_servers: [{ slug: "slow", url }],
  });
  await stored(run_id, "in_progress");
  const [{ duration_ms }] = await world.sql("select duration_ms from runs where id = ?", run_id);
  reply.open();

  const query = `status=in_progress&min_duration_ms=${duration_ms + 500}`;
  await expect
    .poll(async () => (await listed(query))[0]?.summary.explanation)
    .toMatch(/the tool `slow__echo`/);
  expect((await listed(query))[0].duration_ms).toBeGreaterThanOrEqual(duration_ms + 500);
  expect(await ids("min_duration_ms=600000")).toEqual([]);
  await world.admin.post(`/api/chats/${id}/interrupt`);
});

test("a turn that waits for someone grows in the list too", async () => {
  const { id, run_id } = await world.admin.chat("/call ask", { tools: [{ name: "ask" }] });
  await stored(run_id, "in_progress");
  await world.sql("update runs set started_at = started_at - 3600000 where id = ?", run_id);
  expect(await listed("min_duration_ms=3600000")).toMatchObject([
    {
      id: run_id,
      summary: { explanation: expect.stringMatching(/1 h 0 min waiting for the caller/) },
    },
  ]);
  await world.admin.ok("DELETE", `/api/chats/${id}`);
});

test("a timeline too long to come with its page is explained all the same", async () => {
  const { run_id } = await world.admin.chat("hello");
  await stored(run_id);
  const spans = Array.from({ length: 1000 }, (_, n) => {
    return { kind: "tool", name: "many", start_ms: n * 10, duration_ms: 10, status: "ok" };
  });
  await world.sql(
    "update runs set detail = null, timeline = ?, duration_ms = 10000 where id = ?",
    JSON.stringify(spans),
    run_id,
  );
  const runs = await listed("limit=2");
  expect(runs).toHaveLength(2);
  expect(runs[0].summary.explanation).toBe("10.0 of 10.0 s running the tool `many`.");
});

test("runs are found by owner, by model, and by a server that they used, also those of 0.1.0", async () => {
  await world.admin.addServer("crm", (await startMcp()).url);
  await expect.poll(async () => (await world.admin.health("crm"))?.outcome).toBe("connected");
  const ann = await world.admin.member("ann");
  const idle = await ann.chat('nothing but "server":"crm"', { model: "compatible/other" });
  const calling = await ann.chat("/call crm__echo");
  await stored(idle.run_id);
  await stored(calling.run_id);

  async function check() {
    expect(await ids("owner=ann")).toEqual([calling.run_id, idle.run_id]);
    expect(await ids("server=crm")).toEqual([calling.run_id, idle.run_id]);
    expect(await ids("used_server=crm")).toEqual([calling.run_id]);
    expect(await ids("model=compatible/other")).toEqual([idle.run_id]);
    expect(await ids("model=compatible/mock", ann)).toEqual([calling.run_id]);
    expect(await ids("owner=admin&model=compatible/other")).toEqual([]);
  }
  await check();
  expect((await ann.request("GET", "/api/runs?owner=admin")).status).toBe(403);
  expect((await ann.get(`/api/chats/${idle.id}/runs?owner=admin`)).runs).toEqual([]);

  const newerMarks = /"(marked|model_\w+|used_\w+)":\d+,/g;
  for (const { owner, start, total, slots } of await world.sql("select * from run_hours")) {
    const older = [total, slots].map((json) => json.replaceAll(newerMarks, ""));
    expect(older[0]).not.toMatch(/marked/);
    await world.sql(
      "update run_hours set total = ?, slots = ? where owner = ? and start = ?",
      ...older,
      owner,
      start,
    );
  }
  await check();
});

test("a sub-agent that its parent's end has stopped does not show as running", async () => {
  world.model.rule = ({ lastUser }) => (lastUser === "dig" ? { text: [never] } : undefined);
  const { id, run_id } = await world.admin.chat('/call spawn_agent {"task":"dig"}');
  const agents = async () => (await world.admin.run(run_id)).summary.agents;
  await expect.poll(agents).toMatchObject([{ outcome: "interrupted" }]);
  const [agent] = await agents();
  await stored(agent.run_id, "interrupted");
  expect((await world.admin.run(agent.run_id)).chat_id).toBe(agent.chat_id);

  await world.sql("update runs set status = 'completed' where id = ?", agent.run_id);
  const { runs } = await world.admin.get(`/api/chats/${id}/runs`);
  expect(runs[0].summary.agents).toMatchObject([{ run_id: agent.run_id, outcome: "completed" }]);
});

test("a tool that hangs until the process is killed keeps its time", async () => {
  const { url } = await startMcp({ onCall: () => never });
  const inline_servers = [{ slug: "stuck", url }];
  const { id, run_id } = await world.admin.start("/call stuck__echo", { inline_servers });
  const spanOf = async (kind: string) =>
    (await world.admin.run(run_id)).timeline.find((span) => span.kind === kind);
  await expect.poll(async () => (await spanOf("tool"))?.duration_ms ?? 0).toBeGreaterThan(5500);
  await world.restart();
  await world.admin.until(id);
  const [call, restart] = [await spanOf("tool"), await spanOf("recovery")];
  expect(call.duration_ms).toBeGreaterThan(3500);
  expect(restart.start_ms).toBe(call.start_ms + call.duration_ms);
  expect(await explanation(run_id)).toMatch(
    /s running the tool `stuck__echo`.* from a restart|from a restart.*s running the tool `stuck__echo`/,
  );
});

test("a server that was listed and then stops answering is named, and not its tool", async () => {
  const { admin } = await dunlinForTest({ MCP_CONNECT_TIMEOUT_MS: "1500" });
  let isDead = false;
  const { url } = await startMcp({ intercept: (...request) => isDead && hangOn()(...request) });
  await admin.addServer("jira", url);
  isDead = true;
  const { run_id } = await admin.chat("/call jira__echo");
  expect((await admin.run(run_id)).summary.explanation).toContain(
    "waiting in vain for `jira` to connect",
  );
});
