import { execFileSync } from "node:child_process";
import { existsSync, globSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readEnvFile } from "../../cli/env-file.ts";
import { runWrangler } from "../../cli/wrangler.ts";
import { Client } from "../support/client.ts";
import {
  LAUNCHER,
  runCommand,
  scratchFolder,
  startProcess,
  writeFiles,
} from "../support/process.ts";
import { serveUpload, startAccount } from "./support.ts";

// A deploy starts wrangler up to eight times, so each test follows one account through a story.
vi.setConfig({ testTimeout: 600_000 });

const OLD_KEY = "an-encryption-key-that-was-there-before";

/** A Worker that builds in no time, with the bindings that a deploy has to provide for. */
function smallProject(vars = "") {
  return {
    "wrangler.toml": `name = "small"
main = "index.js"
compatibility_date = "2026-12-01"
keep_vars = true
triggers = { crons = ["17 * * * *"] }
exports = { Chat = { type = "durable-object", storage = "sqlite" } }
durable_objects = { bindings = [{ name = "CHAT", class_name = "Chat" }] }
d1_databases = [{ binding = "DB", database_name = "small-db", migrations_dir = "migrations" }]
kv_namespaces = [{ binding = "OAUTH_KV" }]
[vars]
${vars}`,
    "index.js": "export class Chat {}\nexport default { fetch: () => new Response() };",
    "migrations/0000_init.sql": "create table one (id text);",
  };
}

const changesIn = (requests: string[]) => requests.filter((line) => !line.startsWith("GET"));

test("a first deploy that is refused loses nothing, and the next gives a link that signs in", async () => {
  const { cloud, cwd, home, deploy } = await startAccount();
  const file = join(cwd, ".dunlin/dunlin.env");
  // By then the database and the KV namespace have been made.
  cloud.refuse = /^PUT \/workers\/scripts\/dunlin$/;
  expect((await deploy({ code: 1 })).stderr).toContain("safe to deploy again");
  const saved = readEnvFile(file);
  expect(Object.keys(saved)).toEqual(["ADMIN_TOKEN", "ENCRYPTION_KEY"]);

  cloud.refuse = null;
  const { stdout, stderr } = await deploy();
  expect(cloud.settings()).toEqual(saved);
  expect([cloud.databases.length, cloud.namespaces.length]).toEqual([1, 1]);
  expect(globSync(".wrangler/stock/.wrangler-*", { cwd })).toEqual([]);
  const link = new URL(/Sign in +(\S+)/.exec(stdout)![1]);
  expect(link.origin).toBe("https://dunlin.example.workers.dev");
  expect(cloud.versions).toHaveLength(1);
  expect(stdout).toContain("wrangler secret put ANTHROPIC_API_KEY --name dunlin");
  expect(cloud.crons).toHaveLength(1);

  const { url } = await serveUpload(cloud);
  expect(await (await fetch(url + link.pathname)).text()).toContain("<script");
  const token = new URLSearchParams(link.hash.slice(1)).get("token")!;
  const signIn = await fetch(`${url}/api/session`, {
    method: "POST",
    body: JSON.stringify({ token }),
  });
  const cookie = signIn.headers.get("set-cookie")!.split(";")[0];
  const session = await fetch(`${url}/api/session`, { headers: { cookie } });
  expect(await session.json()).toMatchObject({ role: "admin", via: "cookie" });
  expect(await new Client(url, token).chat("remember the launch")).toMatchObject({
    status: "waiting",
  });

  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(stdout + stderr).not.toContain(cloud.settings().ENCRYPTION_KEY);
  // wrangler's log files and the folder of temporary files are both here.
  const leftovers = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  expect(leftovers.join()).toContain("Uploaded dunlin");
  expect(leftovers.join()).not.toContain(cloud.settings().ENCRYPTION_KEY);
  execFileSync("git", ["init", "--quiet"], { cwd });
  expect(execFileSync("git", ["status", "--short"], { cwd, encoding: "utf8" })).not.toContain(
    ".dunlin",
  );

  // The saved token goes to the address that it was deployed to, and to no other.
  expect(readFileSync(join(cwd, ".dunlin/dunlin.url"), "utf8")).toBe(link.origin);
  const doctor = () => runCommand(["doctor", "--url", url], { cwd });
  expect((await doctor()).stderr).toContain("Give a key");
  writeFiles(cwd, { ".dunlin/dunlin.url": url });
  expect(await doctor()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +migrations/),
  });
});

test("an upgrade migrates before it uploads, and replaces no secret or var", async () => {
  const { cloud, cwd, deploy } = await startAccount(smallProject('MODEL = "openai/any"'));
  const before = { ENCRYPTION_KEY: OLD_KEY, OPENAI_API_KEY: "key", SLACK_BOT_TOKEN: "xoxb-1" };
  // Somebody made this one a var, so no listing of secrets shows it.
  cloud.set("plain_text", "ENCRYPTION_KEY", OLD_KEY);
  cloud.set("secret_text", "OPENAI_API_KEY", before.OPENAI_API_KEY);
  cloud.set("secret_text", "SLACK_BOT_TOKEN", before.SLACK_BOT_TOKEN);
  await deploy();
  const { ADMIN_TOKEN } = readEnvFile(join(cwd, ".dunlin/small.env"));
  const PUBLIC_URL = "https://small.example.workers.dev";
  expect(cloud.settings()).toEqual({ ...before, ADMIN_TOKEN, PUBLIC_URL, MODEL: "openai/any" });

  // A colleague deploys next, without the saved file.
  rmSync(join(cwd, ".dunlin"), { recursive: true });
  cloud.set("plain_text", "PUBLIC_URL", "https://chat.example.com/");
  const [settings, versions] = [cloud.settings(), cloud.versions.length];
  writeFiles(cwd, { "migrations/0001_two.sql": "create table two (id text);" });
  cloud.requests.length = 0;
  const { stdout } = await deploy();
  const order = cloud.requests.filter((line) => /\/query$|^PUT .*small$/.test(line));
  expect(order.at(-1)).toBe("PUT /workers/scripts/small");
  expect(stdout).toContain("Sign in    https://chat.example.com/signin\n");
  expect(cloud.databases[0].sqlite.prepare("select name from d1_migrations").all()).toHaveLength(2);
  expect(stdout).not.toContain("Model key");
  expect(cloud.versions).toHaveLength(versions + 1);
  expect(cloud.settings()).toEqual(settings);
  expect([cloud.databases.length, cloud.namespaces.length]).toEqual([1, 1]);
});

test("environments share nothing, and a command can be aimed at one", async () => {
  const { cloud, cwd, deploy } = await startAccount();
  // wrangler has made the KV namespace by then, and the second try has to find it.
  cloud.refuse = /^PUT \/workers\/scripts\/dunlin-staging$/;
  await deploy({ code: 1, args: ["--env", "staging"] });
  cloud.refuse = null;
  const { stdout } = await deploy({ args: ["--env", "staging"] });
  expect(stdout).toContain("deployed at https://dunlin-staging.example.workers.dev");
  expect(stdout).toContain("npx dunlin doctor --env staging");
  // This is all that `npm run deploy --env=production` passes on.
  await deploy({ changes: { npm_config_env: "production" } });

  const [staging, production] = ["dunlin-staging", "dunlin-production"].map((name) => {
    cloud.select(name);
    expect(cloud.settings()).toEqual(readEnvFile(join(cwd, `.dunlin/${name}.env`)));
    return Object.fromEntries(cloud.bindings().map((binding) => [binding.name, binding]));
  });
  expect([...cloud.workers.keys()]).toEqual(["dunlin-staging", "dunlin-production"]);
  expect(cloud.databases.map(({ name }) => name)).toEqual([...cloud.workers.keys()]);
  expect(cloud.namespaces).toHaveLength(2);
  expect(Object.keys(staging)).toEqual(expect.arrayContaining(["CHAT", "UPSTREAM", "AI"]));
  for (const name of ["DB", "OAUTH_KV", "TURN_LIMIT", "ADMIN_TOKEN", "ENCRYPTION_KEY"])
    expect(staging[name], name).not.toEqual(production[name]);
  expect(globSync(".wrangler/stock/.wrangler-*", { cwd })).toEqual([]);

  const { url } = await serveUpload(cloud);
  writeFiles(cwd, { ".dunlin/dunlin-production.url": url, "c.yaml": "assistants: [{ slug: a }]" });
  const env = { DUNLIN_URL: "http://127.0.0.1:1", DUNLIN_TOKEN: "the-key-of-another-deployment" };
  const apply = (...args: string[]) =>
    runCommand(["config", "apply", "c.yaml", ...args], { cwd, env });
  expect((await apply("--env", "production")).stdout).toContain(`${url}: 1 created.`);
  expect((await apply("--env", "qa")).stderr).toContain("qa was not deployed from this directory");
  expect((await apply("--env", "production", "--url", url)).stderr).toContain("not both");
});

test("a project's own section for an environment is respected, and its config stays as it is", async () => {
  const files = smallProject(`TOOL_SEARCH = "on"
[env.staging]
name = "small-trial"
vars = { TOOL_SEARCH = "off" }`);
  const { cloud, cwd, deploy } = await startAccount(files);
  await deploy({ args: ["--env", "staging"] });
  const [settings, bindings] = [cloud.settings(), cloud.bindings()];
  await deploy({ args: ["--env", "staging"] });
  expect([...cloud.workers.keys()]).toEqual(["small-trial"]);
  expect(settings.TOOL_SEARCH).toBe("off");
  expect(new Set(cloud.bindings())).toEqual(new Set(bindings));
  expect(cloud.databases.map(({ name }) => name)).toEqual(["small-db-staging"]);
  expect(cloud.namespaces.map(({ title }) => title)).toEqual(["small-trial-oauth-kv"]);
  expect(readFileSync(join(cwd, "wrangler.toml"), "utf8")).toBe(files["wrangler.toml"]);
  expect(globSync(".wrangler-*", { cwd })).toEqual([]);
});

test("a listing of secrets that fails stops the deploy before any change", async () => {
  const { cloud, cwd, deploy } = await startAccount(smallProject());
  cloud.set("secret_text", "ENCRYPTION_KEY", OLD_KEY);
  cloud.refuse = /secrets$/;
  expect((await deploy({ code: 1 })).stderr).toContain("Refused for the test");
  expect(changesIn(cloud.requests)).toEqual([]);
  expect(existsSync(join(cwd, ".dunlin"))).toBe(false);
});

test("without a login it says how to log in, and a dry run still builds", async () => {
  const { cloud, cwd, deploy } = await startAccount(smallProject());
  const noLogin = { CLOUDFLARE_API_TOKEN: undefined, CLOUDFLARE_ACCOUNT_ID: undefined };
  expect((await deploy({ code: 1, changes: noLogin })).stderr).toContain(
    "Run `npx wrangler login`",
  );
  const { stdout } = await deploy({ args: ["--dry-run"], changes: noLogin });
  expect(stdout).toMatch(/Create the D1 database small-db[^]*Total Upload[^]*nothing was changed/);
  expect(cloud.requests).toEqual([]);
  expect(existsSync(join(cwd, ".dunlin"))).toBe(false);
});

test("a --dry-run that npm took for itself still changes nothing", async () => {
  const scripts = { deploy: `node -- ${JSON.stringify(LAUNCHER)} deploy` };
  const files = { ...smallProject(), "package.json": JSON.stringify({ scripts }) };
  const { cloud, cwd, env } = await startAccount(files);
  const npm = startProcess(["npm", "run", "deploy", "--dry-run", "--no-update-notifier"], {
    cwd,
    env,
  });
  expect(await npm.exited, npm.stderr).toBe(0);
  expect(npm.stdout).toContain("nothing was changed");
  expect(changesIn(cloud.requests)).toEqual([]);
});

test("where the launcher found a newer Node, the advice runs wrangler through it", async () => {
  const { deploy } = await startAccount(smallProject());
  const changes = { CLOUDFLARE_API_TOKEN: undefined, DUNLIN_LAUNCHER: "1" };
  expect((await deploy({ code: 1, changes })).stderr).toContain("npx dunlin --exec wrangler login");
});

test("wrangler's start-up check runs the Worker's global scope", async () => {
  const file = join(scratchFolder(), "startup.cpuprofile");
  await runWrangler(["check", "startup", "--outfile", file]);
  const { nodes } = JSON.parse(readFileSync(file, "utf8"));
  expect(nodes.map(({ callFrame }) => callFrame.url)).toContainEqual(
    expect.stringMatching(/\/index\.js$/),
  );
});
