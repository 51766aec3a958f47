import { beforeEach, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { never, type Script } from "../support/model.ts";

const WINDOW = 8000;
const world = useDunlin({ CONTEXT_WINDOW: String(WINDOW) });

const isSummary = ({ system }) => system.startsWith("Summarise");
const summaries = () => world.model.requests.filter(isSummary);
const sent = () => JSON.stringify(world.model.last().body.messages);
const compactions = async (id: string, admin = world.admin) =>
  (await admin.get(`/api/chats/${id}/runs?kind=compaction&limit=200`)).runs;

/** Like a model with that window at four characters a token. It summarises by listing the facts. */
function modelWith(window: number, summarise?: () => Script | undefined) {
  world.model.rule = (request) => {
    if (JSON.stringify(request.body).length > window * 4)
      return { status: 400, error: "This model's maximum context length is exceeded" };
    if (!isSummary(request)) return undefined;
    return (
      summarise?.() ?? {
        text: `SUMMARY ${[...new Set(request.lastUser.match(/fact-\w+/g))].join(" ")}`,
      }
    );
  };
}
beforeEach(() => modelWith(WINDOW));

async function talk(id: string, turns: number, admin = world.admin) {
  let last: any;
  for (let n = 0; n < turns; n++) last = await admin.say(id, `line ${n}. ${"words ".repeat(330)}`);
  return last;
}

test("300 tool-using turns run in an 8,000-token window, and nothing is refused or forgotten", async () => {
  await world.admin.addServer(
    "db",
    (await startMcp({ onCall: (_, { n }) => "r".repeat((n * 131) % 1500) })).url,
  );
  const { id } = await world.admin.chat("my name is fact-first");
  for (let n = 1; n <= 300; n++) {
    const { status, error } = await world.admin.say(id, `turn ${n}.\n/call db__echo {"n":${n}}`);
    expect({ n, status, error }).toEqual({ n, status: "waiting", error: null });
    if (n % 100 === 50) await world.evict(id);
  }
  expect(world.model.requests).toHaveLength(601 + summaries().length);
  expect(
    world.model.requests.filter(
      ({ body, problem }) => problem || JSON.stringify(body).length > WINDOW * 4,
    ),
  ).toEqual([]);
  expect(sent()).toMatch(/SUMMARY fact-first.*turn 299\./);
  expect(await world.chatSql(id, "select count(*) as count from messages")).toEqual([
    { count: 1202 },
  ]);
  expect(new Set((await compactions(id)).map(({ status }) => status))).toEqual(
    new Set(["completed"]),
  );
}, 300_000);

test("a compaction is a run of its own, which the turn's timeline names", async () => {
  const { id } = await world.admin.chat("fact-one");
  let last: any;
  while (summaries().length === 0) last = await talk(id, 1);
  const span = (await world.admin.run(last.run_id)).timeline.find(
    ({ kind }) => kind === "compaction",
  );
  expect(await world.admin.run(span.run_id)).toMatchObject({
    kind: "compaction",
    status: "completed",
    summary: { output_tokens: 5 * summaries().length, compacted: { messages: expect.any(Number) } },
  });
  expect((await world.admin.get(`/api/chats/${id}`)).summary.text).toBe("SUMMARY fact-one");
  expect((await world.admin.lines(id))[0]).toBe("user: fact-one");
});

test("a failed summary loses nothing, and a later one covers all", async () => {
  modelWith(WINDOW, () => ({
    status: 500,
    error: "no summaries today",
    headers: { "retry-after": "0" },
  }));
  const { id } = await world.admin.chat("fact-early");
  expect((await talk(id, 14)).status).toBe("waiting");
  expect((await compactions(id))[0]).toMatchObject({ status: "error" });
  expect((await world.admin.get(`/api/chats/${id}`)).summary).toBeNull();

  modelWith(WINDOW);
  await talk(id, 1);
  expect(sent()).toContain("SUMMARY fact-early");
});

test("an overflow error compacts a chat whose window was taken to be larger", async () => {
  const { admin } = await dunlinForTest(modelSettings(world.model));
  const { id } = await admin.chat("fact-kept");
  expect((await talk(id, 18, admin)).status).toBe("waiting");
  expect(sent()).toContain("SUMMARY fact-kept");
  expect((await compactions(id, admin)).at(-1).status).toBe("completed");
});

test("on request it keeps the last turn, and an edit drops the summaries that it outdates", async () => {
  const { id } = await world.admin.chat("fact-a");
  const compact = () => world.admin.request("POST", `/api/chats/${id}/compact?wait=30`);
  expect((await compact()).body.error.code).toBe("nothing_to_compact");
  await world.admin.say(id, "fact-b");
  expect(await compact()).toMatchObject({ status: 202, body: { status: "completed" } });
  await world.admin.say(id, "fact-c");
  await compact();
  await world.admin.say(id, "next");
  expect(world.model.last().body.messages[1].content).toMatch(
    /SUMMARY fact-a fact-b\n.*\n\nfact-c$/,
  );

  const second = (await world.admin.messages(id))[2];
  await world.admin.ok("PATCH", `/api/chats/${id}/messages/${second.id}?wait=30`, {
    text: "changed",
  });
  expect(world.model.last().lastUser).toMatch(/SUMMARY fact-a\n.*\n\nchanged$/);
});

test("a compaction that is killed leaves no run open, and the turn goes on", async () => {
  const { id } = await world.admin.chat("fact-safe");
  modelWith(WINDOW, () => (summaries().length === 1 ? { text: [never] } : undefined));
  for (let n = 0; n < 12; n++)
    await world.admin.post(`/api/chats/${id}/messages`, { text: "words ".repeat(330) });
  await expect.poll(summaries).toHaveLength(1);
  await world.restart();
  await world.admin.until(id);
  expect(sent()).toContain("SUMMARY fact-safe");
  expect((await compactions(id)).map(({ status }) => status).slice(-2)).toEqual([
    "completed",
    "interrupted",
  ]);
});

test("deleting a chat cancels the compaction that it was asked for", async () => {
  const { id } = await world.admin.start();
  await talk(id, 2);
  modelWith(WINDOW, () => ({ text: [never] }));
  await world.admin.post(`/api/chats/${id}/compact`);
  await expect.poll(summaries).toHaveLength(1);
  await world.admin.ok("DELETE", `/api/chats/${id}`);
  await expect.poll(() => summaries()[0].aborted).toBe(true);
});

test("results far larger than the window keep no earlier message from the summary", async () => {
  await world.admin.addServer("db", (await startMcp({ onCall: () => "r".repeat(60_000) })).url);
  const { id } = await world.admin.chat("fact-first");
  await world.admin.say(id, "fact-second\n/call db__echo\n/call db__echo\n/call db__echo");
  await world.admin.say(id, "next");
  expect(sent()).toContain("SUMMARY fact-first fact-second");
});

test("large tools leave little room, and still not every turn compacts or loses a turn", async () => {
  const tools = [{ name: "large", description: "d".repeat(11_000) }];
  const { id } = await world.admin.start(undefined, { tools, system_prompt: "s".repeat(2000) });
  for (let n = 0; n < 20; n++) {
    await world.admin.say(id, `fact-${n} ${"words ".repeat(50)}`);
    expect(new Set(sent().match(/fact-\d+/g)).size).toBe(n + 1);
  }
  expect(summaries().length).toBeLessThan(8);
});

test("a compaction outlasts a 429, and one on request is held to the budget", async () => {
  const member = await world.admin.member("spender");
  const { id } = await member.chat("one");
  await member.say(id, "two");
  modelWith(WINDOW, () =>
    summaries().length === 1 ? { status: 429, headers: { "retry-after": "0" } } : undefined,
  );
  expect((await member.post(`/api/chats/${id}/compact?wait=30`)).status).toBe("completed");

  await member.say(id, "three");
  await world.admin.ok("PUT", "/api/budgets", { owner: "spender", monthly_tokens: 0 });
  await expect.poll(async () => (await member.say(id, "four")).error?.kind).toBe("budget_exceeded");
  const { run_id } = await member.post(`/api/chats/${id}/compact?wait=30`);
  expect((await member.run(run_id)).summary.error.kind).toBe("budget_exceeded");
  expect(summaries()).toHaveLength(2);
});

test("in one long turn the newest result stays whole, and dropped steps are noted", async () => {
  await world.admin.addServer("db", (await startMcp({ onCall: () => "r".repeat(2000) })).url);
  world.model.next(...Array(70).fill({ calls: [{ name: "db__echo" }] }));
  expect((await world.admin.chat("go on and on")).status).toBe("waiting");
  expect(world.model.last().lastResults[0]).toHaveLength(2000);
  expect(world.model.last().lastUser).toMatch(/You have made \d+ steps/);
});

test("a turn in a chat of 10,000 messages reads none of those that it does not send", async () => {
  const { id } = await world.admin.chat("one");
  await world.admin.say(id, "two");
  await world.admin.post(`/api/chats/${id}/compact?wait=30`);
  // These lie before the summary and are not even JSON, so reading one would fail the turn.
  await world.chatSql(
    id,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 10000)
    insert into messages select -i, 'user', 200, 'unreadable' from n`,
  );
  await world.evict(id);
  expect((await world.admin.say(id, "three")).reply).toBe("You said: three");
});
