import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { ThinkTags } from "../../durable-objects/chat/models/completions/think-tags.ts";
import { WIRES } from "../support/model-wires.ts";
import { chunk, type Format, scriptedModel, user } from "./support.ts";

const FORMATS = ["completions", "responses", "messages"] as const;
const read = (format: Format, events: any, options = {}) =>
  scriptedModel(format, () => events).ask(options);
const stop = chunk({}, "stop");

describe("reasoning between tags", () => {
  test("is taken off the reply, and never streamed", async () => {
    const pieces = ["<th", "ink>Let me add", " them.</thi", "nk>\n\nIt is", " 4."];
    const reply = await read("completions", [...pieces.map((content) => chunk({ content })), stop]);
    expect(reply).toMatchObject({
      text: "It is 4.",
      reasoning: "Let me add them.",
      shown: ["It is", " 4."],
    });
  });

  test.each([
    ["\n <Thinking>İ hm</THINKING> Yes", "İ hm", "Yes"],
    ["[THINK]hm[/THINK]Yes", "hm", "Yes"],
    ["<|channel>thought\nhm<channel|>Yes", "hm", "Yes"],
    ["<think></think>Use <think>x</think>", "", "Use <think>x</think>"],
    ["<think>never closed", "never closed", ""],
    ["Use <think>x</think> tags", "", "Use <think>x</think> tags"],
    ["<thin", "", "<thin"],
    [" [a link](x)", "", " [a link](x)"],
  ])("in %j is found however the stream cuts it", (whole, reasoning, text) => {
    for (let size = 1; size <= whole.length; size++) {
      const tags = new ThinkTags();
      const pieces = whole.match(new RegExp(`.{1,${size}}`, "gs"))!;
      const shown = pieces.map((piece) => tags.push(piece)).join("") + tags.end();
      expect([tags.reasoning, shown]).toEqual([reasoning, text]);
    }
  });
});

test("a delta's content may be a list of thinking and text parts", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hm." }] };
  const reply = await read("completions", [
    chunk({ content: [thinking, { type: "text", text: "It " }] }),
    chunk({
      content: [{ type: "reasoning", text: " So." }, "is ", { type: "reference", ids: [1] }],
    }),
    chunk({ content: "4." }, "stop"),
  ]);
  expect(reply).toMatchObject({ text: "It is 4.", reasoning: "Hm. So." });
});

test("arguments that come as an object keep their digits", async () => {
  const call = '{"tool_calls":[{"name":"get","arguments":{"id":1234567890123456789}}]}';
  const { parts } = await read("completions", [call, { usage: {} }]);
  expect(parts.at(-1).arguments).toBe('{"id":1234567890123456789}');
});

describe("usage", () => {
  test("counts tokens that only the total has as output, and cache writes", async () => {
    const prompt_tokens_details = { cached_tokens: 8, cache_write_tokens: 4 };
    const usage = {
      prompt_tokens: 20,
      completion_tokens: 5,
      total_tokens: 125,
      prompt_tokens_details,
    };
    const expected = {
      input_tokens: 20,
      output_tokens: 105,
      cache_read_tokens: 8,
      cache_write_tokens: 4,
    };
    expect((await read("completions", [stop, { usage }])).usage).toEqual(expected);

    const counts = {
      input_tokens: 20,
      output_tokens: 105,
      input_tokens_details: prompt_tokens_details,
    };
    expect(
      (await read("responses", [{ type: "response.completed", response: { usage: counts } }]))
        .usage,
    ).toEqual(expected);
  });
});

describe("a safety stop is final", () => {
  const failed = (code: string, rest = {}) => [
    { type: "response.failed", response: { error: { code, message: "No.", ...rest } } },
  ];
  const stop_details = { type: "refusal", category: "cyber", explanation: "Looks like malware." };
  test.each<[Format, any, string]>([
    [
      "messages",
      [{ type: "message_delta", delta: { stop_reason: "refusal", stop_details } }],
      "Looks like malware. [cyber]",
    ],
    [
      "messages",
      [{ type: "message_delta", delta: { stop_reason: "refusal", stop_details: null } }],
      "declined",
    ],
    ["responses", failed("bio_policy"), "bio_policy"],
    [
      "responses",
      failed("misalignment_policy_violation", {
        misalignment: { detailed_explanation: "It lied." },
      }),
      "It lied.",
    ],
    [
      "responses",
      [
        {
          type: "response.incomplete",
          response: { incomplete_details: { reason: "content_filter" } },
        },
      ],
      "filter",
    ],
    ["completions", [chunk({ content: "Fir" }, "content_filter")], "content_filter"],
    ["completions", [chunk({}, "PROHIBITED_CONTENT")], "PROHIBITED_CONTENT"],
    [
      "completions",
      { status: 400, error: { error: { code: "content_filter", message: "Filtered." } } },
      "Filtered.",
    ],
  ])("on %s: %j", async (format, answer, message) => {
    const model = scriptedModel(format, () => answer);
    const thought = {
      type: "reasoning",
      text: "Hm.",
      replay: { signature: "s", field: "reasoning" },
    };
    const history = [
      user("a"),
      { role: "assistant", parts: [thought, { type: "text", text: "b" }] },
      user("c"),
    ];
    expect(await model.ask({ history })).toMatchObject({
      kind: "declined",
      message: expect.stringContaining(message),
    });
    expect(model.bodies).toHaveLength(1);
  });
});

describe.each(FORMATS)("on %s", (format) => {
  const { start, text, end } = WIRES[format];
  const MIB = "x".repeat(2 ** 20);

  test("a reply ends at 2 MiB, and no more of its stream is read", async () => {
    let sent = 0;
    function* flood() {
      yield* start();
      for (; sent < 40; sent++) yield* text(MIB);
    }
    expect(await read(format, flood())).toMatchObject({
      kind: "too_long",
      message: expect.stringContaining("2 MiB"),
    });
    expect(sent).toBeLessThan(10);
  });

  test("arguments count towards that limit, and a reply under it is whole", async () => {
    const calls = [0, 1].map((id) => ({ id: `c${id}`, name: "t", input: `{"a":"${MIB}"}` }));
    expect((await read(format, [...start(), ...end("", calls)])).kind).toBe("too_long");
    const long = MIB + MIB.slice(1000);
    expect((await read(format, [...start(), ...text(long), ...end(long, [])])).text).toHaveLength(
      long.length,
    );
  });

  test("empty chunks count as silence", async () => {
    let ended = false;
    async function* empty() {
      yield* start();
      for (; !ended; await sleep(2)) yield* [...text(""), { type: "ping" }];
    }
    const model = scriptedModel(format, empty);
    expect(await model.ask({ silenceMs: 50 })).toMatchObject({
      message: "The model was silent for 50 ms",
    });
    ended = true;
  });
});

describe("Anthropic", () => {
  const block = (index: number, content_block: object, ...deltas: object[]) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  ];
  const thinking = (index: number, text: string) =>
    block(
      index,
      { type: "thinking" },
      { type: "thinking_delta", thinking: text },
      { type: "signature_delta", signature: `sig-${index}` },
    );
  const events = [
    { type: "message_start", message: { input_transformations: [{ type: "thinking_dropped" }] } },
    ...thinking(0, ""),
    ...thinking(1, "Looking it up."),
    ...block(2, { type: "tool_use", id: "t", name: "find" }),
    { type: "message_delta", delta: { stop_reason: "tool_use" } },
  ];
  const tools = [{ name: "find", description: "", input_schema: {} }];

  test("is asked to drop outdated thinking and to stream arguments, and the run says what it dropped", async () => {
    const model = scriptedModel("messages", () => events, "claude-opus-4-8");
    const reply = await model.ask({ tools });
    expect(model.bodies[0]).toMatchObject({
      thinking: {
        display: "summarized",
        block_binding: { prefix_mismatch_behavior: "drop_block" },
      },
      tools: [{ eager_input_streaming: true }],
    });
    expect(model.options[0].listHeader).toEqual([
      "anthropic-beta",
      "thinking-binding-controls-2026-08-01",
    ]);
    expect(reply).toMatchObject({
      shown: [],
      reasoning: "Looking it up.",
      adaptations: [expect.stringContaining("earlier thinking")],
    });
  });

  test("progress notes are shown as text, and go back as the blocks that they were", async () => {
    const model = scriptedModel("messages", () => events, "claude-sonnet-5-6");
    const { parts, shown } = await model.ask({ tools });
    expect(model.bodies[0].thinking.display).toBe("updates");
    expect(model.options[0].listHeader[1]).toContain("thinking-display-updates-2026-08-18");
    expect(shown).toEqual(["Looking it up."]);

    await model.ask({
      history: [user("a"), { role: "assistant", parts: parts.slice(0, 2) }, user("b")],
    });
    expect(model.bodies[1].messages[1].content).toEqual([
      { type: "thinking", thinking: "", signature: "sig-0" },
      { type: "thinking", thinking: "Looking it up.", signature: "sig-1" },
    ]);
  });
});
