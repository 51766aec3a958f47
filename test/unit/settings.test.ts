import { expect, test } from "vitest";
import { publicUrlProblem } from "../../lib/http/public-url.ts";
import { parseSettings, splitModel } from "../../schema/settings.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

const parse = (given: object): any => parseSettings({ ...TEST_SETTINGS, ...given });

test.each([
  [{}, "offline/"],
  [{ AI: {}, WORKERS_AI: "" }, "workers-ai/"],
  [{ AI: {}, WORKERS_AI: "", GEMINI_API_KEY: "k" }, "google/"],
  [{ GEMINI_API_KEY: "k", OPENAI_API_KEY: "k" }, "openai/"],
  [{ OPENAI_API_KEY: "k", ANTHROPIC_API_KEY: "k" }, "anthropic/"],
  [{ ANTHROPIC_API_KEY: " " }, "offline/"],
])("with %j and no MODEL, the provider is %s", (given, provider) => {
  expect(parse(given).settings.MODEL.startsWith(provider)).toBe(true);
});

test("a model is split at the first slash", () => {
  expect(splitModel("workers-ai/@cf/meta/llama")).toEqual({
    provider: "workers-ai",
    name: "@cf/meta/llama",
  });
  expect(["gpt-5", "openai/", "openai"].map(splitModel)).toEqual([null, null, null]);
});

test("a switch takes each of its spellings, as text or as a TOML value", () => {
  const read = (value: unknown) => parse({ DEBUG_BODIES: value }).settings.DEBUG_BODIES;
  expect(["on", "ON", "true", "1", true, 1].map(read)).toEqual(Array(6).fill(true));
  expect(["off", "false", "0", "", false, 0].map(read)).toEqual(Array(6).fill(false));
});

test.each([
  [{ ADMIN_TOKEN: "short" }, "ADMIN_TOKEN must have 32 characters or more"],
  [{ CONTEXT_WINDOW: "128k" }, "CONTEXT_WINDOW must be a whole number from 1000 to 10000000"],
  [{ COMPATIBLE_BASE_URL: "localhost:11434" }, "COMPATIBLE_BASE_URL must be an http or https URL"],
  [
    { MODEL: "anthropic/claude" },
    "MODEL names the provider anthropic, which needs ANTHROPIC_API_KEY",
  ],
  [{ TITLE_MODEL: "small" }, expect.stringMatching(/^TITLE_MODEL must be provider\/model/)],
])("%j is refused with its name and what is allowed", (given, problem) => {
  expect(parse(given).problems).toEqual([problem]);
});

test("the MCP_ settings are not secrets for placeholders", () => {
  expect([
    ...parse({ MCP_GITHUB_TOKEN: "t", MCP_CALL_TIMEOUT_MS: "5" }).settings.serverSecrets,
  ]).toEqual([["GITHUB_TOKEN", "t"]]);
});

test("a URL is public by its scheme and its host, however the host is spelt", () => {
  const isPublic = (url: string) => publicUrlProblem(new URL(url)) === null;
  const hosts = [
    "localhost",
    "a.localhost.",
    "intranet",
    "db.internal",
    "127.1",
    "0x7f000001",
    "2130706433",
    "10.1.2.3",
    "172.31.0.1",
    "192.168.0.1",
    "169.254.1.1",
    "100.64.0.1",
    "[::1]",
    "[::ffff:127.0.0.1]",
    "[fd00::1]",
    "[2002:7f00:1::]",
  ];
  expect(
    [...hosts.map((host) => `https://${host}/`), "http://example.com/"].filter(isPublic),
  ).toEqual([]);
  expect(
    ["https://mcp.example.com:8443/", "https://172.32.0.1/", "https://[2606:4700::1]/"].every(
      isPublic,
    ),
  ).toBe(true);
});

test("a gateway's headers are JSON text or a table, and a bad value is named but never repeated", () => {
  for (const given of ['{"X-Team": "a"}', { "X-Team": "a" }])
    expect(parse({ OPENAI_HEADERS: given }).settings.OPENAI_HEADERS).toEqual({ "x-team": "a" });
  for (const given of [
    "X-Team: planted",
    '["planted"]',
    '{"a b": "planted"}',
    '{"a": "planted\\nb"}',
    '{"a": 1}',
  ])
    expect(parse({ OPENAI_HEADERS: given }).problems).toEqual([
      'OPENAI_HEADERS must be a JSON object of headers, such as {"cf-aig-authorization": "Bearer KEY"}',
    ]);
});
