import * as fc from "fast-check";
import { expect } from "vitest";
import * as z from "zod";
import { takeUploads } from "../../lib/chat/uploads.ts";
import { readFilesBody } from "../../lib/http/files-body.ts";
import { requireMatch } from "../../lib/http/if-match.ts";
import { parseInput } from "../../lib/http/input.ts";
import { CompletionRequest } from "../../schema/completions.ts";
import { plainName } from "../../schema/files.ts";
import { MemoryQuery, memoryId, parseMemoryId } from "../../schema/memories.ts";
import { readCommand, writeCommand } from "../../schema/prompt-commands.ts";
import { parseScheduleId, scheduleId } from "../../schema/schedules.ts";
import { SkillPath } from "../../schema/skills.ts";
import { isoTime } from "../../schema/time.ts";
import { LastMessage } from "../../schema/ui-chat.ts";
import { readSkill } from "../../workers/api/skills/uploads.ts";
import { contentOf } from "../../workers/api/ui-chat/content.ts";
import { readMessages } from "../../workers/openai/messages.ts";
import { memoryCommandIn } from "../../workers/slack/inbound/memories.ts";
import { readMessage } from "../../workers/slack/message-text.ts";
import { anyJson, anyText, jumbleOf, orRefusal, property, textOf } from "./check.ts";

const bytes = fc.uint8Array({ minLength: 1, maxLength: 200, size: "max" });
const base64 = (data: Uint8Array) => Buffer.from(data).toString("base64");

property(
  "a file's bytes are the same in every spelling of base64",
  fc.tuple(
    bytes,
    fc.constantFrom<(data: Uint8Array) => string>(
      base64,
      (data) => Buffer.from(data).toString("base64url"),
      (data) => base64(data).replace(/.{1,76}/g, "$&\r\n"),
      (data) => `DATA:text/plain;charset=utf-8;base64,${base64(data)}`,
    ),
  ),
  ([data, spell]) =>
    expect(takeUploads([{ name: "a", data: spell(data) }])![0].bytes).toEqual(data),
);

property(
  "any other data is what Node reads it as, or is refused",
  textOf(["A", "z", "+", "_", "=", " ", ",", "é"], 9),
  async (data) => {
    const read = await orRefusal(() => takeUploads([{ name: "a", data }]));
    if (read.refused) expect(() => atob(data.replaceAll("_", "/"))).toThrow();
    else expect(Buffer.from(read[0].bytes)).toEqual(Buffer.from(data, "base64"));
  },
);

const Body = z.object({ text: z.string(), labels: z.object({}) });
const fileName = textOf(["a", "é", "語", " ", '"', ";", "=", "."], 8, 1);

property(
  "a form gives what the same body gives as JSON, and one that is cut off is refused",
  fc.record({
    text: anyText.map((text) => text.replaceAll("\r", "")),
    labels: fc.record({ value: anyJson }),
    files: fc.array(fc.record({ name: fileName, data: bytes }), { minLength: 1, maxLength: 3 }),
    place: fc.nat(),
  }),
  async ({ text, labels, files, place }) => {
    const form = new FormData();
    form.set("text", text);
    form.set("labels", JSON.stringify(labels));
    for (const { name, data } of files) form.append("files", new Blob([data]), name);
    const sent = new Response(form);
    const whole = await sent.bytes();
    const read = (body: BodyInit, headers?: Headers) =>
      orRefusal(() =>
        readFilesBody(new Request("https://a.test", { method: "POST", body, headers }), Body, 1e5),
      );
    const json = await read(JSON.stringify({ text, labels }));
    expect(await read(whole, sent.headers)).toMatchObject({ ...json, files });
    expect(await read(whole.slice(0, place % (whole.length - 4)), sent.headers)).toEqual({
      refused: "The request body is not a valid multipart form.",
    });
  },
  100,
);

property(
  "a file's plain name is one visible name, and stays as it is",
  textOf(["a", ".", "/", "\\", " ", "\n", "\0", "\u202e", "\ud83d", "\ude00"]),
  (given) => {
    const name = plainName(given);
    expect(name).toMatch(/^(?!\.+$)[a. \ufffd\u{1f600}]+$|^file$/u);
    expect(plainName(name)).toBe(name);
  },
);

const callId = fc.constantFrom("1", "2");
const message = fc.oneof(
  fc.record({ role: fc.constantFrom("user", "system"), content: fc.constantFrom("a", "b") }),
  fc.record({ role: fc.constant("tool"), tool_call_id: callId, content: fc.constant("c") }),
  fc.uniqueArray(callId).map((ids) => ({
    role: "assistant",
    content: "d",
    tool_calls: ids.map((id) => ({ id, function: { name: "f", arguments: "{}" } })),
  })),
);

const readRequest = (messages: unknown[]) =>
  orRefusal(() => readMessages(parseInput(CompletionRequest, { model: "a", messages }).messages));

property(
  "/v1 takes a history exactly if each call's result follows it, and it waits for a reply",
  fc.array(message, { minLength: 1, maxLength: 5 }),
  async (given: any[]) => {
    const spoken = given.filter(({ role }) => role !== "system");
    const letters = spoken.map(({ role, tool_call_id, tool_calls }) =>
      role === "user"
        ? "u"
        : (tool_call_id ??
          `(${tool_calls
            .map(({ id }) => id)
            .sort()
            .join("")})`),
    );
    const isSound = /^(u|\(\)|\(1\)1|\(2\)2|\(12\)(12|21))+(?<!\))$/.test(letters.join(""));
    expect(await readRequest(given)).toMatchObject(
      isSound
        ? { messages: spoken.map(({ role, content }) => ({ role, text: content })) }
        : { refused: expect.stringMatching(/^messages/) },
    );
  },
  1000,
);

property(
  "whatever parts /v1 or useChat sends are read, or refused with a reason",
  fc.array(jumbleOf("text url file file_data filename image_url", "text file image_url"), {
    maxLength: 2,
  }),
  async (parts) => {
    const completion = await readRequest([{ role: "user", content: parts }]);
    expect(completion.refused ?? completion.messages[0].role).toMatch(/^(user$|messages|The file)/);
    const ui = await orRefusal(() => {
      const sent: any = parseInput(LastMessage, { message: { id: "1", role: "user", parts } });
      return takeUploads(
        contentOf(sent.message, { owner: "a", actor: "key:a", role: "member" }).files,
      );
    });
    expect(ui?.refused ?? "text").toMatch(/^(message|text|files|The )/);
  },
  500,
);

property(
  "useChat's texts and files arrive as they were sent",
  fc.tuple(fc.array(anyText, { maxLength: 2 }), fileName, bytes),
  ([texts, filename, data]) => {
    const file = { type: "file", filename, url: `data:a/b;base64,${base64(data)}` };
    const parts = [...texts.map((text) => ({ type: "text", text })), file];
    const { text, files } = contentOf({ parts } as any, {} as any);
    expect([text, takeUploads(files)]).toMatchObject([
      texts.join("\n\n"),
      [{ name: filename, bytes: data }],
    ]);
  },
  100,
);

const block = jumbleOf(
  `text elements rows fields title url style indent offset options option_groups initial_option value
  name timestamp files attachments blocks message_blocks message is_share fallback slack_file`,
  `section text plain_text table image button static_select datetimepicker date link user emoji
  rich_text rich_text_section rich_text_list rich_text_quote constructor`,
);

property(
  "a Slack message keeps its own text and its last block, whatever blocks stand between",
  fc.tuple(fc.array(block, { maxLength: 3 }), fc.array(block, { maxLength: 2 })),
  ([blocks, attachments]) => {
    const last = { type: "section", text: { type: "plain_text", text: "The end" } };
    const { text } = readMessage({ text: "Hello", blocks: [...blocks, last], attachments } as any);
    expect(text).toMatch(/^Hello\n(.*\n)?The end/s);
  },
);

const NAMES = ["order", "reason", "é-1"];
const line = textOf(["a", " ", "=", '"', "\\", "other=", "reorder=", "/"], 6).map((text) =>
  text.trim(),
);

property(
  "a prompt's command is read back as it was written",
  fc.record({
    server: fc.constantFrom("shop", "my shop: a/b"),
    name: fc.constantFrom("ask", "ask twice", "a:b"),
    arguments: fc.record(
      { order: line.map((text) => `a${text}\nreason=`), reason: line, "é-1": line },
      { requiredKeys: [], noNullPrototype: true },
    ),
  }),
  (request) => {
    const known = NAMES.map((name) => ({ name }));
    const prompts = ["ask", "ask twice", "a:b"].map((name) => ({
      server: request.server,
      name,
      arguments: known,
    }));
    const read = readCommand(writeCommand(request), prompts);
    expect([read?.prompt.name, read?.given]).toEqual([request.name, request.arguments]);
  },
);

property(
  "the id of a memory or a schedule leads back to it, and a memory's serves as a cursor",
  fc.record({
    hex: textOf(["0", "9", "f"], 24, 24),
    slug: textOf(["a", "1", "-", "_"], 64, 1),
    number: fc.integer({ min: 1, max: 10 ** 15 - 1 }),
  }),
  ({ hex, slug, number }) => {
    expect(parseMemoryId(memoryId(hex, number))).toEqual({ scopeId: hex, number });
    const cursor = `${slug}.${memoryId(hex, number)}`;
    expect(MemoryQuery.parse({ cursor }).cursor).toBe(cursor);
    for (const address of [
      { kind: "assistant", slug, name: slug },
      { kind: "chat", chat_id: hex, number },
    ] as const)
      expect(parseScheduleId(scheduleId(address))).toEqual(address);
  },
  100,
);

property(
  "If-Match passes exactly if it lists the current version, however the list is spaced and quoted",
  fc.tuple(
    fc.array(fc.tuple(fc.nat(3), fc.constantFrom('"', "")), { minLength: 1, maxLength: 3 }),
    fc.constantFrom(",", ", ", " ,\t"),
  ),
  async ([tags, comma]) => {
    const header = tags.map(([version, quote]) => quote + isoTime(version) + quote).join(comma);
    const request = new Request("http://localhost/", { headers: { "if-match": header } });
    const refusal = await orRefusal(() => requireMatch(request, "skill", 1));
    expect(refusal === undefined).toBe(tags.some(([version]) => version === 1));
  },
  100,
);

property(
  "a skill's folder arrives with each file under its path, or is refused for a path",
  fc.array(fc.tuple(textOf(["a", "b/", "é", "e\u0301", " ", "../", "/"], 3, 1), bytes), {
    minLength: 1,
    maxLength: 3,
  }),
  async (files) => {
    const body = new FormData();
    for (const [path, data] of files) body.append(path, new Blob([data]), "file");
    const request = new Request("http://localhost/", { method: "PUT", body });
    const meant = new Map(files.map(([path, data]) => [path.normalize(), data]));
    const isSound =
      meant.size === files.length && files.every(([path]) => SkillPath.safeParse(path).success);
    expect(await orRefusal(() => readSkill(request))).toEqual(
      isSound ? { files: meant, isWhole: true } : { refused: expect.stringMatching(/^The path /) },
    );
  },
  150,
);

const MEMORY = memoryId("0f".repeat(12), 71);

property(
  "a command about memories is read however it is typed, and is none inside a sentence",
  fc.record({
    command: fc.constantFrom<[string, object][]>(
      ["my memories", { page: 1 }],
      ["memories 12", { page: 12 }],
      [`forget \`${MEMORY}\``, { forget: MEMORY }],
      ["forget all memories", { forget: "all memories" }],
    ),
    mention: fc.constantFrom("", "<@UBOT> ", "<@UBOT|dunlin>: "),
    space: textOf([" ", "\u00a0", "\n"], 2, 1),
    end: fc.constantFrom("", ".", "?", "! "),
    isLoud: fc.boolean(),
  }),
  ({ command: [words, meant], mention, space, end, isLoud }) => {
    const typed = (isLoud ? words.toUpperCase() : words).replaceAll(" ", space);
    const read = (text: string) => memoryCommandIn(mention + text + end, "UBOT");
    expect([typed, `never ${typed}`, `${typed} of May`].map(read)).toEqual([meant, null, null]);
  },
  100,
);
