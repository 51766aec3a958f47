import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { request as forward } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { matchesGlob } from "../../lib/text/glob.ts";
import { useDunlin } from "../support/dunlin.ts";
import { serve } from "../support/http.ts";
import { scratchFolder } from "../support/process.ts";

// The official conformance suites against /mcp. Each server scenario runs on each revision that it
// is for, unless the manual says why it does not apply. The same goes for each of its checks.

/** A suite that knows one era takes no revision. */
const SUITES = [
  { suite: "@modelcontextprotocol/conformance", revisions: ["2025-11-25"] },
  { suite: "conformance-2026", revisions: ["2025-11-25", "2026-07-28"] },
];

const section = readFileSync("docs/connectors.md", "utf8").split("## Conformance")[1];

/** Whether the first column of a table names that scenario or check, as `NAME` or `NAME` on REVISION. */
function isLeftOut(name: string, revision: string) {
  const entries = section
    .match(/^\|[^|]+/gm)!
    .join("")
    .matchAll(/`(.+?)`(?: on ([\d-]+))?/g);
  return entries.some(([, glob, only = revision]) => only === revision && matchesGlob(glob, name));
}

function saidToPass(revision: string) {
  const item = section.split(/\n(?! )/).find((item) => item.startsWith(`- **${revision}`));
  return Array.from(item!.matchAll(/`(.+?)`/g), ([, name]) => `${name} ${revision}`);
}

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

describe.for(SUITES)("$suite", async ({ suite, revisions }) => {
  /** By path, as both packages name their command alike. A failure's report is output too. */
  async function run(...args: string[]): Promise<string> {
    const command = [`node_modules/${suite}/dist/index.js`, ...args];
    return (await promisify(execFile)(process.execPath, command).catch((error) => error)).stdout;
  }
  const listing = await run("list", "--server");
  const scenarios = Array.from(listing.matchAll(/^ {2}- (\S+) \[(.+)\]/gm));
  const cases = revisions.flatMap((revision) =>
    scenarios
      .filter(([, , isFor]) => isFor.includes(revision) || isFor === "extension")
      .filter(([, name]) => !isLeftOut(name, revision))
      .map(([, name]) => [name, revision, "/mcp"]),
  );

  test("runs the scenarios that the manual says pass", () => {
    const running = cases.map(([name, revision]) => `${name} ${revision}`);
    expect(running.sort()).toEqual(revisions.flatMap(saidToPass).sort());
  });

  test.for([...cases, ["tools-list", revisions.at(-1)!, "/mcp?toolset=chatgpt"]])(
    "%s passes on %s at %s",
    async ([scenario, revision, path]) => {
      const folder = scratchFolder();
      const version = revisions.length > 1 ? ["--spec-version", revision] : [];
      await run(
        "server",
        "--url",
        proxy.url + path,
        "--scenario",
        scenario,
        "-o",
        folder,
        ...version,
      );
      const [file] = globSync(join(folder, "*/checks.json"));
      const checks: any[] = JSON.parse(readFileSync(file, "utf8"));
      expect(
        checks.filter(
          ({ id, status }) => !["SUCCESS", "INFO"].includes(status) && !isLeftOut(id, revision),
        ),
      ).toEqual([]);
      expect(checks.map(({ status }) => status)).toContain("SUCCESS");
    },
  );
});
