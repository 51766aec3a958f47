import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin();

const input_schema = { type: "object", properties: { city: { type: "string" } } };
const tools = [{ name: "weather", description: "Looks outside", input_schema }, { name: "clock" }];

const ask = (text = "/call weather") => world.admin.chat(text, { tools });
const callIds = (chat: any): string[] => chat.pending_actions.map(({ call_id }) => call_id);
const offered = () => world.model.last().body.tools.map((entry) => entry.function);

function give(chatId: string, ...results: object[]) {
  return world.admin.request("POST", `/api/chats/${chatId}/tool-results?wait=60`, { results });
}

describe("a caller function", () => {
  test("is offered to the model, and the turn goes on with its result", async () => {
    const chat = await ask('/call weather {"city":"Oslo"}');
    expect(offered()).toContainEqual(
      expect.objectContaining({
        name: "weather",
        description: "Looks outside",
        parameters: input_schema,
      }),
    );
    expect(chat).toMatchObject({
      status: "requires_action",
      pending_actions: [{ kind: "tool_result", name: "weather", input: { city: "Oslo" } }],
    });
    const result = { call_id: callIds(chat)[0], output: { celsius: -3 } };
    const { body } = await give(chat.id, result);
    expect(body).toMatchObject({ reply: 'Results: {"celsius":-3}', run_id: chat.run_id });
    expect((await give(chat.id, result)).body.error.code).toBe("not_pending");
  });

  test("may get its results one at a time, across eviction and a crash", async () => {
    const chat = await ask("/call weather\n/call clock");
    const [weather, clock] = callIds(chat);
    await world.evict(chat.id);
    const { body } = await give(chat.id, { call_id: clock, output: "It stopped", is_error: true });
    expect(callIds(body)).toEqual([weather]);
    await world.restart();
    expect((await give(chat.id, { call_id: weather, output: "" })).body.outcome).toBe("completed");
    expect(await world.admin.results(chat.id)).toMatchObject([
      { call_id: clock, text: "It stopped", is_error: true },
      { call_id: weather, is_error: false },
    ]);
    expect(world.model.requests).toHaveLength(2);
  });

  test("waits beside an approval, and each takes only its own kind of answer", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("repo", mcp.url, { approval: "always" });
    const chat = await ask("/call weather\n/call repo__echo");
    const [weather, echo] = callIds(chat);
    const approve = (call_id: string) =>
      world.admin.request("POST", `/api/chats/${chat.id}/approvals`, { call_id, decision: "once" });
    expect((await approve(weather)).status).toBe(409);
    expect((await approve(echo)).body.status).toBe("requires_action");
    const { body } = await give(chat.id, { call_id: weather, output: "Rain" });
    expect(body.reply).toBe("Results: Rain | echo got {}");
  });

  test("keeps waiting when a message comes, which is answered afterwards", async () => {
    const chat = await ask();
    const sent = await world.admin.post(`/api/chats/${chat.id}/messages`, { text: "and then" });
    expect(sent).toMatchObject({ queued: true, status: "requires_action" });
    await give(chat.id, { call_id: callIds(chat)[0], output: "Rain" });
    await expect
      .poll(async () => (await world.admin.lines(chat.id)).slice(-3))
      .toEqual(["assistant: Results: Rain", "user: and then", "assistant: You said: and then"]);
  });

  test("has an unknown outcome after an interrupt", async () => {
    const chat = await ask();
    await world.admin.say(chat.id, "stop", { busy_behavior: "interrupt" });
    expect((await world.admin.results(chat.id))[0].text).toContain("The outcome is unknown");
    expect((await give(chat.id, { call_id: callIds(chat)[0], output: "Rain" })).status).toBe(409);
  });

  test("has a long result cut for the model", async () => {
    const chat = await ask();
    await give(chat.id, { call_id: callIds(chat)[0], output: "é".repeat(1_500_000) });
    const [shown] = world.model.last().lastResults;
    expect(shown).toContain("read_result");
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(65 * 1024);
  });
});

test("bad results are refused whole, and the calls keep waiting", async () => {
  const chat = await ask();
  const [call_id] = callIds(chat);
  const good = { call_id, output: "Rain" };
  for (const [results, status, message] of [
    [[good, { call_id: "stray", output: "" }], 409, '"stray" is not waiting'],
    [[good, good], 400, "two entries with the same call_id"],
    [[{ call_id }], 400, "results.0.output is required"],
    [[{ call_id, output: "x".repeat(4 * 1024 * 1024 + 1) }], 413, "4 MiB"],
    [[], 400, "results must not be empty"],
  ] as const) {
    expect(await give(chat.id, ...results)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(message) } },
    });
  }
  const stranger = await world.admin.member("bob");
  const path = `/api/chats/${chat.id}/tool-results`;
  expect((await stranger.request("POST", path, { results: [good] })).status).toBe(404);
  expect(await world.admin.results(chat.id)).toEqual([]);
  expect((await give(chat.id, good)).body.reply).toBe("Results: Rain");
});

test.each([
  [[{ name: "two words" }], "tools.0.name must match"],
  [[{ name: "a" }, { name: "a" }], "two entries with the same name"],
  [[{ name: "a", input_schema: { type: "string" } }], "tools.0.input_schema must be"],
  [Array.from({ length: 129 }, (_, n) => ({ name: `f${n}` })), "limit of 128"],
])("bad definitions are refused (%#)", async (given, message) => {
  await expect(world.admin.start("hi", { tools: given })).rejects.toThrow(message);
});

test("a call times out unprompted, also where a crash came between", async () => {
  const settings = { CALLER_TOOL_TIMEOUT_MS: "2000" };
  await world.restartForTest(settings);
  const { id } = await world.admin.start("/call weather", { tools });
  await expect.poll(() => world.admin.lines(id)).toContain("call: weather");
  await world.restart(settings);
  // Only the model is watched, since a request would wake the chat.
  await expect
    .poll(() => world.model.last().lastResults[0])
    .toContain("gave no result for this call in time");
  await world.admin.until(id);
  const [{ call_id, is_error }] = await world.admin.results(id);
  expect(is_error).toBe(true);
  expect((await give(id, { call_id, output: "late" })).status).toBe(409);
});

test("DISABLE_CALLER_TOOLS turns them off for new chats and old ones", async () => {
  const old = await ask("hello");
  const waiting = await ask();
  await world.restartForTest({ DISABLE_CALLER_TOOLS: "on" });
  await expect(ask()).rejects.toThrow(/403.*DISABLE_CALLER_TOOLS=on/);

  const turn = await world.admin.say(old.id, "/call weather");
  expect(turn.reply).toContain("no tool named weather");
  expect(offered().map(({ name }) => name)).not.toContain("weather");
  // A call that was made before the switch may have run, so its result is still taken.
  const { body } = await give(waiting.id, { call_id: callIds(waiting)[0], output: "Rain" });
  expect(body.reply).toBe("Results: Rain");
});
