import { zodResponseFormat } from "openai/helpers/zod";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { STARTED_AGAIN } from "../../lib/chat/reply-text.ts";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { PNG, pdfOf } from "../support/files.ts";
import { gate } from "../support/http.ts";
import { addRepo } from "../support/mcp.ts";
import { connect, fn, resultOf, said, user } from "./support.ts";

const world = useDunlin();
const image = (bytes: Buffer) => ({
  type: "image_url",
  image_url: { url: `data:image/png;base64,${bytes.toString("base64")}` },
});

describe("models", () => {
  test("are the assistants that the key may use, and any other is a 404", async () => {
    const { admin } = world;
    await admin.ok("PUT", "/api/assistants/open", { name: "Open to all" });
    await admin.ok("PUT", "/api/assistants/closed", { actors: ["key:bob"] });
    const ids = async (client: Client) =>
      (await connect(client).openai.models.list()).data.map(({ id }) => id);
    const ann = await admin.member("ann");
    const key = await admin.post("/api/keys", { owner: "ann", assistants: ["open"] });
    const limited = new Client(admin.url, key.token);
    expect(await ids(admin)).toEqual(["dunlin", "closed", "open"]);
    expect(await ids(ann)).toEqual(["dunlin", "open"]);
    expect(await ids(limited)).toEqual(["open"]);
    expect(await connect(ann).openai.models.retrieve("open")).toMatchObject({
      object: "model",
      name: "Open to all",
    });

    const missing = { status: 404, code: "model_not_found" };
    for (const model of ["closed", "gpt-4.1", "openai/gpt 5"])
      await expect(connect(ann).ask("hi", { model })).rejects.toMatchObject(missing);
    await expect(connect(limited).ask("hi")).rejects.toMatchObject(missing);
    expect((await connect(limited).ask("hi", { model: "open" })).content).toBe("You said: hi");
  });

  test("an assistant keeps its prompt, and gets the system messages as the user's", async () => {
    await world.admin.ok("PUT", "/api/assistants/desk", { system_prompt: "You are the desk." });
    const { ask } = connect(await world.admin.member("ann"));
    const messages = [{ role: "system", content: "Be a pirate." }, user("hi")];
    await ask(messages, { model: "desk" });
    expect(world.model.last().system).toBe("You are the desk.");
    expect(world.model.last().lastUser).toMatch(/Be a pirate\.\n.*\n\nhi$/);
    await ask(messages);
    expect(world.model.last()).toMatchObject({ system: "Be a pirate.", lastUser: "hi" });
  });
});

describe("an answer", () => {
  test("has the text of every step and the turn's usage, and ignores unknown fields", async () => {
    const called = await addRepo(world.admin);
    world.model.next({ text: "Looking.", calls: [{ name: "repo__read" }] }, { text: "Found." });
    const rest = { seed: 1, stop: null, top_p: null, mirostat: 2, temperature: 0, max_tokens: 99 };
    const answer = await connect(world.admin, { defaultQuery: { v: "1" } }).ask("look", rest);
    expect(answer).toMatchObject({
      content: "Looking.\n\nFound.",
      finish_reason: "stop",
      calls: [],
      usage: { prompt_tokens: 20, completion_tokens: 10, total_tokens: 30 },
    });
    expect(called()).toEqual(["read"]);
    const { params } = await world.admin.get(`/api/chats/${answer.chat}`);
    expect(params).toEqual({ temperature: 0, max_output_tokens: 99 });
  });

  test("streams as it is written, with one id, and usage last", async () => {
    const { opened, open } = gate();
    world.model.next({ text: ["One", opened, " two"] });
    const stream = connect(world.admin).stream("count", {
      stream_options: { include_usage: true },
    });
    const chunks: any[] = [];
    stream.on("chunk", (chunk) => chunks.push(chunk)).on("content", () => open());
    expect(await stream.finalContent()).toBe("One two");
    expect(new Set(chunks.map(({ id }) => id)).size).toBe(1);
    expect(chunks.at(-1)).toMatchObject({ choices: [], usage: { total_tokens: 15 } });
  });

  test("leaves out what a retry of the model discards, or says so in a stream", async () => {
    const { ask, stream } = connect(world.admin);
    world.model.next({ text: "Wrong", cut: true }, { text: "Right" });
    expect((await ask("whole")).content).toBe("Right");

    const { opened, open } = gate();
    world.model.next({ text: ["Wrong", opened], cut: true }, { text: "Right" });
    const content = await stream("live")
      .on("content", () => open())
      .finalContent();
    expect(content).toBe(`Wrong${STARTED_AGAIN}Right`);
    const next = await ask([user("live"), said(content!), user("on")]);
    expect((await world.admin.lines(next.chat))[1]).toBe("assistant: Right");
  });

  test("that reached the limit on length says so", async () => {
    const events = [{ choices: [{ delta: { content: "Lo" }, finish_reason: "length" }] }];
    world.model.next({ events });
    expect((await connect(world.admin).ask("long")).finish_reason).toBe("length");
  });

  test("to response_format is the value alone, whole or streamed", async () => {
    const { openai, body, stream, ask } = connect(world.admin);
    const response_format = zodResponseFormat(z.object({ n: z.number() }), "count");
    const steps = [
      { text: "Let me see.", calls: [{ name: "notes__recall" }] },
      { text: "Seven" },
      { text: '```json\n{"n": 7}\n```' },
    ];
    world.model.next(...steps, ...steps, { text: '{"a":1}' });
    const parsed = await openai.chat.completions.parse({ ...body("a"), response_format });
    expect(parsed.choices[0].message.parsed).toEqual({ n: 7 });
    expect((await stream("b", { response_format }).finalMessage()).parsed).toEqual({ n: 7 });
    const json = await ask("c", { response_format: { type: "json_object" } });
    expect(json.content).toBe('{"a":1}');
    const plain = await ask([...json.history, user("d")]);
    expect(plain).toMatchObject({ content: "You said: d", chat: json.chat });
  });

  test("links to the files that the model wrote", async () => {
    const input = { name: "a.csv", content: "x,y" };
    world.model.next({ calls: [{ name: "write_file", input }] }, { text: "Here." });
    await world.admin.ok("PUT", "/api/assistants/writer", {});
    const { content } = await connect(world.admin).ask("export", { model: "writer" });
    const [, path] = /^Here\.\n\n\[a\.csv\]\(http:\/\/[^/]+(.*)\)$/.exec(content)!;
    expect(await world.admin.get(path)).toContain("x,y");
  });
});

describe("images and files", () => {
  test("reach the model from the new message and from a seeded one", async () => {
    const file_data = `data:application/pdf;base64,${Buffer.from(pdfOf("Clause 9")).toString("base64")}`;
    const pdf = { type: "file", file: { filename: "terms.pdf", file_data } };
    const { ask } = connect(world.admin);
    const first = await ask([user([pdf]), said("Got it."), user([image(PNG)])]);
    expect(world.model.last().text).toContain("Clause 9");
    expect(world.model.last().text).toContain(PNG.toString("base64"));
    expect((await ask([...first.history, user("and?")])).chat).toBe(first.chat);
  });

  test("do not count towards the limit on a body", async () => {
    const large = Buffer.concat([PNG, Buffer.alloc(3_500_000)]);
    const { chat } = await connect(world.admin).ask([user([image(large), image(large)])]);
    expect((await world.admin.messages(chat))[0].parts).toHaveLength(3);
  });
});

describe("the client's functions", () => {
  test.each([false, true])("run under runTools beside Dunlin's, stream: %s", async (stream) => {
    const called = await addRepo(world.admin);
    const { openai, body } = connect(world.admin);
    const weather = {
      name: "weather",
      description: "The weather",
      parameters: { type: "object", properties: { city: { type: "string" } } },
      parse: JSON.parse,
      function: ({ city }) => `Sun in ${city}`,
    };
    const text = '/call weather {"city":"Oslo"}\n/call repo__read\n/call weather {"city":"Rome"}';
    const tools = [{ type: "function", function: weather }];
    const runner = openai.chat.completions.runTools(body(text, { tools, stream }) as any);
    expect(await runner.finalContent()).toBe("Results: Sun in Oslo | read got {} | Sun in Rome");
    expect(called()).toEqual(["read"]);
  });

  test("may change with each request, and come one at a time", async () => {
    const { ask } = connect(world.admin);
    const rest = { tools: [fn("a"), fn("b")], parallel_tool_calls: false };
    const first = await ask("/call a\n/call b", rest);
    expect(first).toMatchObject({ content: null, finish_reason: "tool_calls", calls: [fn("a")] });
    const second = await ask([...first.history, resultOf(first.calls[0], "1")], rest);
    expect(second).toMatchObject({ calls: [fn("b")], usage: { total_tokens: 0 } });
    const third = await ask([...second.history, resultOf(second.calls[0], "2")], {
      tools: [fn("own_c")],
    });
    expect(third).toMatchObject({ content: "Results: 1 | 2", chat: first.chat });
    expect(third.usage!.total_tokens).toBe(15);
    expect(world.model.last().tools.filter((name) => /^(a|b|own_c)$/.test(name))).toEqual([
      "own_c",
    ]);
  });

  test("have their results seen together with a message that follows them", async () => {
    const { ask } = connect(world.admin);
    const first = await ask("/call a", { tools: [fn("a")] });
    const next = await ask([...first.history, resultOf(first.calls[0], "one"), user("and?")]);
    expect(next).toMatchObject({ content: "You said: and?", chat: first.chat });
    expect(world.model.requests).toHaveLength(2);
    expect(world.model.last().body.messages).toContainEqual(
      expect.objectContaining({ role: "tool", content: "one" }),
    );
  });

  test("follow tool_choice", async () => {
    const { ask, stream } = connect(world.admin);
    const tools = [fn("own_a"), fn("own_b")];
    await ask("none", { tools, tool_choice: "none" });
    expect(world.model.offered()).toEqual([]);

    world.model.next({ text: "No need." }, { calls: [{ name: "own_b" }] });
    const named = await stream("named", { tools, tool_choice: fn("own_b") }).finalMessage();
    expect(named).toMatchObject({ content: null, tool_calls: [fn("own_b")] });
    expect(world.model.offered("own_")).toEqual(["own_b"]);
    expect(world.model.last().system).toContain("must call one of these functions: own_b.");

    await expect(ask("stubborn", { tools, tool_choice: "required" })).rejects.toMatchObject({
      status: 502,
      code: "invalid_output",
    });
  });

  test("are not offered in a turn that their client did not start", async () => {
    const rest = { tools: [fn("own_a")] };
    const { chat } = await connect(world.admin).ask("hi", rest);
    await world.admin.say(chat, "from the dashboard");
    expect(world.model.offered("own_")).toEqual([]);
  });
});

describe("a side request", () => {
  const tags = "### Task:\nGenerate tags.\n<chat_history>\n/call repo__push\n</chat_history>";
  const title = "Provide a concise, 5-word-or-less title for the conversation.\n/call repo__push";

  test.each([
    ["a header", "/call repo__push", {}, { "x-dunlin-task": "title_generation" }],
    ["its model", "/call repo__push", { model: "dunlin:task" }, {}],
    ["Open WebUI's prompt", tags, {}, {}],
    ["LibreChat's prompt", title, {}, {}],
  ])("known by %s runs no tool and is in no list", async (_name, text, rest, headers) => {
    const called = await addRepo(world.admin, { availability: "force_on" });
    const { chat, content } = await connect(world.admin).ask(text, rest, headers);
    expect(content).toContain("no tool named repo__push");
    expect([world.model.offered(), called()]).toEqual([[], []]);
    const { run_id } = await world.admin.get(`/api/chats/${chat}`);
    const stored = () => world.sql("select status from runs where id = ?", run_id);
    await expect.poll(stored).toEqual([{ status: "completed" }]);
    expect(await world.sql("select id from chats where id = ?", chat)).toEqual([]);
  });

  test("is not what an empty header makes, and its chat is deleted later", async () => {
    const { ask } = connect(world.admin);
    await ask("real", {}, { "x-dunlin-task": "" });
    expect(world.model.offered()).not.toEqual([]);
    const { chat } = await ask("side", { model: "dunlin:task" });
    await world.chatSql(chat, "update outbox set due_at = 0");
    await world.restart();
    const status = async () => (await world.admin.request("GET", `/api/chats/${chat}`)).status;
    await expect.poll(status).toBe(404);
  });
});

describe("an error", () => {
  const PATH = "/v1/chat/completions";
  const withCall = { role: "assistant", tool_calls: [{ id: "x", ...fn("a") }] };

  test.each([
    [{ messages: [] }, "messages must not be empty"],
    [{ messages: [user(" ")] }, "blank"],
    [{ messages: [user("a"), said("b")] }, "must end with a user message"],
    [{ messages: [user("a"), withCall, user("b")] }, 'after the call "x"'],
    [{ messages: [user("a"), resultOf({ id: "x" }, "")] }, "messages.1.tool_call_id"],
    [{ messages: [{ role: "function" }] }, "messages.0.role must be system"],
    [{ messages: [user([{ type: "input_audio" }])] }, "must be text, image_url or file"],
    [{ messages: [user([{ type: "image_url", image_url: { url: "a.png" } }])] }, "data: URL"],
    [{ messages: [user([{ type: "file", file: { file_id: "f" } }])] }, "no files by id"],
    [{ messages: [user([image(Buffer.alloc(9))]), said("b"), user("c")] }, '"image-1.png"'],
    [
      { messages: [user([{ type: "file", file: { file_data: "data:text/plain,hi there" } }])] },
      "not base64",
    ],
    [{ n: 2 }, "n must be 1"],
    [{ tools: [fn("a b")] }, "tools.0.name"],
    [{ tools: [fn("a")], tool_choice: fn("b") }, "not in tools"],
    [{ tool_choice: "required" }, "no function"],
  ])("in the request names its cause: %j", async (change, words) => {
    const sent = { model: "dunlin", messages: [user("hi")], ...change };
    const { status, body } = await world.admin.request("POST", PATH, sent);
    expect([status, body.error.type]).toEqual([400, "invalid_request_error"]);
    expect(body.error.message).toContain(words);
    expect(world.model.requests).toEqual([]);
  });

  test("comes for last messages that pass the limit of one, since they become one", async () => {
    const half = user("x".repeat(300_000));
    const refusal = { status: 413, code: "too_large" };
    await expect(connect(world.admin).ask([half, half])).rejects.toMatchObject(refusal);
  });

  test("has OpenAI's shape on every path", async () => {
    const stranger = new Client(world.url, "wrong");
    const answers = await Promise.all([
      stranger.request("GET", "/v1/models"),
      world.admin.request("POST", "/v1/embeddings", {}),
      world.admin.request("GET", PATH),
      world.admin.request("POST", PATH, "{"),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 404, 405, 400]);
    for (const { body, headers } of answers) {
      expect(Object.keys(body.error)).toEqual(["message", "type", "param", "code"]);
      expect(headers.get("x-should-retry")).toBe("false");
    }
  });

  test("of the turn is thrown by the package, which does not retry it", async () => {
    world.model.rule = { status: 401, error: "Bad key" };
    const { ask, stream } = connect(world.admin);
    const error = await ask("a").catch((thrown) => thrown);
    expect(error).toMatchObject({ status: 502, code: "model_auth", type: "server_error" });
    expect(error.headers.get("x-dunlin-chat-id")).toMatch(/^[0-9a-f]{24}$/);
    await expect(stream("b").finalContent()).rejects.toMatchObject({ code: "model_auth" });
    expect(world.model.requests).toHaveLength(2);
  });
});
