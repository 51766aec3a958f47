import * as fc from "fast-check";
import { stringify as toToml } from "smol-toml";
import { expect, test } from "vitest";
import { remoteBehind } from "../../lib/mcp-config/bridge.ts";
import { type McpConfig, readMcpConfig } from "../../lib/mcp-config/read.ts";
import { Slug } from "../../schema/common.ts";
import { parseSettings } from "../../schema/settings.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { anyText, property, textOf } from "./check.ts";

const SECRET = "planted";
/** What a parser could take for a comment, a quote, a key or a pasted space. */
const AWKWARD = [
  "a",
  "B",
  "é",
  "語",
  "😀",
  " ",
  "\u00a0",
  "//",
  "/*",
  "#",
  "=",
  '"',
  "'",
  "\\",
  ",",
  "}",
  "-",
  "_",
  "2",
];
const value = textOf(AWKWARD, 6).map((text) => `${SECRET}${text}.`);

const servers = fc.uniqueArray(
  fc.record({
    name: fc.oneof(textOf(AWKWARD, 4, 1), fc.constantFrom("a", "A", "a-2", "url", "__proto__")),
    url: fc.constantFrom("https://a.test/mcp", "https://a.test//x?k=v#f", "${BASE}/mcp"),
    token: value,
    local: fc.boolean(),
    enabled: fc.boolean(),
  }),
  { selector: ({ name }) => name, minLength: 1, maxLength: 4 },
);

/** Each client's way to write a remote and a local server. */
function dialect(root: string[], remote: (url: string, headers: object) => object) {
  return (all: any[]) => {
    const entries = all.map(({ name, url, token, local, enabled }) => {
      const command = { command: "npx", args: ["-y", token], env: { KEY: token } };
      return [name, { ...(local ? command : remote(url, { Key: token })), enabled }];
    });
    return root.reduceRight((inner, key) => ({ [key]: inner }), Object.fromEntries(entries));
  };
}
const withEnv = (url: string) => url.replace("${", "${env:");
const CLIENTS = {
  claude: dialect(["mcpServers"], (url, headers) => ({ type: "http", url, headers })),
  project: dialect(["projects", "C:\\work", "mcpServers"], (url, headers) => ({ url, headers })),
  plugin: dialect([], (url, headers) => ({ url, headers })),
  vscode: dialect(["mcp", "servers"], (url, headers) => ({ url: withEnv(url), headers })),
  windsurf: dialect(["mcpServers"], (serverUrl, headers) => ({ serverUrl, headers })),
  gemini: dialect(["mcpServers"], (httpUrl, headers) => ({ httpUrl, headers })),
  zed: dialect(["context_servers"], (url, headers) => ({ url, headers })),
  opencode: dialect(["mcp"], (url, headers) => ({
    type: "remote",
    url: withEnv(url).replace("$", ""),
    headers,
  })),
  codex: dialect(["mcp_servers"], (url, http_headers) => ({ url, http_headers })),
};

const pretty = (document: object) => JSON.stringify(document, null, 2);
const NOTE = `it's "mine = {`;
const SYNTAXES = {
  compact: (document: object) => JSON.stringify(document),
  tabs: (document: object) => JSON.stringify(document, null, "\t"),
  comments: (document: object) =>
    `/* ${NOTE} */ ${pretty(document).replaceAll("\n", ` // ${NOTE}\n`)}`,
  "comments in lines": (document: object) => pretty(document).replaceAll("\n", `\n/* ${NOTE} */`),
  "trailing commas": (document: object) => pretty(document).replace(/\n *[}\]]/g, ",$&"),
  "no outer braces": (document: object) => pretty(document).slice(1, -1),
  "a snippet under a comment": (document: object) =>
    `// add this\n${pretty(document).slice(1, -1)}`,
  pasted: (document: object) =>
    `\`\`\`json\n${pretty(document).replace(/^ +/gm, "\u00a0")}\n\`\`\``,
  toml: (document: object) => `# ${NOTE}\n${toToml(document)}`,
  "toml with literal strings": (document: object) =>
    toToml(document).replace(/^(\w+ = )"([^"'\\]*)"$/gm, "$1'$2'"),
};

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const ENCODINGS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a mark": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text: string) => utf16(`\ufeff${text}`),
  "UTF-16 without a mark": utf16,
  "UTF-16, big-endian": (text: string) => utf16(`\ufeff${text}`).swap16(),
};

const keyOf = <Table extends object>(table: Table) =>
  fc.constantFrom(...(Object.keys(table) as (keyof Table)[]));
const files = fc
  .record({
    servers,
    client: keyOf(CLIENTS),
    syntax: keyOf(SYNTAXES),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: keyOf(ENCODINGS),
  })
  .filter(({ client, syntax }) => client === "codex" || !syntax.startsWith("toml"));

const written = ({ servers, client, syntax }: any): string =>
  SYNTAXES[syntax](CLIENTS[client](servers));
const saved = (text: string, { newline, encoding }: any) =>
  ENCODINGS[encoding](text.replaceAll("\n", newline));

property(
  "a config gives the same servers from every client, however it was typed and saved",
  files,
  (file) => {
    const config = readMcpConfig(saved(written(file), file)) as McpConfig;
    expect(config).toEqual({ entries: expect.any(Array), skipped: [], warnings: [] });
    expect(config.entries).toHaveLength(file.servers.length);
    for (const { name, url, token, local, enabled } of file.servers) {
      const command = { command: "npx", args: ["-y", token], env: { KEY: token } };
      expect(config.entries.find((entry) => entry.name === name)).toMatchObject({
        ...(local ? command : { url, headers: { Key: token } }),
        options: { enabled },
        ignored: [],
      });
    }
    const slugs = config.entries.map(({ slug }) => Slug.parse(slug));
    expect(new Set(slugs).size).toBe(slugs.length);
  },
  1000,
);

const slugsOf = (names: string[]) => {
  const mcpServers = Object.fromEntries(names.map((name) => [name, { url: "https://a.test" }]));
  const { entries } = readMcpConfig(Buffer.from(JSON.stringify({ mcpServers }))) as McpConfig;
  return Object.fromEntries(entries.map(({ name, slug }) => [name, slug]));
};

property(
  "a server's slug does not depend on its place in the file",
  fc.uniqueArray(textOf(["a", "A", " ", "-2"], 3, 1)),
  (names) => expect(slugsOf(names.toReversed())).toEqual(slugsOf(names)),
);

/** Reads without a throw, and says nothing that holds a value. */
function expectSafeAnswer(bytes: Uint8Array) {
  const { problem, warnings = [], skipped = [], entries = [] } = readMcpConfig(bytes) as any;
  // A file with nothing wrong gets no message at all.
  const messages = [problem ?? "", ...warnings, ...skipped.map(({ reason }) => reason)];
  expect(messages.filter((message) => message.includes(SECRET))).toEqual([]);
  for (const entry of entries) if (entry.kind === "stdio") remoteBehind(entry);
  return problem;
}

property(
  "a slip of the hand is read or refused, and no message repeats a value",
  fc.tuple(files, fc.nat(), fc.nat(3), textOf("{}[]\",:=\n\\'\0".split(""), 2)),
  ([file, pick, dropped, typed]) => {
    const text = written(file);
    const at = pick % text.length;
    const problem = expectSafeAnswer(
      saved(text.slice(0, at) + typed + text.slice(at + dropped), file),
    );
    if (problem) expect(problem).toMatch(/at line \d+, column \d+: \w|has no MCP servers/);
  },
  1000,
);

const FIELDS = [
  "url",
  "type",
  "transport",
  "command",
  "args",
  "env",
  "headers",
  "enabled",
  "tools",
  "timeout",
  "tool_timeout_sec",
  "bearer_token_env_var",
  "env_http_headers",
];
const anyValue = fc.oneof(
  value,
  fc.array(
    fc.constantFrom("mcp-remote", "--header", "-H", "--transport", "https://a.test", SECRET),
  ),
  fc.dictionary(fc.constantFrom(...FIELDS, "path"), fc.oneof(value, fc.jsonValue({ maxDepth: 1 }))),
  fc.jsonValue({ maxDepth: 1 }),
);

property(
  "an entry with fields of the wrong kind costs only itself",
  fc.oneof(anyValue, fc.dictionary(fc.constantFrom(...FIELDS), anyValue, { maxKeys: 4 })),
  (odd) => {
    const bytes = Buffer.from(
      JSON.stringify({ mcpServers: { odd, good: { url: "https://a.test" } } }),
    );
    expectSafeAnswer(bytes);
    const { entries, skipped } = readMcpConfig(bytes) as McpConfig;
    expect([...skipped, ...entries].map(({ name }) => name)).toEqual(["odd", "good"]);
  },
  1000,
);

property(
  "a file that is no config is refused",
  fc.oneof(
    fc.uint8Array(),
    anyText.map((text) => Buffer.from(text)),
  ),
  (bytes) => expect(expectSafeAnswer(bytes)).toMatch(/^The file /),
);

property(
  "a bad setting is refused by its name, without its value",
  fc.tuple(
    fc.constantFrom("MODEL", "CONTEXT_WINDOW", "TOOL_SEARCH", "DEBUG_BODIES", "PUBLIC_URL"),
    value,
  ),
  ([name, given]) => {
    const { problems } = parseSettings({ ...TEST_SETTINGS, [name]: given }) as any;
    expect(problems).toEqual([expect.stringMatching(`^${name} must `)]);
    expect(problems[0]).not.toContain(SECRET);
  },
);

test.for([
  ["a snippet under a comment", '// add this\n"docs": { "url": "https://a.test" }', "docs"],
  ["a snippet whose name has a quote", '"a\\"=": { "url": "https://a.test" }', 'a"='],
  ["a snippet whose name has an equals sign", '"a=b": { "url": "https://a.test" }', "a=b"],
  [
    "a no-break space behind a comment with a quote",
    '{ /* 5" */ "a\u00a0b": { "url": "https://a.test" } }',
    "a\u00a0b",
  ],
  [
    "a literal string with a no-break space",
    "[mcp_servers.'a\u00a0b']\nurl = 'https://a.test'",
    "a\u00a0b",
  ],
])("%s is read", ([, text, name]) => {
  expect(readMcpConfig(Buffer.from(text))).toMatchObject({
    entries: [{ name, url: "https://a.test" }],
  });
});

test("a timeout that is an object is reported, and costs nothing", () => {
  const bytes = Buffer.from('{ "docs": { "url": "https://a.test", "timeout": { "call": 5 } } }');
  expect(readMcpConfig(bytes)).toMatchObject({ entries: [{ name: "docs", ignored: ["timeout"] }] });
});

test("two names with one slug keep their numbers when the file is sorted", () => {
  expect(slugsOf(["team-wiki", "Team Wiki"])).toEqual({
    "Team Wiki": "team-wiki",
    "team-wiki": "team-wiki-2",
  });
});
