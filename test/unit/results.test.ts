import { InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { callTool } from "../../lib/mcp/call.ts";
import { Connection } from "../../lib/mcp/connection.ts";
import { readResult } from "../../lib/mcp/result.ts";
import { loadSdk } from "../../lib/mcp/sdk.ts";
import { createMcpServer } from "../../lib/mcp/serve.ts";
import { PIXEL } from "../support/files.ts";

const base64 = (text: string, encoding: BufferEncoding = "utf8") =>
  Buffer.from(text, encoding).toString("base64");
const text = (value: unknown) => ({ type: "text", text: value });
const blob = (data: string, mimeType?: string) => ({
  type: "resource",
  resource: { uri: "file:///a", mimeType, blob: data },
});

test.each([
  [{ content: [{ ...text("hi"), annotations: null }], _meta: null, structuredContent: null }, "hi"],
  [{ content: null, isError: null }, ""],
  [null, ""],
  ["bare", "bare"],
  [{ content: "bare" }, "bare"],
  [{ content: text("alone") }, "alone"],
  [
    { content: [null, "a", { text: "b" }, text(null), text(undefined), text({ n: 1 })] },
    'a\nb\n{"n":1}',
  ],
  [{ content: [{ type: "chart", points: [1] }] }, '{"type":"chart","points":[1]}'],
  [{ content: [{ type: "resource_link", uri: "x:y", description: null }] }, "[x:y](x:y)"],
  [{ content: [{ type: "resource", resource: { text: "body", blob: null } }] }, "body"],
  [
    { content: [{ type: "image", data: "not base64!" }] },
    "[A file that is not valid base64 was left out]",
  ],
  [{ toolResult: 4 }, '{"toolResult":4}'],
  [{ content: [blob(base64("café"), "text/plain")] }, "file:///a:\ncafé"],
  [{ content: [blob(base64("café", "latin1"), "text/csv; charset=latin1")] }, "file:///a:\ncafé"],
  [{ content: [blob(base64("a: 1"))] }, "file:///a:\na: 1"],
  [{ content: [{ type: "image", mimeType: "image/png", data: base64("<svg/>") }] }, "<svg/>"],
])("%j is read as %j", (result, expected) => {
  expect(readResult(result)).toEqual({ text: expected, attachments: [], is_error: false });
});

test.each([
  [["1 row"], { rows: [{ id: 7 }] }, '1 row\n{"rows":[{"id":7}]}'],
  [["2 rows"], [1, 2], "2 rows\n[1,2]"],
  [["10 rows"], 0, "10 rows\n0"],
  [[], {}, "{}"],
  [["done"], {}, "done"],
  [['{ "b": 2, "a": 1 }'], { a: 1, b: 2 }, '{ "b": 2, "a": 1 }'],
  [['{"a":1}'], { a: 1, b: 2 }, '{"a":1}\n{"a":1,"b":2}'],
  [['Found {"a":1}'], { a: 1 }, 'Found {"a":1}'],
  [["hello"], { result: "hello" }, "hello"],
  [['{"id":1}', '{"id":2}'], { result: [{ id: 1 }, { id: 2 }] }, '{"id":1}\n{"id":2}'],
  [["body"], { body: "body", id: 1 }, '{"body":"body","id":1}'],
])("the text %j and the structure %j are each said once", (texts, structuredContent, expected) => {
  expect(readResult({ content: texts.map(text), structuredContent }).text).toBe(expected);
});

test.each([
  [PIXEL, "image/jpeg", "image/png"],
  [PIXEL, "text/plain", "image/png"],
  [PIXEL, undefined, "image/png"],
  [base64("\xff\xd8\xff\xe0", "latin1"), "image/jpg", "image/jpeg"],
  [base64("GIF89a.."), "image/png", "image/gif"],
  [base64("RIFF....WEBPVP8 "), "image/png", "image/webp"],
  [base64("RIFF....WAVEfmt "), "audio/mpeg", "audio/wav"],
  [base64("%PDF-1.7"), "application/octet-stream", "application/pdf"],
  [base64("\0\x01\x02"), "Application/X-Own; v=1", "application/x-own"],
])("%s labelled %s is %s", (data, label, media_type) => {
  expect(readResult({ content: [blob(data, label)] }).attachments).toEqual([
    { media_type, name: "file:///a", data },
  ]);
});

test.each([
  `data:image/png;base64,${PIXEL}`,
  PIXEL.replace(/.{20}/g, "$&\r\n"),
  Buffer.from(PIXEL, "base64").toString("base64url"),
])("a file may be encoded as %j", (data) => {
  expect(readResult({ content: [{ type: "image", data }] }).attachments).toMatchObject([
    { data: PIXEL },
  ]);
});

test("a file's data is not repeated as text", () => {
  const result = {
    content: [{ type: "image", data: PIXEL }],
    structuredContent: { png: PIXEL, n: 1 },
  };
  expect(readResult(result).text).toBe('{"png":"[attached file]","n":1}');
});

test("a structure too deep to write costs only itself", () => {
  const structuredContent = JSON.parse("[".repeat(20_000) + "]".repeat(20_000));
  expect(readResult({ content: [text("ok")], structuredContent }).text).toMatch(/^ok\n.*left out/);
});

test("an internal server's result is read as leniently", async () => {
  const server = createMcpServer("own");
  server.registerTool("rows", {}, (): any => ({
    content: [text(1)],
    structuredContent: [7, 8],
    _meta: null,
  }));
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const { signal } = new AbortController();
  const connection = new Connection(await loadSdk());
  await server.connect(theirs);
  await connection.open(ours, { prior: { kind: "legacy" }, signal });
  const tool: any = { server_name: "rows", input_schema: { type: "object" } };
  expect(await callTool(connection, { tool, input: {}, signal })).toMatchObject({
    text: "1\n[7,8]",
    is_error: false,
  });
  connection.close();
});
