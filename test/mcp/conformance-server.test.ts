import { execFile } from "node:child_process";
import { request as forward } from "node:http";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { matchesAny } from "../../lib/text/glob.ts";
import { useDunlin } from "../support/dunlin.ts";
import { serve } from "../support/http.ts";

// The official conformance suite against /mcp. Each of its server scenarios is run or excluded here.

const SUITES = ["@modelcontextprotocol/conformance", "conformance-2026"];

const APPLICABLE = ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"];

const EXCLUDED = {
  "It needs a session, and /mcp is stateless": ["server-session-lifecycle", "server-sse-*"],
  "It calls a tool of the suite's reference server, which Dunlin does not have": [
    "tools-call-*",
    "json-schema-2020-12",
    "elicitation-*",
  ],
  "It needs a capability that /mcp does not declare": [
    "logging-set-level",
    "completion-complete",
    "resources-*",
    "prompts-*",
  ],
  "It is for the 2026-07-28 revision, and /mcp speaks the 2025 ones": [
    "server-stateless",
    "caching",
    "http-header-validation",
    "http-custom-header-server-validation",
    "input-required-result-*",
    "sep-2164-resource-not-found",
  ],
  "It is for an extension that /mcp does not offer": ["tasks-*", "sep-2640-skills-*"],
};

const world = useDunlin();

/** The suite cannot send a key, so this adds one. Every other header passes, `Host` included. */
const proxy = await serve(({ url, method, headers }, response, body) => {
  const { "content-length": _, ...rest } = headers;
  const options = { method, headers: { ...rest, authorization: `Bearer ${world.admin.token}` } };
  forward(world.url + url, options, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
  )
    .on("error", (error) => response.destroy(error))
    .end(typeof body === "string" ? body : JSON.stringify(body));
});
afterAll(proxy.close);

describe.for(SUITES)("%s", async (suite) => {
  /** By path, as both packages name their command alike. A failure's report is output too. */
  async function run(...args: string[]): Promise<string> {
    const command = [`node_modules/${suite}/dist/index.js`, ...args];
    return (await promisify(execFile)(process.execPath, command).catch((error) => error)).stdout;
  }
  const listing = await run("list", "--server");
  const scenarios = Array.from(listing.matchAll(/^ {2}- (\S+)/gm), ([, name]) => name);

  test("has no scenario that is left out without a reason", () => {
    const excluded = Object.values(EXCLUDED).flat();
    expect(scenarios.filter((name) => !matchesAny(excluded, name)).sort()).toEqual(
      APPLICABLE.filter((name) => scenarios.includes(name)).sort(),
    );
    expect(scenarios).toContain("tools-list");
  });

  test.for([
    ...APPLICABLE.filter((name) => scenarios.includes(name)).map((name) => [name, "/mcp"]),
    ["tools-list", "/mcp?toolset=chatgpt"],
  ])("%s passes on %s", async ([scenario, path]) => {
    const version = suite === "conformance-2026" ? ["--spec-version", "2025-11-25"] : [];
    const report = await run(
      "server",
      "--url",
      proxy.url + path,
      "--scenario",
      scenario,
      ...version,
    );
    expect(report).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
  });
});
