import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin({ MCP_CONNECT_TIMEOUT_MS: "4000", MCP_CALL_TIMEOUT_MS: "3000" });

describe("internal servers", () => {
  test("two chats cannot see each other's notes", async () => {
    const one = await world.admin.chat('/call notes__remember {"text":"the key is under the mat"}');
    expect((await world.admin.chat("/call notes__recall")).reply).toBe(
      "Results: There are no notes.",
    );
    await world.evict(one.id);
    expect((await world.admin.say(one.id, "/call notes__recall")).reply).toBe(
      "Results: 1. the key is under the mat",
    );
    await world.admin.say(one.id, '/call notes__forget {"id":1}');
    expect((await world.admin.say(one.id, "/call notes__recall")).reply).toBe(
      "Results: There are no notes.",
    );
  });

  test("are asked at every step, and get the chat's facts and the actor but no token", async () => {
    const member = await world.admin.member("prober");
    world.model.next({ calls: [{ name: "notes__recall" }] }, { calls: [{ name: "probe__facts" }] });
    const { id, run_id } = await member.chat("go", { labels: { probe: "on" }, servers: [] });
    const facts = JSON.parse((await member.results(id))[1].text);
    expect(facts).toMatchObject({
      chat: { id, owner: "prober", labels: { probe: "on" } },
      actor: "key:prober",
      asked: 2,
    });
    expect(facts.bindings).toContain("DB");
    expect(facts.bindings.filter((name) => /ADMIN_TOKEN|ENCRYPTION_KEY/.test(name))).toEqual([]);
    const { mcp_connect } = (await member.run(run_id)).summary;
    expect(mcp_connect.map(({ slug }) => slug).sort()).toEqual(["notes", "probe", "schedule"]);
  });

  test("that are listed once are made only for a call, and apart for each key", async () => {
    await world.admin.chat("hello", { labels: { tally: "a" } });
    const { id, run_id } = await world.admin.chat("/call tally__made_a", {
      labels: { tally: "a" },
    });
    expect(await world.admin.results(id)).toMatchObject([{ text: "2" }]);
    expect(await world.admin.connect(run_id, "tally")).toMatchObject({ cached: true });
    await world.admin.chat("hello", { labels: { tally: "b" } });
    expect(world.model.offered("tally")).toEqual(["tally__made_b"]);
  });

  test("that are listed once and made slowly, or not at all, cost only their call", async () => {
    await world.admin.chat("hello", { labels: { tally: "c" } });
    const call = (making: string) =>
      world.admin.chat("/call tally__made_c", { labels: { tally: "c", making } });

    const { timeline } = await world.admin.run((await call("slow")).run_id);
    const span = timeline.find(({ name }) => name === "tally__made_c");
    expect.soft(span.duration_ms).toBeGreaterThan(450);

    const chat = await call("throw");
    expect(chat.reply).toBe("Results: The call was not run: tally could not be started.");
    const { mcp_connect } = (await world.admin.run(chat.run_id)).summary;
    expect(mcp_connect).toContainEqual(
      expect.objectContaining({ slug: "tally", error: "the tally's fuse blew" }),
    );
  });

  test("send their follow-up tools once the chat has a result, and list them from the start", async () => {
    const { id } = await world.admin.chat("hello", { servers: [] });
    expect(world.model.offered("notes")).toEqual(["notes__remember"]);
    const { tools } = await world.admin.get(`/api/chats/${id}/tools`);
    expect(tools.map(({ name }) => name)).toContain("notes__recall");
    await world.admin.say(id, '/call notes__remember {"text":"x"}');
    expect(world.model.offered("notes")).toHaveLength(3);
    await world.admin.request(
      "PATCH",
      `/api/chats/${id}/messages/${(await world.admin.messages(id))[0].id}?wait=30`,
      { text: "anew" },
    );
    expect(world.model.offered("notes")).toHaveLength(3);

    const tool = { name: "refund", description: "", input_schema: { type: "object" } };
    await world.admin.chat("hello", { servers: [], tools: [tool] });
    expect(world.model.offered("notes")).toHaveLength(3);
  });

  test("that answer null are absent from the tools and from the run", async () => {
    const { run_id } = await world.admin.chat("hello");
    expect(world.model.offered("probe")).toEqual([]);
    expect(await world.admin.connect(run_id, "probe")).toBeUndefined();
  });

  test("a factory that throws fails the turn, and the run has the detail and the other outcomes", async () => {
    await world.admin.addServer("healthy", (await startMcp()).url);
    const chat = await world.admin.chat("hello", { labels: { probe: "throw" } });
    expect(chat).toMatchObject({ status: "error", error: { kind: "preparation" } });
    expect(JSON.stringify(chat)).not.toContain("fuse");
    expect(world.model.requests).toEqual([]);

    const { status, summary } = await world.admin.run(chat.run_id);
    expect(status).toBe("error");
    expect(summary.error.detail).toBe("The internal server probe failed: the probe's fuse blew");
    const outcomes = summary.mcp_connect.map(({ slug, outcome }) => `${slug} ${outcome}`);
    expect(outcomes.sort()).toEqual([
      "healthy connected",
      "notes connected",
      "probe error",
      "schedule connected",
    ]);
  });

  test("a factory that throws once is asked again, and both outcomes are recorded", async () => {
    const chat = await world.admin.chat("hello", { labels: { probe: "throw-once" } });
    const { mcp_connect } = (await world.admin.run(chat.run_id)).summary;
    expect(
      mcp_connect.filter(({ slug }) => slug === "probe").map(({ outcome }) => outcome),
    ).toEqual(["error", "connected"]);
    expect(chat.reply).toBe("You said: hello");
  });

  test("a factory that hangs costs its budget once, and the turn goes on", async () => {
    const chat = await world.admin.chat("/call notes__recall", { labels: { probe: "hang" } });
    expect(chat.reply).toBe("Results: There are no notes.");
    expect(await world.admin.connect(chat.run_id, "probe")).toMatchObject({ outcome: "timeout" });
    expect(
      await world.chatSql(chat.id, "select text from documents where name = 'server/probe/asked'"),
    ).toEqual([{ text: "1" }]);
  });

  test("are held to the call budget and the size limit", async () => {
    const chat = await world.admin.chat("/call probe__hang\n/call probe__huge", {
      labels: { probe: "on" },
    });
    expect(chat.reply).toMatch(/timed out after 3000 ms.* \| .*larger than the limit of 4 MiB/);
  });

  test("can set a timer that sends the chat a message", async () => {
    const { id } = await world.admin.chat('/call probe__later {"text":"wake up"}', {
      labels: { probe: "on" },
    });
    await expect
      .poll(async () => (await world.admin.lines(id)).at(-1))
      .toBe("assistant: You said: wake up");
  });
});
