import {
  appendFileSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { HOW_TO_ADD_LIBRARY } from "../../lib/library/client.ts";
import { serveForTest } from "../support/site.ts";
import { copyCheckout, freshCheckout } from "./checkout.ts";
import { install, userIn } from "./user.ts";

const PATIENCE = { timeout: 900_000 };
const root = realpathSync(mkdtempSync(join(tmpdir(), "dunlin-package-")));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }), PATIENCE.timeout);

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

async function installInNewFolder(name: string, spec: string) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await install(folder, spec);
  return folder;
}

async function expectChatAndDashboard({ url, admin }) {
  await admin.ok("PUT", "/api/assistants/desk", { deny: ["schedule__*"] });
  const { id, reply } = await admin.chat("remember the milk", { assistant: "desk" });
  expect(reply).toContain("Saved as note 1: the milk");
  const tools = (await admin.get(`/api/chats/${id}/tools`)).tools.map(({ name }) => name);
  expect(tools).not.toContain("schedule__set");
  // The list is read from D1, which has a table for it only if the migrations ran.
  await expect.poll(async () => (await admin.get("/api/chats")).chats).not.toEqual([]);
  const page = await fetch(`${url}/chats`);
  expect(page.headers.get("content-security-policy")).toContain("script-src 'self'");
  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text())!;
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
}

async function expectKnowledge({ admin }) {
  // Its parser is a module of its own, which only a build makes.
  const page = "<h1>Caf&eacute;</h1><p>It opens at nine.</p>";
  expect((await admin.ok("PUT", "/api/knowledge/a/documents/a.html", page)).title).toBe("Café");
  await admin.ok("PUT", "/api/assistants/guide", { knowledge: ["a"] });
  const search = '/call knowledge__search {"query": "cafe"}';
  expect((await admin.chat(search, { assistant: "guide" })).reply).toContain("opens at nine");
}

/** What a deploy would do, for someone who is logged in nowhere. Any request ends at a local server. */
async function dryRun(project: string) {
  const { url } = await serveForTest((_request, response) => void response.writeHead(503).end());
  return userIn(project).run(["npm", "run", "deploy", "--", "--dry-run"], {
    CLOUDFLARE_API_BASE_URL: url,
    HTTPS_PROXY: url,
    CLOUDFLARE_API_TOKEN: undefined,
    CLOUDFLARE_API_KEY: undefined,
    HOME: project,
    XDG_CONFIG_HOME: project,
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  });
}

/** An address for each page that the dashboard routes or links to. */
function dashboardPages() {
  const sources = globSync("workers/dashboard/**/*.{ts,tsx}").map((path) =>
    readFileSync(path, "utf8"),
  );
  const paths = sources.join().match(/(?<=\b(href: |href=|path=)")\/(?!api\b)[^"]*/g)!;
  return [...new Set(paths.map((path) => path.replace(/:\w+\??|\*/g, "a")))];
}

// Each test goes on from the one before, as a user would.
describe("from npm pack", PATIENCE, () => {
  const tarball = join(root, `dunlin-${readJson("package.json").version}.tgz`);
  const host = join(root, "from tarball");
  const project = join(root, "Café #1 (100%)");

  test("the package holds what runs, and no tests, secrets or local state", async () => {
    const checkout = freshCheckout();
    for (const folder of [".dunlin", ".wrangler"]) mkdirSync(join(checkout, folder));
    for (const file of [".dev.vars", ".dunlin/dunlin.env", ".wrangler/dunlin.json"])
      writeFileSync(join(checkout, file), "private");

    const output = await userIn(checkout).run([
      "npm",
      "pack",
      "--json",
      "--pack-destination",
      root,
    ]);
    const paths = JSON.parse(output)[0].files.map(({ path }) => path);
    expect([...new Set(paths.map((path) => path.split("/")[0]))].sort()).toEqual([
      "CONTRIBUTING.md",
      "README.md",
      "cli",
      "client",
      "dist",
      "docs",
      "durable-objects",
      "examples",
      "lib",
      "package.json",
      "schema",
      "workers",
      "wrangler.toml",
    ]);
    expect(paths).toContain("schema/config.schema.json");
    expect(paths.filter((path) => /^workers\/dashboard\/(?!dist\/)/.test(path))).toEqual([]);

    // npm hoists our dependencies' own, so an import that is not declared may work by luck.
    const imports = paths
      .filter((path) => /\.[jt]s$/.test(path) && !/template|dashboard/.test(path))
      .flatMap((path) => {
        const source = readFileSync(join(checkout, path), "utf8");
        return source.match(/(?<=(?:\bfrom |\bimport[ (])")(?:@[\w-]+\/)?\w[\w-]*(?=["/])/g) ?? [];
      });
    const { dependencies } = readJson("package.json");
    expect(imports).toContain("commander");
    // Only a checkout loads esbuild and Vite, to build the parsers.
    const known = [...Object.keys(dependencies), "dunlin", "esbuild", "vite"];
    expect(imports.filter((name) => !known.includes(name))).toEqual([]);
  });

  test("a folder with no config gets a chat and the dashboard, and every command works", async () => {
    await installInNewFolder("from tarball", tarball);
    const { dunlin, run, start, serve } = userIn(host);
    const dev = await serve(["npx", "--no", "dunlin", "dev"]);
    expect(dev.stdout).toMatch(/^There is no wrangler config here.*\n\nDunlin is serving/);
    await expectChatAndDashboard(dev);
    await expectKnowledge(dev);
    expect(existsSync(join(host, "node_modules/dunlin/.wrangler"))).toBe(false);

    expect(await run([dunlin, "chat", "remember the eggs"])).toContain("note 1: the eggs");

    expect(await run([dunlin, "doctor"])).toMatch(/migration/i);

    const servers = { mcpServers: { docs: { url: "http://127.0.0.1:9/mcp" } } };
    writeFileSync(join(host, "servers.json"), JSON.stringify(servers));
    const report = await run([dunlin, "import", "servers.json", "--dry-run", "--json"]);
    expect(JSON.parse(report).imported).toMatchObject([{ slug: "docs" }]);

    start([dunlin, "agent", "--name", "laptop", "--data-dir", join(root, "data")]);
    await expect
      .poll(async () => (await dev.admin.request("GET", "/api/workspaces/laptop")).body.online)
      .toBe(true);

    // `dunlin mcp` is started as the client that it was configured for would start it.
    await run([dunlin, "mcp", "configure", "claude-code"], { CLAUDE_CONFIG_DIR: host });
    const { command, args, env } = readJson(host, ".claude.json").mcpServers.dunlin;
    const mcp = start([command, ...args], env);
    const clientInfo = { name: "test", version: "1" };
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo };
    const hello = { jsonrpc: "2.0", id: 1, method: "initialize", params };
    mcp.child.stdin.write(`${JSON.stringify(hello)}\n`);
    await mcp.prints(/"serverInfo":\{"name":"dunlin"/);
  });

  test("a new project type-checks and runs, with the manual's server and channel", async () => {
    await userIn(host).run([userIn(host).dunlin, "init", project]);
    expect(readJson(project, "package.json")).toMatchObject({
      dependencies: { dunlin: `file:${tarball}` },
      scripts: { deploy: "dunlin deploy" },
    });
    await install(project, `ai@${readJson("package.json").devDependencies.ai}`);

    const manual = readFileSync("docs/extending.md", "utf8");
    const wholeFiles = manual.match(/(?<=```ts\n)import .*?(?=```)/gs)!;
    const [counter, tickets, index, kiosk, ticketsTest] = wholeFiles;
    expect(readFileSync(join(project, "src/counter.ts"), "utf8")).toBe(counter);
    writeFileSync(join(project, "src/tickets.ts"), tickets);
    writeFileSync(join(project, "src/kiosk.ts"), kiosk);
    writeFileSync(join(project, "test/tickets.test.ts"), ticketsTest);
    const [script] = readFileSync("docs/client.md", "utf8").match(/(?<=```ts\n).*?(?=```)/s)!;
    writeFileSync(join(project, "test/script.ts"), script);
    cpSync("test/package/client-types.ts", join(project, "test/client-types.ts"));
    cpSync(join(project, "node_modules/dunlin/examples/telegram"), join(project, "telegram"), {
      recursive: true,
    });
    // This holds only if our types reach the user as more than `any`.
    writeFileSync(
      join(project, "src/wrong.ts"),
      `import type { InternalContext } from "dunlin";
      export { telegram } from "../telegram/src/telegram.ts";
      export type { Attachment, ChatSetup, Decision, JsonObject, Message, PendingAction, Run, Submission } from "dunlin";
      // @ts-expect-error
      export const status: InternalContext["chat"]["status"] = "asleep";`,
    );
    const user = userIn(project);
    // Our own source would not pass this option.
    await user.run(["npm", "run", "check", "--", "--exactOptionalPropertyTypes"]);

    const posts: unknown[] = [];
    const helpDesk = await serveForTest((_request, response, body) => {
      response.writeHead(posts.push(body) === 1 ? 503 : 200).end();
    });
    appendFileSync(join(project, ".dev.vars"), `TICKETS_URL=${helpDesk.url}\n`);
    const dev = await user.serve(["npm", "start", "--"]);
    await expectChatAndDashboard(dev);
    await expectKnowledge(dev);
    expect((await dev.admin.chat('/call counter__add {"n": 2}')).reply).toContain("total is 2");

    const env = { DUNLIN_URL: dev.url, DUNLIN_TOKEN: dev.admin.token };
    const printed = await user.run([user.dunlin, "--exec", "node", "test/script.ts"], env);
    expect(printed).toMatch(/note 1: the milk.*note 1: the eggs/s);
    cpSync("test/package/other-clients.js", join(project, "other-clients.js"));
    expect(await user.run([user.dunlin, "--exec", "node", "other-clients.js"], env)).toMatch(
      /note 1: the tea.*note 1: the jam/s,
    );

    // A mistake is named, and the next save puts it right.
    writeFileSync(join(project, "src/index.ts"), index.replace("hooks, tickets]", "hooks, hooks]"));
    await dev.prints(/The Worker could not start: .*The channel name "hooks" is used twice/);
    const withKiosk = index.replace("tickets]", 'tickets, { name: "kiosk", routes: kioskRoutes }]');
    writeFileSync(
      join(project, "src/index.ts"),
      `import { kioskRoutes } from "./kiosk.ts";\n${withKiosk}`,
    );
    await expect
      .poll(async () => Object.keys((await dev.admin.get("/api/openapi.json")).paths))
      .toContain("/tickets/{ticket}");
    await dev.admin.post("/tickets/42", { text: "remember the printer" });
    const post = { ticket: "42", outcome: "completed", reply: expect.stringContaining("printer") };
    await expect.poll(() => posts).toEqual([post, post]);

    const { id } = await (await dev.admin.member("kiosk")).start();
    for (const [method, status] of [
      ["OPTIONS", 204],
      ["GET", 200],
    ] as const) {
      const answer = await fetch(`${dev.url}/kiosk/${id}`, { method });
      const origins = answer.headers.get("access-control-allow-origin");
      expect([answer.status, origins, await answer.text()]).toEqual([status, "*", ""]);
    }

    expect(await dryRun(project)).toMatch(/D1 database cafe-1-100[^]*Total Upload/);
  });

  test("the project's tests pass, with the manual's and those of the Telegram example", async () => {
    // A test must not get the project's own secrets.
    appendFileSync(join(project, ".dev.vars"), "CONTEXT_WINDOW=wrong\n");
    const tests = ["npm", "test", "--", "telegram/test/telegram.test.ts"];
    expect(await userIn(project).run(tests)).toMatch(/pass 8\n.*fail 0/);
  });

  // These are the files that 0.1.0's `dunlin init` wrote, but for the path to Dunlin in package.json.
  const made = "test/fixtures/project-0.1.0";
  const old = join(root, "old-project");

  test("a project that 0.1.0 made type-checks, deploys in a dry run and runs, unchanged", async () => {
    cpSync(made, old, { recursive: true });
    await install(old, `dunlin@file:${tarball}`);
    const user = userIn(old);
    await user.run(["npm", "run", "check"]);
    expect(await dryRun(old)).toMatch(/D1 database old-project[^]*Total Upload/);

    const dev = await user.serve(["npm", "start", "--"]);
    await expectChatAndDashboard(dev);
    expect((await dev.admin.chat('/call counter__add {"n": 2}')).reply).toContain("total is 2");

    const app = await (await fetch(dev.url)).text();
    const pages = dashboardPages();
    expect(pages).toEqual(expect.arrayContaining(["/settings/assistants/a", "/settings/audit"]));
    for (const page of pages) expect(await (await fetch(dev.url + page)).text(), page).toBe(app);

    for (const path of ["/api/knowledge", "/api/skills", "/api/memories"]) {
      const { status, body } = await dev.admin.request("GET", path);
      expect([status, body.error?.message], path).toEqual([501, HOW_TO_ADD_LIBRARY]);
    }
    for (const file of ["wrangler.toml", "tsconfig.json", "src/index.ts", "src/counter.ts"])
      expect(readFileSync(join(old, file), "utf8")).toBe(readFileSync(join(made, file), "utf8"));
  });

  test("with the lines that its routes ask for, that project has a library and keeps its chats", async () => {
    const [exported, binding] = HOW_TO_ADD_LIBRARY.split("`").filter((_, at) => at % 2 === 1);
    const add = (file: string, after: string, text: string) =>
      writeFileSync(
        join(old, file),
        readFileSync(join(old, file), "utf8").replace(after, after + text),
      );
    add("wrangler.toml", "[exports]\n", `${exported}\n`);
    add("wrangler.toml", "bindings = [\n", `${binding}\n`);
    add("src/index.ts", "export const { Chat, ", "Library, ");

    const dev = await userIn(old).serve(["npm", "start", "--"]);
    await expectKnowledge(dev);
    const [{ id }] = (await dev.admin.get("/api/chats?q=milk")).chats;
    expect((await dev.admin.say(id, "/call notes__recall")).reply).toContain("the milk");
  });
});

test(
  "installed from git, it serves an assistant's chat and the dashboard, and a project gets that commit",
  PATIENCE,
  async () => {
    const repository = join(root, "repository");
    copyCheckout(repository);
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    const git = (...args: string[]) => userIn(repository).run(["git", ...identity, ...args]);
    await git("init");
    await git("add", "--all");
    await git("commit", "--no-gpg-sign", "--no-verify", "--message", "All of it");

    const url = `git+${pathToFileURL(repository).href}`;
    const host = await installInNewFolder("from git", url);
    const { dunlin, run, serve } = userIn(host);
    const dev = await serve([dunlin, "dev"]);
    await expectChatAndDashboard(dev);
    await expectKnowledge(dev);

    await run([dunlin, "init", "project"]);
    const commit = (await git("rev-parse", "HEAD")).trim();
    expect(readJson(host, "project/package.json").dependencies.dunlin).toBe(`${url}#${commit}`);
  },
);
