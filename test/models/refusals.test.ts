import { describe, expect, test } from "vitest";
import { workersAi } from "../../durable-objects/chat/models/completions/workers-ai.ts";
import { loosen } from "../../durable-objects/chat/models/loosen.ts";
import { chunk, type Format, scriptedModel, user } from "./support.ts";

const toolWith = (name: string, id: unknown) => ({
  name,
  description: "",
  input_schema: { type: "object", properties: { id } },
});
const PATTERNED = [
  toolWith("odd", { type: "string", pattern: "[0-9]+" }),
  toolWith("sound", { type: "string", pattern: "^[a-z]+$" }),
];
const result = {
  text: "A chart",
  is_error: false,
  attachments: [{ media_type: "image/png", data: "UE5H" }],
};
const WITH_IMAGE = [
  user("Draw"),
  {
    role: "assistant",
    parts: [{ type: "tool_call", id: "c", wire_id: "c", name: "draw", input: {}, result }],
  },
];

const sends = (text: string) => (body: object) => JSON.stringify(body).includes(text);
const rolesOf = (body: any) => body.messages.map(({ role }) => role).join(" ");

/** A model that gives this refusal to every request that `isRefused` picks. */
function refusing(
  isRefused: (body: any) => boolean,
  status: number,
  error: unknown,
  format: Format = "completions",
) {
  return scriptedModel(format, (body) => (isRefused(body) ? { status, error } : undefined));
}

describe("an optional parameter that is refused", () => {
  const extra = {
    detail: [
      {
        type: "extra_forbidden",
        loc: ["body", "stream_options"],
        msg: "Extra inputs are not permitted",
      },
    ],
  };
  test.each<[Format, string, number, unknown]>([
    ["completions", "stream_options", 422, extra],
    ["completions", "stream_options", 400, "Unknown parameter: 'stream_options'."],
    ["completions", "stream_options", 500, "unknown field `include_usage`"],
    ["responses", "encrypted_content", 400, "Encrypted content is not supported with this model."],
    [
      "messages",
      "eager_input_streaming",
      400,
      "tools.0.custom.eager_input_streaming: Extra inputs are not permitted",
    ],
    [
      "messages",
      "block_binding",
      400,
      "thinking.adaptive.block_binding: Extra inputs are not permitted",
    ],
    ["messages", "block_binding", 400, "Unexpected value(s) for the `anthropic-beta` header"],
    [
      "messages",
      "32000",
      400,
      "max_tokens: 32000 > 8192, which is the maximum for claude-x-20250101",
    ],
  ])(
    "on %s, %s with %i %j, is left out and remembered for every chat",
    async (format, name, status, error) => {
      const model = refusing(sends(name), status, error, format);
      expect(await model.ask({ tools: PATTERNED })).toMatchObject({
        text: "OK",
        adaptations: [expect.any(String)],
      });
      expect(model.bodies.map(({ tools }) => tools.length)).toEqual([2, 2]);
      await model.ask();
      expect(model.bodies).toHaveLength(3);
    },
  );

  test("stays in where leaving it out would cost money, unless the refusal names it", async () => {
    expect((await refusing(sends("cache_control"), 400, "No", "messages").ask()).kind).toBe(
      "refused",
    );
    const named = refusing(sends("cache_control"), 400, "cache_control is not allowed", "messages");
    expect((await named.ask()).text).toBe("OK");
  });
});

describe("an image that is refused", () => {
  test.each([
    [404, "No endpoints found that support image input"],
    [500, "image input is not supported"],
    [500, "this model is missing data required for image input"],
    [400, "unknown variant `image_url`, expected `text`"],
    [400, "llama-3 is not a multimodal model"],
  ])("with %i %s is left out at once", async (status, error) => {
    const model = refusing(sends("UE5H"), status, error);
    expect((await model.ask({ history: WITH_IMAGE })).text).toBe("OK");
    expect(model.bodies).toHaveLength(2);
  });

  test("marks the model as blind only where it is, and not for one bad file", async () => {
    const chats: any[] = [{}, {}];
    await refusing(sends("UE5H"), 400, "This model does not support images").ask(
      { history: WITH_IMAGE },
      chats[0],
    );
    await refusing(sends("UE5H"), 400, "You uploaded an unsupported image.").ask(
      { history: WITH_IMAGE },
      chats[1],
    );
    expect(chats.map(({ quirks }) => quirks.no_files)).toEqual([true, undefined]);
  });

  test("for its place in the order still arrives", async () => {
    const model = refusing(
      (body) => rolesOf(body).includes("tool user"),
      400,
      "Unexpected role 'user' after role 'tool'",
    );
    await model.ask({ history: [...WITH_IMAGE, user("And?")] });
    expect(rolesOf(model.bodies[1])).toBe(
      "system user assistant tool assistant user assistant user",
    );
    expect(sends("UE5H")(model.bodies[1])).toBe(true);
  });

  test("is not what an outage costs", async () => {
    let left = 2;
    const model = refusing(() => left-- > 0, 500, "The vision cluster is overloaded");
    await model.ask({ history: WITH_IMAGE });
    expect(model.bodies.map(sends("UE5H"))).toEqual([true, true, true]);
  });
});

describe("roles", () => {
  const ALTERNATE = "Conversation roles must alternate user/assistant/user/assistant/...";

  test("that must alternate are merged, and no words are lost", async () => {
    const model = refusing((body) => rolesOf(body).includes("user user"), 400, ALTERNATE);
    await model.ask({ history: [user("One"), user("Two")] });
    expect(model.bodies[1].messages[1]).toEqual({ role: "user", content: "One\n\nTwo" });
  });

  test("that a template lacks are told in the user's and the assistant's words", async () => {
    const model = refusing((body) => /system|tool/.test(rolesOf(body)), 400, ALTERNATE);
    expect((await model.ask({ history: WITH_IMAGE })).text).toBe("OK");
    expect(rolesOf(model.bodies.at(-1))).toBe("user assistant user");
    expect(JSON.stringify(model.bodies.at(-1))).toMatch(/Be brief.*Draw.*draw {}.*A chart.*UE5H/);
  });
});

describe("a schema that is refused", () => {
  test("is loosened, and no other tool changes", async () => {
    const model = refusing(
      sends('"pattern":"[0-9]+"'),
      400,
      "JSON schema conversion failed: Pattern must start with '^'",
    );
    await model.ask({ tools: PATTERNED });
    expect(model.bodies[1].tools.map((tool) => tool.function.parameters.properties.id)).toEqual([
      { type: "string", description: '(pattern: "[0-9]+")' },
      { type: "string", pattern: "^[a-z]+$" },
    ]);
  });

  test("by its tool's name is cut to names and types, in that tool alone", async () => {
    const model = refusing(sends('"pattern":"[0-9]+"'), 400, "Invalid schema for function 'odd'");
    await model.ask({ tools: PATTERNED });
    expect(model.bodies[1].tools.map(sends('"pattern"'))).toEqual([false, true]);
  });

  test("keeps properties that are named like keywords", () => {
    const properties = {
      pattern: { type: "string", maxLength: 5000 },
      format: { oneOf: [{ const: 1 }, true] },
    };
    expect(loosen({ type: "object", properties, additionalProperties: false }, "bare")).toEqual({
      type: "object",
      properties: {
        pattern: { type: "string", description: "(maxLength: 5000)" },
        format: { anyOf: [{ description: "(const: 1)" }, {}] },
      },
    });
  });
});

describe("a wording that says nothing", () => {
  const history = [user("Before"), ...WITH_IMAGE];
  test.each([
    ["a parameter", sends("stream_options"), 400, "Left out stream_options"],
    ["the order of roles", (body) => rolesOf(body).includes("user user"), 400, "roles alternate"],
    ["a schema", sends('"pattern":"[0-9]+"'), 422, "Loosened"],
    ["an image", sends("UE5H"), 400, "placeholders"],
  ])(
    "still finds the remedy for %s, and only that is remembered",
    async (_, isRefused, status, adaptation) => {
      const model = refusing(isRefused, status, "E1042");
      const chat = {};
      expect((await model.ask({ history, tools: PATTERNED }, chat)).text).toBe("OK");
      model.bodies.length = 0;
      expect((await model.ask({ history, tools: PATTERNED }, chat)).adaptations).toEqual([
        expect.stringContaining(adaptation),
      ]);
      expect(model.bodies).toHaveLength(1);
    },
  );

  test("behind a 500 has its remedy remembered only once that has worked twice", async () => {
    const model = refusing(sends("UE5H"), 500, "E1042");
    const chat = {};
    const requests = [];
    for (let step = 0; step < 3; step++) {
      expect((await model.ask({ history, tools: PATTERNED }, chat)).text).toBe("OK");
      requests.push(model.bodies.splice(0).length);
    }
    expect(requests).toEqual([8, 8, 1]);
  });

  test.each([3, 4, 5])("leaves no quirk when an outage ends after %i requests", async (length) => {
    const model = refusing(() => model.bodies.length <= length, 500, "Internal Server Error");
    const chat = {};
    await model.ask({ history, tools: PATTERNED }, chat);
    expect((await model.ask({ history, tools: PATTERNED }, chat)).text).toBe("OK");
    expect(model.bodies.at(-1)).toEqual(model.bodies[0]);
  });

  test("ends after a few guesses, none of which is remembered", async () => {
    const model = refusing(() => true, 400, "E1042");
    const chat: any = {};
    expect((await model.ask({ history, tools: PATTERNED }, chat)).kind).toBe("refused");
    expect(model.bodies).toHaveLength(6);
    expect(Object.keys(chat.quirks)).toEqual(["key", "refused_tools"]);
  });
});

describe("a botched call", () => {
  const error = {
    error: {
      code: "tool_use_failed",
      message: "Bad call to 'odd'",
      failed_generation: "my credit balance",
    },
  };
  test.each<[string, any]>([
    ["as a 400", { status: 400, error }],
    ["inside the stream", [error]],
    ["as a 500", { status: 500, error: "error parsing tool call: raw='{'" }],
    ["as a finish reason", [chunk({}, "function_call_filter: MALFORMED_FUNCTION_CALL")]],
    [
      "behind a gateway",
      [{ choices: [{ finish_reason: "stop", native_finish_reason: "MALFORMED_FUNCTION_CALL" }] }],
    ],
  ])("%s is asked for again with the same tools, three times in all", async (_, answer) => {
    const answers = [answer];
    const once = scriptedModel("completions", () => answers.pop());
    expect((await once.ask({ tools: PATTERNED })).text).toBe("OK");
    expect(once.bodies[1]).toEqual(once.bodies[0]);

    const always = scriptedModel("completions", () => answer);
    expect((await always.ask({ tools: PATTERNED })).kind).toBe("botched");
    expect(always.bodies).toHaveLength(3);
  });
});

const spendLimit = (error_code: string) => ({
  error: { message: "No more", details: { error_code } },
});

test.each([
  [429, "This request would exceed your account's monthly spend limit", "quota"],
  [429, spendLimit("contract_spend_limit_reached"), "quota"],
  [402, spendLimit("linked_organization_spend_limit_reached"), "quota"],
  [400, "You have reached your specified API usage limits.", "quota"],
  [429, "you have used up your daily free allocation of 10,000 neurons", "quota"],
  [403, { error: { code: "unsupported_country_region_territory" } }, "region"],
  [400, "User location is not supported for the API use.", "region"],
  [403, { error: { type: "forbidden", message: "Request not allowed" } }, "region"],
  [400, "The model `llama3-70b` has been decommissioned", "retired"],
  [404, "No such model", "not_found"],
  [400, { error: { code: "bio_policy", message: "No" } }, "declined"],
  [400, "Your request was rejected as a result of our safety system.", "declined"],
  [400, "The prompt was blocked: PROHIBITED_CONTENT", "declined"],
  [400, "input length and `max_tokens` exceed context limit: 188240 + 32000 > 200000", "overflow"],
  [400, "The prompt (length 5000) is longer than the maximum model length of 4096.", "overflow"],
  [400, "This model's maximum prompt length is 131072.", "overflow"],
])("%i %j is final, as %s", async (status, error, kind) => {
  const model = refusing(() => true, status, error);
  expect((await model.ask({ history: WITH_IMAGE })).kind).toBe(kind);
  expect(model.bodies).toHaveLength(1);
});

test.each([
  [429, "You exceeded your current quota, please check your plan and billing details."],
  [429, "API key limit of 60 requests per minute"],
  [429, "Usage limit reached, retry in 5 seconds"],
  [503, "The content filter service is temporarily unavailable"],
  [503, "Too many tokens, please wait before trying again."],
])("%i %j passes by itself, so it is an outage", async (status, error) => {
  const model = refusing(() => true, status, error);
  expect((await model.ask()).kind).toBe("transient");
  expect(model.bodies).toHaveLength(3);
});

test.each([
  ["billing__get_usage_limits", "Invalid schema for function 'billing__get_usage_limits'"],
  ["mail__content_filter", "Invalid schema for function 'mail__content_filter'"],
  ["iam__get_policy", 'Invalid schema for function "iam__get_policy"'],
  ["a__b", "tools.0.custom.input_schema: bad keyword at properties.retry_policy"],
  ["a__b", "tools.0.custom.input_schema: bad keyword at properties.context_window"],
])("the names in %s's schema do not decide what a refusal means", async (name, error) => {
  const tools = [toolWith(name, { type: "string", pattern: "[0-9]+" })];
  expect((await refusing(sends('"pattern"'), 400, error).ask({ tools })).text).toBe("OK");
});

test.each(["MIME type image/gif is not supported", "Animated images are not supported"])(
  "%j costs the chat that image, and not those that follow",
  async (error) => {
    const chat: any = {};
    await refusing(sends("UE5H"), 400, error).ask({ history: WITH_IMAGE }, chat);
    expect([chat.quirks.no_files, chat.quirks.no_files_through]).toEqual([undefined, 1]);
  },
);

test.each([
  ["@cf/meta/llama-3.3-70b-instruct-fp8-fast", 4096],
  ["@cf/qwen/qwen2.5-coder-32b-instruct", 4096],
  ["@cf/qwen/qwen3.8-27b", undefined],
  ["@cf/google/gemma-4-26b-a4b-it", undefined],
  ["@cf/deepseek-ai/deepseek-v4.1-flash-1017", undefined],
])("on Workers AI, the output of %s is capped at %s", (name, max_tokens) => {
  const request: any = { system: "", history: [], tools: [] };
  expect(workersAi(name, undefined).toBody(request)).toMatchObject({ max_tokens });
});
