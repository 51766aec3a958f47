import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { never } from "../support/model.ts";
import { serveForTest } from "../support/site.ts";

const world = useDunlin({ MODEL_SILENCE_TIMEOUT_MS: "2500" });

const MODELS = ["compatible/m", "openai/m", "anthropic/m"];
const AT_ONCE = { "retry-after": "0" };

const spans = async (runId: string) =>
  (await world.admin.run(runId)).timeline.filter(
    ({ kind }) => kind === "model" || kind === "backoff",
  );

describe.each(MODELS)("%s", (model) => {
  test("is retried after 408, 429 and 5xx", async () => {
    world.model.next(
      ...[408, 429, 500, 529].map((status) => ({ status, error: "busy", headers: AT_ONCE })),
    );
    const chat = await world.admin.chat("hello", { model });
    expect(chat.reply).toBe("You said: hello");
    expect((await spans(chat.run_id)).map(({ error }) => error)).toEqual([
      "HTTP 408: busy",
      "HTTP 429: busy",
      "HTTP 500: busy",
      "HTTP 529: busy",
      undefined,
    ]);
    expect(chat.usage).toMatchObject({ input_tokens: 10, output_tokens: 5 });
  });

  test("is retried after a cut stream, and clients are told to discard its text", async () => {
    const { id } = await world.admin.start(undefined, { model });
    const feed = await world.admin.follow(id);
    world.model.next({ text: "Half a thou", cut: true }, { text: "A whole thought" });
    await world.admin.say(id, "hello");
    await feed.until("message", 2);
    const shown = feed.events
      .filter(({ type }) => type === "delta" || type === "retry")
      .map(({ type, text }) => text ?? type);
    expect(shown).toEqual(["Half a thou", "retry", "A whole thought"]);
    expect(await world.admin.lines(id)).toEqual(["user: hello", "assistant: A whole thought"]);
  });

  test.each([
    [401, "Incorrect API key", "model_auth", "_API_KEY"],
    [404, "No such model", "model_not_found", "Check its name"],
    [429, "You exceeded your quota (insufficient_quota)", "model_quota", "Add credit"],
    [400, "Something is off", "model_refused", "Something is off"],
  ])("ends the turn on %i %s, and says what to fix", async (status, error, kind, advice) => {
    world.model.rule = { status, error };
    const chat = await world.admin.chat("hello", { model });
    expect(chat).toMatchObject({
      status: "error",
      reply: null,
      error: { kind, message: expect.stringContaining(advice) },
    });
    // A refusal that points to nothing is worth a few guesses. The others are final.
    expect(world.model.requests.length).toBeLessThanOrEqual(status === 400 ? 4 : 1);
  });
});

test("Retry-After is honoured, and the pause shows in the timeline", async () => {
  world.model.next({ status: 429, error: "slow down", headers: { "retry-after": "1.2" } });
  const [, pause] = await spans((await world.admin.chat("hello")).run_id);
  expect(pause.kind).toBe("backoff");
  expect(pause.duration_ms).toBeGreaterThanOrEqual(1200);
});

test("a silent stream is given up and retried", async () => {
  world.model.next({ text: ["Um", never] });
  const chat = await world.admin.chat("hello");
  expect(chat.reply).toBe("You said: hello");
  expect((await spans(chat.run_id))[0]).toMatchObject({
    status: "timeout",
    error: "The model was silent for 2500 ms",
  });
  expect(world.model.requests[0].aborted).toBe(true);
});

test("the turn fails after eight retries in a row", async () => {
  world.model.rule = { status: 503, error: "down", headers: AT_ONCE };
  expect((await world.admin.chat("hello")).error.kind).toBe("model_unavailable");
  expect(world.model.requests).toHaveLength(9);
});

test("an error inside Anthropic's stream is retried", async () => {
  world.model.next({
    events: [{ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }],
  });
  const chat = await world.admin.chat("hello", { model: "anthropic/m" });
  expect(chat.reply).toBe("You said: hello");
  expect((await spans(chat.run_id))[0].error).toBe("Overloaded");
});

test("each provider gets its own key, and a compatible endpoint none of OpenAI's", async () => {
  for (const model of [...MODELS, "google/m"]) await world.admin.chat("hello", { model });
  expect(world.model.requests.map(({ path, headers }) => [path, headers.authorization])).toEqual([
    ["/v1/chat/completions", undefined],
    ["/v1/responses", "Bearer openai-key-planted"],
    ["/v1/messages", "Bearer anthropic-key-planted"],
    ["/v1/chat/completions", "Bearer gemini-key-planted"],
  ]);
});

test("a request has the address and headers that the provider's own SDK gives it", async () => {
  const { url } = world.model;
  const anthropic = new Anthropic({ baseURL: url, apiKey: "anthropic-key-planted" });
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: "openai-key-planted" });
  const gemini = openai.withOptions({ apiKey: "gemini-key-planted" });
  const lastSent = () => {
    const { path, headers } = world.model.last();
    // These only say who is calling, and how long the body is.
    const isKept = ([name]: [string, unknown]) =>
      !/^(x-stainless-|sec-fetch-|cf-|accept-|user-agent|connection|content-length)/.test(name);
    return { path, headers: Object.fromEntries(Object.entries(headers).filter(isKept)) };
  };
  for (const [model, resource] of [
    ["anthropic/m", anthropic.messages],
    ["openai/m", openai.responses],
    ["google/m", gemini.chat.completions],
  ] as [string, any][]) {
    await world.admin.chat("hello", { model });
    const ours = lastSent();
    const betas =
      model === "anthropic/m" ? { "anthropic-beta": "thinking-binding-controls-2026-08-01" } : {};
    await Array.fromAsync(await resource.create(world.model.last().body, { headers: betas }));
    expect(ours).toEqual(lastSent());
  }
});

test("a gateway's headers go to their own provider alone, and are never shown", async () => {
  const dunlin = await dunlinForTest({
    ...modelSettings(world.model),
    COMPATIBLE_HEADERS: '{"CF-AIG-Authorization": "Bearer gateway-planted"}',
    ANTHROPIC_HEADERS: '{"Authorization": "Basic other-planted", "anthropic-beta": "theirs"}',
  });
  world.model.next({ status: 401, error: "gateway-planted is not known" });
  expect((await dunlin.admin.chat("hello")).error.message).toContain("[redacted] is not known");
  expect(world.model.last().headers["cf-aig-authorization"]).toBe("Bearer gateway-planted");

  await dunlin.admin.chat("hello", { model: "anthropic/m" });
  expect(world.model.last().headers).not.toHaveProperty("cf-aig-authorization");
  expect(world.model.last().headers).toMatchObject({
    authorization: "Basic other-planted",
    "anthropic-beta": "theirs, thinking-binding-controls-2026-08-01",
  });
});

test("a base URL may end in a slash, and keeps its query", async () => {
  const paths: string[] = [];
  const site = await serveForTest(({ url }, response) => {
    paths.push(url!);
    response.writeHead(401).end();
  });
  const COMPATIBLE_BASE_URL = `${site.url}/openai/v1/?api-version=preview`;
  const dunlin = await dunlinForTest({ ...modelSettings(site), COMPATIBLE_BASE_URL });
  await dunlin.admin.chat("hello");
  expect(paths).toEqual(["/openai/v1/chat/completions?api-version=preview"]);
});

test("a base URL that serves a web page is named as the fault", async () => {
  const site = await serveForTest((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<html>"),
  );
  const dunlin = await dunlinForTest(modelSettings(site));
  expect((await dunlin.admin.chat("hello")).error.message).toContain(
    "base URL gave HTTP 200 text/html",
  );
});

test("Anthropic is asked to think and to cache the tools, the system prompt and the history", async () => {
  const chat = await world.admin.chat("/call notes__recall", {
    model: "anthropic/claude-sonnet-5-6",
  });
  const { tools, system, messages, thinking } = world.model.last().body;
  const marked = [tools.at(-1), system[0], messages[0].content.at(-1), messages[2].content.at(-1)];
  expect(marked.map(({ cache_control }) => cache_control?.type)).toEqual(
    Array(4).fill("ephemeral"),
  );
  expect(JSON.stringify(world.model.last().body).match(/cache_control/g)).toHaveLength(4);
  expect(thinking.type).toBe("adaptive");
  expect(chat.usage).toEqual({
    input_tokens: 20,
    output_tokens: 10,
    cache_read_tokens: 10,
    cache_write_tokens: 4,
  });

  await world.admin.chat("hello", { model: "anthropic/claude-haiku-4-5" });
  expect(world.model.last().body.thinking).toEqual({
    type: "enabled",
    budget_tokens: 4096,
    block_binding: { prefix_mismatch_behavior: "drop_block" },
  });
});

describe("Workers AI", () => {
  /** Stands in for the binding, which only ever runs remotely, and passes its input to the mock. */
  const binding = (url: string) => ({
    serviceBindings: { AI: { name: "ai", entrypoint: "Binding" } },
    workers: [
      {
        name: "ai",
        modules: true,
        compatibilityDate: "2026-12-01",
        compatibilityFlags: ["enable_abortsignal_rpc", "experimental"],
        script: `import { WorkerEntrypoint } from "cloudflare:workers";
          export class Binding extends WorkerEntrypoint {
            run(model, inputs, { extraHeaders }) { return fetch("${url}/completions", { method: "POST", headers: extraHeaders, body: JSON.stringify({ ...inputs, model }) }); }
          }
          export default { fetch() {} };`,
      },
    ],
    compatibilityFlags: ["enable_abortsignal_rpc", "experimental"],
  });

  test("is the default where it is bound, and calls tools in both of its stream formats", async () => {
    const dunlin = await dunlinForTest({ WORKERS_AI: "on" }, binding(world.model.url));
    expect(await dunlin.admin.chat("/call notes__recall")).toMatchObject({
      model: "workers-ai/@cf/google/gemma-4-26b-a4b-it",
      reply: "Results: There are no notes.",
    });
    expect(world.model.last().body.messages[2].content).toBe("");

    const end = { response: "", usage: { prompt_tokens: 7, completion_tokens: 2 } };
    world.model.next(
      { events: [{ tool_calls: [{ name: "notes__remember", arguments: { text: "hi" } }] }, end] },
      { events: [{ response: "Note " }, { response: 1 }, end] },
    );
    const chat = await dunlin.admin.chat("go");
    expect((await dunlin.admin.lines(chat.id)).slice(1)).toEqual([
      "call: notes__remember",
      "tool: Saved as note 1: hi",
      "assistant: Note 1",
    ]);
    expect(world.model.last().headers["x-session-affinity"]).toBe(chat.id);
  });

  test("names the setting to change for a model that is retired or needs a paid plan", async () => {
    const MODEL = "workers-ai/@cf/moonshotai/kimi-k2.6";
    const dunlin = await dunlinForTest({ WORKERS_AI: "on", MODEL }, binding(world.model.url));
    world.model.next(
      { status: 410, error: { errors: [{ code: 5028, message: "Gone" }] } },
      { status: 403, error: { errors: [{ code: 5035, message: "Not for you" }] } },
    );
    expect((await dunlin.admin.chat("go")).error.message).toContain(
      "retired. Set MODEL to another",
    );
    const paid = await dunlin.admin.chat("go", { model: "workers-ai/@cf/zai-org/glm-5.3" });
    expect(paid.error.message).toContain("needs a paid plan. Set the chat's `model` to another");
  });
});

describe("the offline responder", () => {
  const ask = async (text: string) => (await world.admin.chat(text, { model: "offline" })).reply;

  test("says that it is no language model, and lists the chat's tools", async () => {
    expect(await ask("hello")).toMatch(/not a language model.*`notes__remember`/s);
  });

  test("really calls tools", async () => {
    const { id, reply } = await world.admin.chat("Remember that tea is at four", {
      model: "offline",
    });
    expect(reply).toContain("Saved as note 1: tea is at four");
    expect((await world.admin.say(id, "what do you remember?")).reply).toContain(
      "1. tea is at four",
    );
    expect((await world.admin.say(id, '/call notes__forget {"id": 1}')).reply).toContain(
      "Deleted note 1",
    );
    expect(await ask("/call nothing {")).toContain("not valid JSON");
  });
});
