import { expect, test } from "vitest";
import { remoteBehind } from "../../lib/mcp-config/bridge.ts";
import type { Stdio } from "../../lib/mcp-config/entry.ts";
import { readMcpConfig } from "../../lib/mcp-config/read.ts";

const url = "https://docs.example.com/mcp";

function onlyEntry(text: string) {
  const config = readMcpConfig(Buffer.from(text));
  if ("problem" in config) throw new Error(config.problem);
  expect(config.skipped).toEqual([]);
  return config.entries[0];
}

test("Codex's settings for single tools are reported, and cost neither the server nor a tool", () => {
  const entry = onlyEntry(`
    [mcp_servers.docs]
    url = "${url}"
    [mcp_servers.docs.tools.search]
    approval_mode = "approve"`);
  expect(entry).toMatchObject({ url, options: { allow: undefined }, ignored: ["tools"] });
});

test("the tools that a bridge hides are denied", () => {
  const args = ["mcp-remote", url, "--ignore-tool", "delete*", "--ignore-tool=drop"];
  const entry = onlyEntry(JSON.stringify({ docs: { command: "npx", args, disabledTools: ["x"] } }));
  expect(entry.options.deny).toEqual(["x", "delete*", "drop"]);
});

test.for(["uvx mcp-proxy==0.8.0", "npx -y mcp-remote@0.1.16", "cmd /c npx mcp-remote"])(
  "%s is a bridge",
  (line) => {
    const entry = onlyEntry(JSON.stringify({ docs: { command: `${line} ${url}` } }));
    expect(remoteBehind(entry as Stdio)).toMatchObject({ url });
  },
);

const utf32 = (text: string) =>
  Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)!).buffer);

test.each<[string, (text: string) => Buffer]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ["UTF-32LE", utf32],
  ["UTF-32BE", (text) => utf32(text).swap32()],
])("a file in %s keeps its names, with or without a byte order mark or padding", (_, encode) => {
  const name = "Café 東京 🐦";
  const text = JSON.stringify({ mcpServers: { [name]: { url } } });
  for (const saved of [text, `\ufeff${text}`, `${text}\r\n\x1a\0\0`])
    expect(readMcpConfig(encode(saved))).toMatchObject({ entries: [{ name, url }], warnings: [] });
});

test("a file in no Unicode encoding is read as Windows-1252, with a warning", () => {
  expect(readMcpConfig(Buffer.from(`{"Café \x80": {"url": "${url}"}}`, "latin1"))).toMatchObject({
    entries: [{ name: "Café €" }],
    warnings: [expect.stringContaining("Windows-1252")],
  });
});
