import { describe, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { nonEmpty } from "../support/lists.ts";
import { startMcp } from "../support/mcp.ts";

// The mock model refuses any history that a provider would, so a reply shows that it was valid.
const world = useDunlin();

const sent = () => JSON.stringify(world.model.last().body);
const chunk = (delta: object, finish_reason?: string) => ({ choices: [{ delta, finish_reason }] });

function thinkingReply(...deltas: object[]) {
  return {
    events: [
      { type: "message_start", message: { usage: {} } },
      { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
      ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
      {
        type: "content_block_start",
        index: 1,
        content_block: { type: "tool_use", id: "toolu_1", name: "notes__recall" },
      },
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: {} },
    ],
  };
}
const THOUGHT = { type: "thinking_delta", thinking: "private thought" };
const SIGNATURE = { type: "signature_delta", signature: "sig-1" };

describe.each(["compatible/m", "openai/m", "anthropic/m"])("on %s", (model) => {
  test("empty arguments are treated and replayed as {}", async () => {
    world.model.next({ calls: [{ name: "notes__recall", input: "" }] });
    expect((await world.admin.chat("go", { model })).reply).toBe("Results: There are no notes.");
    expect(sent()).toMatch(/"arguments":"{}"|"input":{}/);
  });

  test("cut-off arguments, an array and an unknown tool get error results, and are not run", async () => {
    const calls = [
      { name: "notes__remember", input: '{"text": "half' },
      { name: "notes__remember", input: '["text"]' },
      { name: "no such tool!" },
    ];
    world.model.next({ calls });
    const { id, reply } = await world.admin.chat("go", { model });
    expect(reply).toMatch(/not valid JSON.* \| .*must be a JSON object.* \| .*no tool named/);
    expect((await world.admin.results(id)).map(({ is_error }) => is_error)).toEqual([
      true,
      true,
      true,
    ]);
    expect((await world.admin.say(id, "/call notes__recall")).reply).toBe(
      "Results: There are no notes.",
    );
  });

  test("call ids that are empty, repeated or illegal are replaced", async () => {
    const calls = ["", "same", "same", "a b/c", "functions.x:0"].map((id) => ({
      id,
      name: "notes__recall",
    }));
    world.model.next({ calls }, { calls });
    const { id, status } = await world.admin.chat("go", { model });
    expect(status).toBe("waiting");
    expect(new Set((await world.admin.results(id)).map(({ call_id }) => call_id)).size).toBe(10);
  });

  test("an empty reply, an empty result and a lone surrogate break nothing", async () => {
    await world.admin.addServer("mute", (await startMcp({ onCall: () => ({ content: [] }) })).url);
    world.model.next({ text: "" });
    const { id, reply } = await world.admin.chat("half \ud83d an emoji", { model });
    expect(reply).toBe("");
    expect((await world.admin.say(id, "/call mute__echo")).reply).toBe("Results: (no text)");
    expect(sent()).not.toContain("\\ud83d");
  });
});

describe("provider-private blocks", () => {
  test("a signed thinking block goes back to its model, to no other, and not to clients", async () => {
    const dunlin = await dunlinForTest({ ...modelSettings(world.model), MODEL: "anthropic/one" });
    world.model.next(thinkingReply(THOUGHT, SIGNATURE));
    const { id } = await dunlin.admin.chat("go");
    expect(world.model.last().body.messages[1].content[0]).toEqual({
      type: "thinking",
      thinking: "private thought",
      signature: "sig-1",
    });
    expect((await dunlin.admin.messages(id))[1].parts[0]).toEqual({
      type: "reasoning",
      text: "private thought",
    });

    for (const MODEL of ["anthropic/two", "openai/m", "google/m"]) {
      await dunlin.restart({ MODEL });
      expect((await dunlin.admin.say(id, "again")).reply).toBe("You said: again");
      expect(sent()).not.toMatch(/private thought|sig-1|toolu_1/);
    }
    expect(sent()).toContain("skip_thought_signature_validator");
  });

  test("a thinking block without its signature is never sent back", async () => {
    world.model.next(thinkingReply(THOUGHT));
    expect((await world.admin.chat("go", { model: "anthropic/m" })).status).toBe("waiting");
    expect(sent()).not.toContain("private thought");
  });

  test("a block that the provider no longer accepts is left out from then on", async () => {
    world.model.next(thinkingReply(THOUGHT, SIGNATURE));
    world.model.rule = ({ body }) =>
      JSON.stringify(body).includes("sig-1")
        ? { status: 400, error: "messages.1.content.0: Invalid `signature` in `thinking` block" }
        : undefined;
    const { id, status } = await world.admin.chat("go", { model: "anthropic/m" });
    expect(status).toBe("waiting");
    await world.admin.say(id, "again");
    expect(world.model.requests).toHaveLength(4);
  });

  test("Gemini's thought signature goes back on its call, and calls without an index stay apart", async () => {
    const extra_content = { google: { thought_signature: "gem-sig" } };
    const call = (name: string, rest = {}) =>
      chunk({ tool_calls: [{ function: { name, arguments: "{}" }, ...rest }] });
    world.model.next({
      events: [call("notes__recall", { extra_content }), call("notes__recall"), chunk({}, "stop")],
    });
    await world.admin.chat("go", { model: "google/m" });
    expect(
      world.model.last().body.messages[2].tool_calls.map((entry) => entry.extra_content),
    ).toEqual([extra_content, undefined]);
  });

  test("reasoning_content goes back in its own field", async () => {
    const pieces = [{ name: "notes__remember", arguments: '{"te' }, { arguments: 'xt":"a"}' }];
    const calls = pieces.map((piece) => chunk({ tool_calls: [{ index: 0, function: piece }] }));
    world.model.next({
      events: [
        chunk({ reasoning_content: "let me " }),
        chunk({ reasoning_content: "look" }),
        ...calls,
        chunk({}, "tool_calls"),
      ],
    });
    expect((await world.admin.chat("go")).reply).toBe("Results: Saved as note 1: a");
    expect(world.model.last().body.messages[2].reasoning_content).toBe("let me look");
  });

  test("OpenAI's encrypted reasoning goes back, and nothing is stored there", async () => {
    const reasoning = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
    const output = [
      reasoning,
      { type: "function_call", call_id: "call_1", name: "notes__recall", arguments: "{}" },
    ];
    world.model.next({ events: [{ type: "response.completed", response: { output } }] });
    await world.admin.chat("go", { model: "openai/gpt-6.2-sol" });
    expect(world.model.last().body).toMatchObject({
      store: false,
      include: ["reasoning.encrypted_content"],
    });
    expect(world.model.last().body.input[1]).toEqual(reasoning);
  });
});

describe("the window", () => {
  const refuseAbove =
    (length: number) =>
    ({ body }) =>
      JSON.stringify(body).length > length
        ? { status: 400, error: "This model's maximum context length is 8000 tokens." }
        : undefined;

  test("old turns are trimmed whole, so that a call never loses its result", async () => {
    const dunlin = await dunlinForTest({ ...modelSettings(world.model), CONTEXT_WINDOW: "4500" });
    await dunlin.admin.addServer(
      "source",
      (await startMcp({ onCall: (_, { size }) => "r".repeat(size) })).url,
    );
    // With no summary to be had, trimming is all that is left.
    world.model.rule = (request) =>
      request.system.startsWith("Summarise") ? { status: 400 } : refuseAbove(16_000)(request);
    const { id } = await dunlin.admin.start();
    let last: any;
    for (let turn = 1; turn <= 25; turn++) {
      last = await dunlin.admin.say(
        id,
        `turn ${turn}.\n/call source__echo {"size":${turn * 97}}\n/call source__echo {"size":${turn * 13}}`,
      );
      expect(last.status).toBe("waiting");
      if (turn % 10 === 0) await dunlin.evict(id);
    }
    expect(world.model.requests.filter(({ tools }) => tools.length > 0)).toHaveLength(50);
    expect(sent()).not.toContain("turn 1.");
    expect(
      (await dunlin.admin.run(last.run_id)).timeline.findLast(({ kind }) => kind === "model")
        .history_cut,
    ).toBe(true);
    expect(await dunlin.admin.messages(id)).toHaveLength(125);
  });

  test("results that alone overflow it are shrunk within the turn, and the lesson is kept", async () => {
    await world.admin.addServer(
      "source",
      (await startMcp({ onCall: () => "r".repeat(60_000) })).url,
    );
    world.model.rule = refuseAbove(30_000);
    const chat = await world.admin.chat(
      "/call source__echo\n/call source__echo\n/call source__echo",
    );
    expect(chat.status).toBe("waiting");
    expect(world.model.last().lastResults).toEqual(
      Array(3).fill(expect.stringContaining("call read_result")),
    );
    const before = world.model.requests.length;
    await world.admin.say(chat.id, "thanks");
    expect(
      nonEmpty(world.model.requests.slice(before)).filter(
        ({ body }) => JSON.stringify(body).length > 30_000,
      ),
    ).toEqual([]);
  });

  test("an overflow that nothing cures ends the turn after a few tries", async () => {
    world.model.rule = refuseAbove(0);
    const { id, error } = await world.admin.chat("hello");
    expect(error.kind).toBe("context_overflow");
    expect(world.model.requests).toHaveLength(6);
    world.model.rule = undefined;
    await world.admin.say(id, "again");
    expect(world.model.last().tools).toContain("notes__remember");
  });
});

test("a result is never followed straight by a user message on Chat Completions", async () => {
  world.model.next({ calls: [{ name: "notes__recall" }] }, { status: 401 });
  await world.admin.say((await world.admin.chat("go")).id, "again");
  expect(
    world.model
      .last()
      .body.messages.map(({ role }) => role)
      .join(" "),
  ).toBe("system user assistant tool assistant user");
});

test("half a character in a schema or in arguments reaches no provider", async () => {
  const inputSchema = {
    type: "object",
    properties: { "a\ud83d": { description: "\\ud83d is text, \ud83d is not" } },
  };
  await world.admin.addServer("odd", (await startMcp({ tools: [{ name: "t", inputSchema }] })).url);
  await world.admin.chat('/call odd__t {"a":"\\ud83d"}');
  expect(world.model.last().body.tools.at(-1).function.parameters.properties).toEqual({
    "a\ufffd": { description: "\\ud83d is text, \ufffd is not" },
  });
  expect(world.model.last().lastResults).toEqual(['t got {"a":"\ufffd"}']);
});

test("a reply that runs out of tokens is marked, and one that said nothing is an error", async () => {
  world.model.next(
    { events: [chunk({ content: "As I was" }, "length")] },
    { events: [chunk({ reasoning_content: "hmm" }, "length")] },
  );
  const { id } = await world.admin.chat("go");
  expect((await world.admin.messages(id))[1].truncated).toBe(true);
  expect((await world.admin.say(id, "more")).error.kind).toBe("reply_limit");
});
