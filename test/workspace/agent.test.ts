import { once } from "node:events";
import { rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join, resolve } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { freePort } from "../support/http.ts";
import { runCommand, startCommand } from "../support/process.ts";
import { type Folder, isRunning, scratchWorkspace, skillText } from "./support.ts";

// The real command against the real bundle.

const FILESYSTEM_SERVER = resolve(
  "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js",
);

const world = useDunlin();

let serial = 0;
let name: string;
let key: { id: string; token: string };
let folder: Folder;
beforeEach(async () => {
  name = `laptop-${++serial}`;
  key = await world.admin.post("/api/keys", { owner: "ada", role: "workspace", workspace: name });
  folder = scratchWorkspace();
});

const state = () => world.admin.get(`/api/workspaces/${name}`);
const online = (expected: boolean) =>
  expect.poll(async () => (await state()).online).toBe(expected);
const resource = async (source: string) =>
  (await state()).resources.find((entry) => entry.source === source);
const chat = (text: string) => world.admin.chat(text, { workspace: name });

function launch(env = {}, ...flags: string[]) {
  const args = [
    "agent",
    "--name",
    name,
    "--dir",
    folder.dir,
    "--data-dir",
    folder.dataDir,
    ...flags,
  ];
  return startCommand(args, { env: { DUNLIN_URL: world.url, DUNLIN_TOKEN: key.token, ...env } });
}

async function startAgent(env = {}, ...flags: string[]) {
  const agent = launch(env, ...flags);
  await agent.prints(/Connected to/);
  await online(true);
  return agent;
}

/** Starts a chat whose call has reached the server, which never answers. */
async function hangingChat() {
  const { id } = await world.admin.start("/call db__hang", { workspace: name });
  await expect.poll(() => folder.events("db", "tools/call")).toHaveLength(1);
  return id;
}

async function expectUnknownOutcome(chatId: string) {
  await world.admin.until(chatId);
  expect(await world.admin.results(chatId)).toMatchObject([
    { is_error: true, text: expect.stringContaining("outcome is unknown") },
  ]);
  expect(folder.events("db", "tools/call")).toHaveLength(1);
}

test("a long number reaches a stdio server digit for digit", async () => {
  folder.config({ db: folder.server("db", "verbatim") });
  await startAgent();
  await expect.poll(() => resource("db")).toMatchObject({ status: "ok" });
  await chat('/call db__echo {"text":"a","id":1234567890123456789}');
  expect(folder.events("db", "line").at(-1).line).toContain('"id":1234567890123456789}');
});

/** A relay to the deployment whose open connections can go silent, as on a lost network. */
async function startRelay() {
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(world.url).port), "127.0.0.1");
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    silence: () => sockets.map((socket) => socket.unpipe()),
  };
}

test("a chat reads a file through a plugin that was dropped in, until its manifest is removed", async () => {
  folder.write("../documents/plan.txt", "Ship on Friday");
  const agent = await startAgent();
  // The shell notes the process id, and then becomes the real server.
  folder.write(
    "plugins/files/serve",
    '#!/bin/sh\necho "{\\"event\\":\\"start\\",\\"pid\\":$$}" >> "$LOG"\nexec node "$@"\n',
    0o755,
  );
  const args = [FILESYSTEM_SERVER, "${PLUGIN_ROOT}/../../../documents"];
  folder.plugin("files", {
    fs: { type: "stdio", command: "./serve", args, env: { LOG: join(folder.base, "fs.log") } },
  });
  await expect
    .poll(() => resource("files/fs"))
    .toMatchObject({ kind: "mcp_server", plugin: "files", status: "ok" });
  await agent.prints(/Starting files\/fs: .*serve .*server-filesystem/);

  const input = JSON.stringify({ path: folder.path("../documents/plan.txt") });
  const { id, reply, run_id } = await chat(`/call fs__read_text_file ${input}`);
  expect(reply).toBe("Results: Ship on Friday");
  expect(await world.admin.connect(run_id, "fs")).toMatchObject({
    source: "workspace",
    outcome: "connected",
    waited_ms: 0,
  });
  expect(folder.lives("fs")).toEqual([true]);

  rmSync(folder.path("plugins/files/plugin.json"));
  await expect.poll(() => folder.lives("fs")).toEqual([false]);
  await expect
    .poll(async () => (await state()).resources)
    .toMatchObject([{ source: "plugins/files", status: "error" }]);
  await world.admin.say(id, "And now?");
  expect(world.model.offered()).not.toContain("fs__read_text_file");
});

test("skills are named in the prompt, and read_skill fetches a body and its files", async () => {
  folder.plugin("kit");
  folder.write(
    "plugins/kit/skills/deploy/SKILL.md",
    skillText("deploy", "Ships a release", "Run the checklist"),
  );
  folder.write("plugins/kit/skills/deploy/references/checklist.md", "Tag first");
  await startAgent();

  const { id, reply } = await chat('/call read_skill {"name":"deploy"}');
  expect(world.model.last().system).toContain("- deploy: Ships a release");
  expect(world.model.last().system).not.toContain("Run the checklist");
  expect(reply).toMatch(/Run the checklist.*- references\/checklist.md/s);
  const read = async (input: object) =>
    (await world.admin.say(id, `/call read_skill ${JSON.stringify(input)}`)).reply;
  expect(await read({ name: "deploy", path: "references/checklist.md" })).toBe(
    "Results: Tag first",
  );
  expect(await read({ name: "deploy", path: "../../plugin.json" })).toContain(
    "outside the skill's folder",
  );
  expect(await read({ name: "other" })).toContain("no skill named other");

  await world.admin.chat("No workspace here");
  expect(world.model.last().system).not.toContain("skill");
  expect(world.model.offered()).not.toContain("read_skill");
});

test("--mcp-config names the only servers, which never see the key, and a broken one shows in the run", async () => {
  folder.config({ ignored: folder.server("ignored") });
  folder.write("a.json", { mcpServers: { db: folder.server("db", "--api-key", "planted-flag") } });
  folder.write("b.json", { mcpServers: { broken: { command: "no-such-program-anywhere" } } });
  const agent = await startAgent({}, "--mcp-config", folder.path("a.json"), "b.json");

  const { id, run_id } = await chat("/call db__about");
  const { env, flags } = JSON.parse((await world.admin.results(id))[0].text);
  expect(env).not.toHaveProperty("DUNLIN_TOKEN");
  expect(flags).toEqual(["--api-key", "[redacted]"]);
  expect(agent.stdout).toMatch(/Starting db: node .* --api-key \[redacted\]/);
  expect(await world.admin.connect(run_id, "broken")).toMatchObject({
    outcome: "error",
    error: expect.stringContaining("not found"),
  });
  expect(world.model.last().system).toContain("tools are missing: broken");
  expect(folder.lives("ignored")).toEqual([]);
});

describe("a call in flight", () => {
  beforeEach(() => folder.config({ db: folder.server("db") }));

  test("is cancelled at the server by an interrupt, and by its timeout", async () => {
    await startAgent();
    await world.admin.post(`/api/chats/${await hangingChat()}/interrupt`);
    await expect.poll(() => folder.events("db", "notifications/cancelled")).toHaveLength(1);

    await world.admin.ok("PATCH", `/api/workspaces/${name}`, { call_timeout_ms: 300 });
    const { reply, run_id } = await chat("/call db__hang");
    expect(reply).toMatch(/timed out after 300 ms. The outcome is unknown/);
    expect((await world.admin.run(run_id)).timeline).toContainEqual(
      expect.objectContaining({ kind: "tool", status: "timeout", source: "workspace" }),
    );
    await expect.poll(() => folder.events("db", "notifications/cancelled")).toHaveLength(2);
  });

  test("has an unknown outcome when the deployment restarts, and the agent comes back by itself", async () => {
    await startAgent();
    const id = await hangingChat();
    await world.restart();
    await online(true);
    await expectUnknownOutcome(id);
    expect((await world.admin.say(id, '/call db__echo {"text":"back"}')).reply).toBe(
      "Results: back",
    );
    expect(folder.lives("db")).toEqual([true]);
  });

  test("has an unknown outcome when the socket dies without closing, and the agent comes back", async () => {
    await world.restartForTest({ MCP_CONNECT_TIMEOUT_MS: "2000" });
    const relay = await startRelay();
    const agent = await startAgent({ DUNLIN_URL: relay.url });
    const id = await hangingChat();
    relay.silence();
    await agent.prints(/stopped answering.*Connected to/s);
    await expectUnknownOutcome(id);
    await online(true);
  });
});

describe("the agent's end", () => {
  beforeEach(() => folder.config({ db: folder.server("db", "stubborn") }));

  const survivors = () =>
    [...folder.events("db", "start"), ...folder.events("db", "child")].filter(({ pid }) =>
      isRunning(pid),
    );

  test.each(["SIGINT", "SIGTERM", "SIGKILL"] as const)(
    "by %s leaves no child, and a call's outcome unknown",
    async (signal) => {
      const agent = await startAgent();
      const id = await hangingChat();
      expect(survivors()).toHaveLength(2);
      agent.child.kill(signal);
      expect(await agent.exited).toBe(signal === "SIGKILL" ? null : 0);
      await expect.poll(survivors).toEqual([]);
      await expectUnknownOutcome(id);
      await online(false);
    },
  );

  test("comes with the revocation of its key, and it says so", async () => {
    const agent = await startAgent();
    await world.admin.ok("DELETE", `/api/keys/${key.id}`);
    expect((await state()).online).toBe(false);
    expect(await agent.exited).toBe(1);
    expect(agent.stderr).toContain("The key has been revoked.");
    await expect.poll(survivors).toEqual([]);
  });
});

describe("starting", () => {
  test("with a key for another workspace ends with the reason", async () => {
    name = "elsewhere";
    const agent = launch();
    expect(await agent.exited).toBe(1);
    expect(agent.stderr).toContain("This key is good only for the workspace laptop-");
  });

  test("while the deployment is away runs the servers, and keeps trying", async () => {
    folder.config({ db: folder.server("db") });
    const agent = launch({ DUNLIN_URL: `http://127.0.0.1:${await freePort()}` });
    await agent.prints(/Could not reach .* Trying again/);
    await agent.prints(/db offers 6 tools/);
    agent.child.kill("SIGTERM");
    expect(await agent.exited).toBe(0);
  });

  test.each([
    [["--name", "my laptop"], "letters, digits"],
    [["--name", "laptop", "--dir", "package.json"], "not a directory"],
  ])("with %j names the fault", async (flags, problem) => {
    const env = { DUNLIN_URL: world.url, DUNLIN_TOKEN: key.token };
    expect(await runCommand(["agent", ...flags], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(problem),
    });
  });
});
