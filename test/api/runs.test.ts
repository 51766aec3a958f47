import { describe, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { hangOn, startMcp } from "../support/mcp.ts";

const world = useDunlin({ DEBUG_BODIES: "on" });

test("a run has its tokens, its steps and a timeline in order, and logs one line", async () => {
  await world.admin.addServer("crm", (await startMcp()).url);
  const { run_id, id } = await world.admin.chat("/call crm__echo");
  await expect
    .poll(() => world.sql("select status from runs where id = ?", run_id))
    .toEqual([{ status: "completed" }]);

  const run = await world.admin.run(run_id);
  expect(run).toMatchObject({
    chat_id: id,
    kind: "chat_turn",
    model: "compatible/mock",
    actor: "key:admin",
  });
  expect(run.summary).toMatchObject({
    first_message: "/call crm__echo",
    step_count: 2,
    input_tokens: 20,
    output_tokens: 10,
    mcp_connect_dropped: 0,
  });
  const spans = run.timeline.filter(({ kind }) => kind !== "queue");
  expect(spans.map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    "preparation ok",
    "model ok",
    "tool ok",
    "preparation ok",
    "model ok",
  ]);
  expect(spans[1].first_token_ms).toBeLessThanOrEqual(spans[1].duration_ms);
  expect(spans[2]).toMatchObject({ name: "crm__echo", server: "crm", source: "admin" });
  for (const [index, span] of spans.entries()) {
    expect(span.start_ms + span.duration_ms).toBeLessThanOrEqual(
      spans[index + 1]?.start_ms ?? run.duration_ms,
    );
  }
  expect(world.logs("run finished").filter((line) => line.run_id === run_id)).toMatchObject([
    { status: "completed", step_count: 2 },
  ]);
});

test("a run that lasts is listed while it is in progress", async () => {
  const held = gate();
  world.model.next({ text: [held.opened, "done"] });
  const { id, run_id } = await world.admin.start("slow");
  const listed = async () =>
    (await world.admin.get("/api/runs?status=in_progress")).runs.map((run) => run.id);
  await expect.poll(listed).toEqual([run_id]);
  expect((await world.admin.run(run_id)).timeline.at(-1)).toMatchObject({
    kind: "model",
    status: "in_progress",
  });
  held.open();
  await world.admin.until(id);
  await expect.poll(listed).toEqual([]);
});

test("runs are listed newest first, by page and by filter", async () => {
  const member = await world.admin.member("runner");
  const plain = await member.chat("plain");
  await world.admin.addServer("jira", (await startMcp()).url);
  world.model.next({ status: 429, headers: { "retry-after": "1" } }, { status: 401 });
  const failed = await member.say(plain.id, "fails");
  const ids = async (query: string, path = "/api/runs") =>
    (await member.get(`${path}?${query}`)).runs.map(({ id }) => id);

  await expect.poll(() => ids("")).toEqual([failed.run_id, plain.run_id]);
  const { started_at } = await member.run(failed.run_id);
  for (const query of ["status=error", "server=jira", `since=${started_at}`, "limit=1"]) {
    expect(await ids(query), query).toEqual([failed.run_id]);
    expect(await ids(query, `/api/chats/${plain.id}/runs`), query).toEqual([failed.run_id]);
  }
  expect(await ids("min_duration_ms=1000")).toContain(failed.run_id);
  for (const query of ["kind=title_generation", "server=jir", "min_duration_ms=600000"])
    expect(await ids(query), query).toEqual([]);
  expect(await ids(`cursor=${(await member.get("/api/runs?limit=1")).next_cursor}`)).toEqual([
    plain.run_id,
  ]);
});

test("DEBUG_BODIES keeps each request and reply, for those who may see the run", async () => {
  world.model.next({ status: 500, error: "oops", headers: { "retry-after": "0" } });
  const { run_id } = await world.admin.chat("my key is openai-key-planted");
  const { bodies } = await world.admin.get(`/api/runs/${run_id}/bodies`);
  expect(bodies.map(({ attempt, step }) => [attempt, step])).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect(JSON.parse(bodies[0].reply)).toEqual({ error: "HTTP 500: oops" });
  expect(JSON.parse(bodies[1].request).messages[1].content).toBe("my key is [redacted]");
  expect(
    (await (await world.admin.member("other")).request("GET", `/api/runs/${run_id}/bodies`)).status,
  ).toBe(404);
});

test("the cron deletes the runs that are past retention", async () => {
  const dunlin = await dunlinForTest({ DEBUG_RETENTION_DAYS: "2" });
  const { run_id } = await dunlin.admin.chat("hello");
  expect(await dunlin.admin.get(`/api/runs/${run_id}/bodies`)).toEqual({ bodies: [] });
  await expect.poll(() => dunlin.sql("select id from runs")).toHaveLength(1);
  const worker = await dunlin.miniflare.getWorker();
  const runCronIn = (days: number) =>
    worker.scheduled({ scheduledTime: new Date(Date.now() + days * 86_400_000) });

  await runCronIn(1.9);
  expect((await dunlin.admin.request("GET", `/api/runs/${run_id}`)).status).toBe(200);
  await runCronIn(2.1);
  expect((await dunlin.admin.request("GET", `/api/runs/${run_id}`)).status).toBe(404);
});

test("a slow connect and a slow preparation are warned of, with their durations", async () => {
  const dunlin = await dunlinForTest({
    MCP_CONNECT_TIMEOUT_MS: "30100",
    INLINE_MCP_SERVERS: "on",
    ALLOW_PRIVATE_URLS: "on",
  });
  const { url } = await startMcp({ intercept: hangOn() });
  // Longer than one beat of the alarm, so this also shows that a turn outlives its alarm handler.
  const { run_id, status } = await dunlin.admin.chat("hello", {
    inline_servers: [{ slug: "slow", url }],
  });
  expect(status).toBe("waiting");
  await expect.poll(() => dunlin.logs("slow generation preparation")).toMatchObject([{ run_id }]);
  expect(dunlin.logs("slow MCP server connect")[0].duration_ms).toBeGreaterThanOrEqual(30_100);
  expect((await dunlin.admin.connect(run_id, "slow")).waited_ms).toBeGreaterThanOrEqual(30_100);
  expect(dunlin.logs("turn recovered")).toEqual([]);
});

describe("a title", () => {
  test("is the first words without TITLE_MODEL", async () => {
    const { title } = await world.admin.chat("one two three four\nfive six seven eight nine ten");
    expect(title).toBe("one two three four five six seven eight…");
  });

  test("is generated in a run of its own, and a failure costs only the title", async () => {
    const dunlin = await dunlinForTest({
      ...modelSettings(world.model),
      TITLE_MODEL: "openai/small",
    });
    const titleRuns = async (id: string) =>
      (await dunlin.admin.get(`/api/chats/${id}/runs?kind=title_generation`)).runs;
    world.model.rule = ({ body }) =>
      body.model === "small" ? { text: '"Trip planning."\nHope that helps' } : undefined;
    const { id } = await dunlin.admin.chat("where should I go?");
    await expect
      .poll(async () => (await dunlin.admin.get("/api/chats")).chats[0].title)
      .toBe("Trip planning");
    expect(await titleRuns(id)).toMatchObject([
      { status: "completed", model: "openai/small", summary: { output_tokens: 5 } },
    ]);
    expect(await titleRuns((await dunlin.admin.chat("hello", { title: "Mine" })).id)).toEqual([]);

    world.model.rule = ({ body }) => (body.model === "small" ? { status: 500 } : undefined);
    const failed = await dunlin.admin.chat("still answered");
    await expect.poll(() => titleRuns(failed.id)).toMatchObject([{ status: "error" }]);
    expect(await dunlin.admin.get(`/api/chats/${failed.id}`)).toMatchObject({
      title: "still answered",
      status: "waiting",
    });
  });
});
