import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { fixture, handMadePdf } from "../knowledge/support.ts";
import { type Client, outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { callOf, logOf, PNG, pdfOf, sent } from "../support/files.ts";
import { startMcp } from "../support/mcp.ts";
import { readOpenApi } from "../support/openapi.ts";
import { serveForTest } from "../support/site.ts";
import { openShop } from "../visitors/support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

const MIB = 1024 * 1024;
const hashOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

async function postForm(
  client: Client,
  path: string,
  fields: [string, string | File][],
  headers = {},
) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  const authorization = `Bearer ${client.token}`;
  const response = await fetch(client.url + path, {
    method: "POST",
    body,
    headers: { authorization, ...headers },
  });
  return { status: response.status, body: (await response.json()) as any };
}

const get = (client: Client, path: string) =>
  fetch(client.url + path, { headers: { authorization: `Bearer ${client.token}` } });
const filesOf = async (client: Client, id: string) =>
  (await client.messages(id)).flatMap(({ parts }) => parts.filter(({ type }) => type === "file"));

describe("sending", () => {
  test("text files work whatever their type, and download as they were sent", async () => {
    const { admin, model } = world;
    const wide = Buffer.from("\ufeffcafé two", "utf16le");
    const chat = await admin.post("/api/chats?wait=60", {
      files: [
        sent("C:\\Users\\ada\\sales.csv", "\ufeffcafé one\r\n", "application/vnd.ms-excel"),
        sent("main.ts", wide, "video/mp2t"),
        sent("shot.jpg", PNG, "image/jpeg"),
      ],
    });
    expect(chat).toMatchObject({ outcome: "completed", title: "sales.csv, main.ts, shot.jpg" });
    expect(model.last().lastUser).toMatch(/]\ncafé one\n.*]\ncafé two\n/s);
    const files = await filesOf(admin, chat.id);
    expect(files.map(({ media_type }) => media_type)).toEqual([
      "text/csv",
      "text/plain",
      "image/png",
    ]);
    const response = await get(admin, `/api/chats/${chat.id}/files/${files[1].id}`);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(wide);
  });

  test("a form takes the same fields as JSON, and either repeats the other", async () => {
    const { admin, model } = world;
    const headers = { "idempotency-key": "form" };
    const form = (content: string) =>
      postForm(
        admin,
        "/api/chats?wait=60",
        [
          ["text", '{"a":\n1}'],
          ["labels", '{"team":"ops"}'],
          ["servers", "[]"],
          ["files", new File([content], "größe 語.txt")],
          ["files", new File([], "")],
        ],
        headers,
      );
    const first = await form("one");
    expect(first).toMatchObject({ status: 201, body: { labels: { team: "ops" }, servers: [] } });
    expect(model.last().lastUser).toContain('{"a":\n1}\n[The file "größe 語.txt" follows]\none');
    const json = {
      text: '{"a":\n1}',
      labels: { team: "ops" },
      servers: [],
      files: [sent("größe 語.txt", "one")],
    };
    expect((await admin.post("/api/chats?wait=60", json, headers)).id).toBe(first.body.id);
    expect((await form("two")).status).toBe(409);

    const again = () =>
      postForm(
        admin,
        `/api/chats/${first.body.id}/messages?wait=60`,
        [["files", new File(["x"], "b")]],
        headers,
      );
    expect((await again()).body.run_id).toBe((await again()).body.run_id);
    expect(model.requests).toHaveLength(2);
  });

  test("20 MiB arrive whole, in rows that Cloudflare allows", async () => {
    const { admin } = world;
    const bytes = Buffer.alloc(20 * MIB, logOf(1000));
    bytes.write("\nthe needle\n", bytes.length - 12);
    const text = callOf("read_file", { name: "big.log", find: "needle" });
    const chat = await admin.chat(text, { files: [sent("big.log", bytes)] });
    expect(chat.reply).toMatch(/Line \d+, offset \d+: the needle/);
    const [{ id }] = await filesOf(admin, chat.id);
    const response = await get(admin, `/api/chats/${chat.id}/files/${id}`);
    expect(hashOf(await response.bytes())).toBe(hashOf(bytes));
    const [{ most }] = await world.chatSql(
      chat.id,
      "select max(length(cast(text as blob))) as most from documents",
    );
    expect(most).toBeLessThanOrEqual(1_000_000);
  });

  const many = Array.from({ length: 11 }, (_, index) => sent(`${index + 1}.txt`, "x"));
  const filler = (mib: number) => Buffer.alloc(mib * MIB, "x");
  test.each<[() => object[], RegExp]>([
    [() => many, /^413 The file "11.txt" goes past the limit of 10 files/],
    [
      () => [sent("a", filler(10)), sent("b", filler(10)), sent("c", "x")],
      /^413 The file "c" .* 20 MiB/,
    ],
    [() => [sent("ok", "x"), sent("film.txt", filler(30))], /^413 The file "film.txt" .* 20 MiB/],
    [
      () => [sent("ok", "x"), sent("cut.pdf", pdfOf("x").subarray(0, 99))],
      /^400 The file "cut.pdf" is a damaged PDF.$/,
    ],
    [() => [sent("page.pdf", "<html>Not found</html>")], /^400 The file "page.pdf" is not a PDF/],
    [
      () => [sent("locked.pdf", fixture("password.pdf"))],
      /^400 The file "locked.pdf" .* needs a password.$/,
    ],
    [
      () => [sent("long.pdf", handMadePdf({ pages: 2001 }))],
      /^413 The file "long.pdf" .* limit of 2,000 pages/,
    ],
    [
      () => [sent("a.out", new Uint8Array([127, 69, 76, 70, 0, 0, 0, 255]), "text/plain")],
      /^400 The file "a.out" is a binary/,
    ],
    [() => [sent("none.txt", "")], /^400 The file "none.txt" is empty/],
    [() => [{ name: "raw.txt", data: "not base64!" }], /^400 The file "raw.txt" .*not base64/],
    [() => [{ name: "a.txt" }], /^400 files.0.data /],
  ])("refusal %# names its cause, and stores nothing", async (files, refusal) => {
    const member = await world.admin.member(`m${crypto.randomUUID()}`);
    const body = { text: "Look", files: files() };
    expect(await outcome(member, "POST", "/api/chats", body)).toMatch(refusal);
    const { id } = await member.start();
    expect(await outcome(member, "POST", `/api/chats/${id}/messages`, body)).toMatch(refusal);
    expect((await member.get("/api/chats")).chats).toMatchObject([{ id, first_message: null }]);
    expect(await member.messages(id)).toEqual([]);
  });

  test.each<[() => [string, string | File][], RegExp]>([
    [() => [["files", new File([filler(21)], "a.log")]], /"a.log" goes past the limit of 20 MiB/],
    [
      () => [
        ["files", new File(["x"], "ok")],
        ["files", new File([filler(35)], "b.log")],
      ],
      /"b.log" goes past/,
    ],
    [() => [["files", "notes.txt"]], /^files must be a file/],
    [() => [["labels", "ops"]], /^labels must be JSON/],
    [() => [["constructor", "x"]], /^constructor is not a known field/],
    [
      () => [
        ["text", "a"],
        ["text", "b"],
      ],
      /^text is given twice/,
    ],
    [() => [["text", " "]], /^text must not be blank/],
  ])("form %# is refused with its cause", async (fields, refusal) => {
    expect((await postForm(world.admin, "/api/chats", fields())).body.error.message).toMatch(
      refusal,
    );
  });

  test("a form that is cut off is refused", async () => {
    const headers = { "content-type": "multipart/form-data; boundary=b" };
    const cut = '--b\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\nhalf';
    expect((await world.admin.request("POST", "/api/chats", cut, headers)).body.error.code).toBe(
      "invalid_form",
    );
  });

  test("the OpenAPI document has both forms", async () => {
    const { paths } = await readOpenApi(world.admin);
    for (const path of ["/api/chats", "/api/chats/{id}/messages"]) {
      const itemIn = (type: string) =>
        paths[path].post.requestBody.content[type].schema.properties.files.items;
      expect(itemIn("application/json").properties.data).toEqual({
        type: "string",
        contentEncoding: "base64",
      });
      expect(itemIn("multipart/form-data")).toEqual({ type: "string", format: "binary" });
    }
  });
});

describe("a written file", () => {
  const WRITE = callOf("write_file", { name: "totals.csv", content: "a,1" });

  test("is in the answer and the callback, with a path that downloads it", async () => {
    const { slug, backEnd } = await openShop(world.admin);
    const callbacks: any[] = [];
    const site = await serveForTest((_request, response, body) => {
      callbacks.push(body);
      response.end();
    });
    const { files } = await backEnd.chat(WRITE, { assistant: slug, callback_url: site.url });
    await expect.poll(() => callbacks).toMatchObject([{ files }]);
    const response = await get(backEnd, files[0].path);
    expect(await response.text()).toBe("a,1");
    expect(response.headers.get("content-disposition")).toBe(
      `attachment; filename="totals.csv"; filename*=UTF-8''totals.csv`,
    );
    expect((await get(await world.admin.member("other"), files[0].path)).status).toBe(404);
  });

  test("of a sub-agent, which reads its parent's files, reaches the person once", async () => {
    const { slug, backEnd } = await openShop(world.admin);
    const task = `${callOf("read_file", { name: "app.log", start_line: 9999, end_line: 9999 })}\n${WRITE}`;
    const steps = [
      { calls: [{ name: "spawn_agent", input: { task } }] },
      { calls: [{ name: "wait_agent" }, { name: "wait_agent" }] },
      { calls: [{ name: "wait_agent" }] },
    ];
    world.model.rule = ({ lastUser }) => (lastUser.startsWith("Go") ? steps.shift() : undefined);
    const chat = await backEnd.chat("Go", {
      assistant: slug,
      files: [sent("app.log", logOf(20_000))],
    });
    expect(chat.reply).toContain("entry 9999 is fine");
    expect(chat.files).toMatchObject([
      { name: "totals.csv", path: expect.stringContaining(chat.id) },
    ]);
    expect(await backEnd.get(chat.files[0].path)).toBe("a,1");
  });

  test("reaches a visitor, who gets their own files too and no others", async () => {
    const content = [{ type: "image", mimeType: "image/png", data: PNG.toString("base64") }];
    const server = await startMcp({ tools: ["draw"], onCall: () => ({ content }) });
    await world.admin.addServer("art", server.url);
    const { backEnd, visitor } = await openShop(world.admin, { servers: ["art"] });
    const ann = await visitor();
    const chat = await ann.chat(`${WRITE}\n/call art__draw`, {
      files: [sent("mine.log", logOf(10_000))],
    });
    await backEnd.say(chat.id, "Ours", { files: [sent("team.txt", "x")] });

    expect(chat.files).toMatchObject([{ name: "totals.csv" }]);
    expect((await ann.messages(chat.id))[1]).toMatchObject({
      role: "assistant",
      parts: [{ name: "totals.csv" }],
    });
    const statuses = async (client: Client) => {
      const found: Record<string, number> = {};
      for (const { id, name = "tool's" } of await filesOf(backEnd, chat.id))
        found[name] = (await client.request("GET", `/api/chats/${chat.id}/files/${id}`)).status;
      return found;
    };
    expect(await statuses(ann)).toEqual({
      "mine.log": 200,
      "totals.csv": 200,
      "tool's": 404,
      "team.txt": 404,
    });
    expect(new Set(Object.values(await statuses(await visitor("bob"))))).toEqual(new Set([404]));
    const long = await postForm(ann, "/api/chats", [["text", "x".repeat(70_000)]]);
    expect(long.body.error.message).toContain("64 KiB");
  });
});
