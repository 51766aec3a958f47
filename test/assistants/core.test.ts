import { describe, expect, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { connectMcp } from "../mcp/clients.ts";
import { startMcp } from "../support/mcp.ts";
import { commandEnv, runCommand } from "../support/process.ts";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

const put = (slug: string, body: object, headers = {}) =>
  world.admin.request("PUT", `/api/assistants/${slug}`, body, headers);
const save = (slug: string, body: object) => world.admin.ok("PUT", `/api/assistants/${slug}`, body);
const versions = async (slug: string) =>
  (await world.admin.get(`/api/assistants/${slug}/versions`)).versions;
const system = () => world.model.last().body.messages[0].content;

describe("versions", () => {
  test("each change makes one, and a rollback makes another", async () => {
    const first = { system_prompt: "One", params: { temperature: 0, top_p: 1 } };
    expect(await save("v", first)).toMatchObject({ version: 1, updated_by: "key:admin" });
    const same = { params: { top_p: 1, temperature: 0 }, system_prompt: "One", deny: [] };
    expect((await save("v", same)).version).toBe(1);
    expect((await save("v", { system_prompt: "Two" })).params).toEqual({});

    const chat = await world.admin.chat("hi", { assistant: "v" });
    expect([system(), chat.assistant, chat.system_prompt]).toEqual(["Two", "v", null]);
    const back = await world.admin.post("/api/assistants/v/rollback", { version: 1 });
    expect(back).toMatchObject({ ...first, version: 3 });
    const { run_id } = await world.admin.say(chat.id, "again");
    expect(system()).toBe("One");
    expect(await world.admin.run(run_id)).toMatchObject({ assistant: "v", assistant_version: 3 });
    expect((await versions("v")).map(({ version }) => version)).toEqual([3, 2, 1]);
  });

  test("one that was read can be edited and sent back, and an empty body wipes nothing", async () => {
    const read = await save("edited", { system_prompt: "One", deny: ["spawn_agent"] });
    expect(await save("edited", read)).toEqual(read);
    const edited = await save("edited", { ...read, name: "Two" });
    expect(edited).toMatchObject({ version: 2, name: "Two", deny: ["spawn_agent"] });
    expect(await save("copied", edited)).toMatchObject({ slug: "copied", version: 1, name: "Two" });

    const empty = await world.admin.request("PUT", "/api/assistants/edited", "");
    expect([empty.status, empty.body.error.message]).toEqual([400, like("body is empty")]);
    expect(await world.admin.get("/api/assistants/edited")).toEqual(edited);
  });

  test("saves that race each get a version, unless they name the one that they change", async () => {
    const { updated_at } = await save("race", {});
    const edits = (headers = {}) =>
      Promise.all(
        ["a", "b", "c"].map((name) => put("race", { name: name + Math.random() }, headers)),
      );
    const guarded = await edits({ "if-match": `"${updated_at}"` });
    expect(guarded.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
    expect((await edits()).map(({ body }) => body.version).sort()).toEqual([3, 4, 5]);
    expect((await put("race", {}, { "if-none-match": "*" })).status).toBe(412);
  });

  test("the newest hundred are kept", async () => {
    await save("old", {});
    await world.sql(
      `with recursive n(v) as (select 2 union all select v + 1 from n where v < 100)
       insert into assistant_versions (slug, version, definition, sealed, updated_at, updated_by, created_at)
       select slug, v, definition, sealed, updated_at, updated_by, created_at
       from assistant_versions, n where slug = 'old'`,
    );
    await save("old", { name: "Newest" });
    const kept = await versions("old");
    expect([kept.length, kept[0].version, kept.at(-1).version]).toEqual([100, 101, 2]);
    const gone = await world.admin.request("POST", "/api/assistants/old/rollback", { version: 1 });
    expect([gone.status, gone.body.error.message]).toEqual([
      404,
      like("version of the assistant old"),
    ]);
  });

  test("the secret in a schedule's URL is neither shown nor stored in the clear", async () => {
    const callback_url = "https://example.com/in?token=planted";
    const timing = { name: "daily", cron: "0 9 1 1 *", time_zone: "UTC", prompt: "Report" };
    const { schedules } = await save("sealed", { schedules: [{ ...timing, callback_url }] });
    expect(
      JSON.stringify([schedules, await world.sql("select * from assistant_versions")]),
    ).not.toContain("planted");
    expect((await save("sealed", { schedules })).version).toBe(1);
    expect((await save("sealed", { schedules: [{ ...timing, callback_url }] })).version).toBe(1);
  });
});

test.for([
  [{ model: "nonsense" }, 400, "model"],
  [{ fallback_model: "nonsense" }, 400, "fallback_model"],
  [{ servers: ["absent"] }, 400, "absent"],
  [{ max_steps: 101 }, 400, "max_steps"],
  [{ params: { temprature: 1 } }, 400, "temprature"],
  [{ system_prompt: "x".repeat(300_000) }, 413, "256 KiB"],
] as const)(
  "a bad field is refused by name, and nothing is stored (%#)",
  async ([body, status, named]) => {
    const answer = await put("bad", body);
    expect([answer.status, answer.body.error.message]).toEqual([
      status,
      expect.stringContaining(named),
    ]);
    expect((await world.admin.request("GET", "/api/assistants/bad")).status).toBe(404);
  },
);

describe("a member", () => {
  test("sees only the name of those that they may use, and changes nothing of them", async () => {
    await save("hr", { name: "HR", system_prompt: "planted", actors: ["key:ada"] });
    const [ada, bob] = [await world.admin.member("ada"), await world.admin.member("bob")];
    const card = { slug: "hr", name: "HR", description: null };
    expect(await ada.get("/api/assistants/hr")).toEqual(card);
    expect((await ada.get("/api/assistants")).assistants).toContainEqual(card);
    expect((await bob.get("/api/assistants")).assistants).not.toContainEqual(card);
    expect(JSON.stringify(await ada.chat("hi", { assistant: "hr" }))).not.toContain("planted");

    const inline_servers = [{ slug: "x", url: "https://example.com/mcp" }];
    const start = (client, options = {}) =>
      client.request("POST", "/api/chats", { assistant: "hr", ...options });
    const answers = await Promise.all([
      start(bob),
      bob.request("GET", "/api/assistants/hr"),
      ada.request("GET", "/api/assistants/hr/versions"),
      ada.request("PUT", "/api/assistants/hr", {}),
      start(ada, { system_prompt: "Mine" }),
      start(ada, { model: "compatible/other" }),
      start(ada, { inline_servers }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([400, 404, 403, 403, 403, 403, 403]);

    const admins = await world.admin.chat("hi", { assistant: "hr", system_prompt: "Mine" });
    expect([admins.outcome, system()]).toEqual(["completed", "Mine"]);
  });

  test("may narrow its servers and its mode, and never widen them", async () => {
    const { admin, model } = world;
    const { url } = await startMcp();
    for (const slug of ["one", "two"])
      await admin.addServer(slug, url, { availability: "default_off" });
    await admin.addServer("forced", url, { availability: "force_on" });
    await save("narrow", { servers: ["one", "two"], allow: ["*__echo"] });
    await save("looks", { mode: "explore" });
    const ada = await admin.member("ada");

    await ada.chat("hi", { assistant: "narrow" });
    expect(model.offered()).toEqual(["one__echo", "two__echo"]);
    const chat = await ada.chat("hi", { assistant: "narrow", servers: ["two"] });
    expect(model.offered()).toEqual(["two__echo"]);
    await save("narrow", { servers: ["one"], allow: ["*__echo"] });
    await ada.say(chat.id, "again");
    expect(model.offered()).toEqual([]);

    const looks = await ada.start(undefined, { assistant: "looks" });
    const answers = await Promise.all([
      ada.request("PATCH", `/api/chats/${chat.id}`, { servers: ["forced"] }),
      ada.request("POST", "/api/chats", { assistant: "looks", servers: ["one"] }),
      ada.request("POST", "/api/chats", { assistant: "looks", mode: "normal" }),
      ada.request("PATCH", `/api/chats/${looks.id}`, { mode: "normal" }),
    ]);
    expect(answers.map(({ body }) => body.error.code)).toEqual(
      Array(4).fill("wider_than_assistant"),
    );

    // The chats have had no turn since, so their own copies are behind.
    await save("looks", {});
    await save("narrow", { servers: ["forced"] });
    await ada.ok("PATCH", `/api/chats/${looks.id}`, { mode: "normal" });
    await ada.ok("PATCH", `/api/chats/${chat.id}`, { servers: ["forced"] });
  });

  test("may give an output schema, which follows the prompt and lifts no rule", async () => {
    await save("sorter", { system_prompt: "Sort", allow: [], output_schema: { type: "string" } });
    const ada = await world.admin.member("ada");
    world.model.next({ text: "3" });
    const chat = await ada.chat("hi", { assistant: "sorter", output_schema: { type: "number" } });
    expect([chat.output, world.model.offered()]).toEqual([3, []]);
    expect(system()).toMatch(/^Sort\n.*"number"/s);
  });
});

describe("the ceiling", () => {
  test("holds for a sub-agent, and is shown with the reason", async () => {
    const mcp = await startMcp({ tools: ["read", "drop"] });
    await world.admin.addServer("db", mcp.url);
    await save("lead", { system_prompt: "Lead", allow: ["*_agent", "db__*"], deny: ["db__drop"] });
    const task = "/call db__drop\n/call db__read";
    world.model.rule = ({ lastUser, lastResults }) => {
      if (lastUser !== "delegate") return undefined;
      if (lastResults.length === 0) return { calls: [{ name: "spawn_agent", input: { task } }] };
      return lastResults[0].startsWith("Started") ? { calls: [{ name: "wait_agent" }] } : undefined;
    };
    const { run_id } = await world.admin.chat("delegate", { assistant: "lead" });
    expect(mcp.called()).toEqual(["read"]);
    const [agent] = (await world.admin.run(run_id)).summary.agents;
    expect(await world.admin.run(agent.run_id)).toMatchObject({ assistant: "lead" });

    const { tools, withheld } = await world.admin.get("/api/assistants/lead/tools");
    expect(tools.map(({ name }) => name)).toEqual(["spawn_agent", "wait_agent", "db__read"]);
    expect(withheld).toContainEqual(
      expect.objectContaining({ name: "db__drop", reason: "assistant" }),
    );
  });

  test("holds for tool search, which defers nothing where it is itself barred", async () => {
    await world.restartForTest({ TOOL_SEARCH: "on" });
    await world.admin.addServer("db", (await startMcp({ tools: ["read", "drop"] })).url);
    await save("seeks", { allow: ["find_tools", "db__read"] });
    const { reply } = await world.admin.chat('/call find_tools {"queries":["db read drop"]}', {
      assistant: "seeks",
    });
    expect(reply).toContain("db__read");
    expect(JSON.stringify(world.model.last().body.tools) + reply).not.toContain("db__drop");

    await save("seeks", { allow: ["db__read"] });
    await world.admin.chat("hi", { assistant: "seeks" });
    expect(world.model.offered()).toEqual(["db__read"]);
  });
});

test("its fallback takes over from its model", async () => {
  await save("spare", { model: "compatible/main", fallback_model: "compatible/spare" });
  world.model.rule = ({ body }) =>
    body.model === "main" ? { status: 503, headers: { "retry-after": "120" } } : undefined;
  const { run_id, model } = await world.admin.chat("hi", { assistant: "spare" });
  expect(model).toBe("compatible/main");
  expect(await world.admin.run(run_id)).toMatchObject({
    status: "completed",
    model: "compatible/spare",
  });
});

describe("it can be named by", () => {
  const refusedDeletion = async (slug: string) => {
    const { status, body } = await world.admin.request("DELETE", `/api/assistants/${slug}`);
    return `${status} ${body.error?.message}`;
  };

  test("a hook, whose chats get only the servers that it names", async () => {
    const { url } = await startMcp();
    for (const slug of ["named", "other"]) await world.admin.addServer(slug, url);
    await save("triage", { system_prompt: "Old", servers: ["named"] });
    const hook = await addHook(world, { assistant: "triage", chat_key: "one" });
    const turn = async (text: string) => {
      const { chat_id } = await hook.send({ text });
      await expect.poll(() => world.admin.lines(chat_id)).toContain(`assistant: You said: ${text}`);
      return [system(), world.model.offered().filter((name) => name.endsWith("echo"))];
    };
    await save("triage", { system_prompt: "New", servers: ["named"] });
    expect(await turn("first")).toEqual(["New", ["named__echo"]]);
    await save("triage", { system_prompt: "None" });
    expect(await turn("second")).toEqual(["None", []]);

    expect(await refusedDeletion("triage")).toBe(
      `409 triage is still named by the hook ${hook.created.slug}.`,
    );
    await hook.change({ assistant: null });
    await world.admin.ok("DELETE", "/api/assistants/triage");
    expect((await turn("third"))[0]).toContain("helpful assistant");
  });

  test("a Slack channel, and Slack's default", async () => {
    const { slack, admin } = world;
    for (const slug of ["anywhere", "here"]) await save(slug, { system_prompt: slug });
    const absent = await admin.request("PATCH", "/api/slack/access", { assistant: "absent" });
    expect(absent.status).toBe(400);
    await admin.ok("PATCH", "/api/slack/access", { assistant: "anywhere" });
    const { channel } = await slack.direct("conversations.open", { users: BOT }, "ada");
    await slack.until(await slack.say("one", { channel: channel.id }), [like("one")]);
    expect(system()).toBe("anywhere");

    const thread = await slack.mention("two");
    await slack.until(thread, [like("two")]);
    await admin.ok("PATCH", `/api/slack/channels/${thread.channel}`, { assistant: "here" });
    await slack.say("three", { in: thread });
    await slack.until(thread, [like("two"), like("three")]);
    expect(system()).toBe("here");
    expect(await refusedDeletion("here")).toContain(`the Slack channel ${thread.channel}`);
    expect(await refusedDeletion("anywhere")).toContain("Slack's default");
  });

  test("an MCP client and the command line", async () => {
    await save("both", { system_prompt: "Both" });
    await (await connectMcp(world.admin)).call("start_chat", { text: "hi", assistant: "both" });
    await runCommand(["chat", "--assistant", "both", "hi"], { env: commandEnv(world.admin) });
    expect(world.model.requests.map(({ body }) => body.messages[0].content)).toEqual([
      "Both",
      "Both",
    ]);
  });
});

test("runs, usage and cost can be seen by assistant, and a member sees their own", async () => {
  const { admin } = world;
  await save("counted", {});
  await admin.post("/api/prices", { model: "compatible/mock", input: 1, output: 1 });
  const [cy, di] = [await admin.member("cy"), await admin.member("di")];
  const chats = [
    await cy.chat("a", { assistant: "counted" }),
    await di.chat("b", { assistant: "counted" }),
  ];
  await cy.chat("plain");
  await expect.poll(async () => (await cy.get("/api/usage")).total.run_count).toBe(2);
  const ids = async (client, query = "") =>
    (await client.get(`/api/runs?assistant=counted${query}`)).runs.map(({ id }) => id);
  await expect
    .poll(() => ids(admin, "&status=completed"))
    .toEqual([chats[1].run_id, chats[0].run_id]);
  expect([await ids(cy), await ids(admin, "&status=error")]).toEqual([[chats[0].run_id], []]);

  const mcp = await connectMcp(cy);
  expect((await mcp.call("list_runs", { assistant: "counted" })).runs).toMatchObject([
    { id: chats[0].run_id, assistant_version: 1 },
  ]);
  const { text } = await (await connectMcp(cy, { query: "?toolset=chatgpt" })).call("fetch", {
    id: `run:${chats[0].run_id}`,
  });
  expect(text).toContain("Assistant: counted (version 1).");

  const { usage } = chats[0];
  const cost_usd = (usage.input_tokens + usage.output_tokens) / 1e6;
  expect((await cy.get("/api/usage")).assistants).toMatchObject([
    { assistant: "counted", run_count: 1, ...usage, cost_usd: expect.closeTo(cost_usd, 9) },
  ]);
  const { owners, total } = await admin.get("/api/usage?assistant=counted&limit=1");
  expect([owners, total.run_count]).toMatchObject([[{ owner: "cy", run_count: 1 }], 2]);
});
