import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { DeadlineError } from "../../lib/async/deadline.ts";
import { startHost, TOKEN } from "./host.ts";
import { FIXTURE_SERVER, type Folder, isRunning, scratchWorkspace } from "./support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
  vi.spyOn(console, "log").mockImplementation(() => {});
});

test("a plugin has failed if all its parts have, and warns if some have", async () => {
  const broken = { type: "stdio", command: "node", args: ["-e", "process.exit(1)"] };
  folder.plugin("dead", { a: broken });
  folder.plugin("half", { b: broken });
  folder.skill("plugins/half", "fine");
  const agent = await startHost(folder);
  await expect
    .poll(() => [agent.resource("dead"), agent.resource("half")])
    .toMatchObject([
      { status: "error", error: "Every part of it failed: dead/a" },
      { status: "ok", warning: "Some parts of it failed: half/b." },
    ]);
});

describe("a process", () => {
  test("runs in its plugin's root, with a PLUGIN_DATA that outlasts the plugin and the agent", async () => {
    folder.plugin("kit", { tool: folder.server("tool") });
    const first = await startHost(folder, { PLUGIN_ROOT: "/ambient" });
    const { cwd, env } = await first.about("tool");
    expect([cwd, env.PLUGIN_ROOT]).toEqual([
      folder.path("plugins/kit"),
      folder.path("plugins/kit"),
    ]);
    writeFileSync(join(env.PLUGIN_DATA, "cache"), "kept");
    await first.stop();

    rmSync(folder.path("plugins/kit"), { recursive: true });
    folder.plugin(
      "kit",
      { tool: { ...folder.server("tool"), cwd: "${PLUGIN_DATA}/a/b" } },
      "plugins/kit-2",
    );
    const second = await (await startHost(folder)).about("tool");
    expect(readFileSync(join(second.env.PLUGIN_DATA, "cache"), "utf8")).toBe("kept");
    expect(second.cwd).toBe(join(env.PLUGIN_DATA, "a/b"));
  });

  test("never gets the agent's key, under any name or through its config", async () => {
    folder.config({
      plain: folder.server("plain"),
      asking: { ...folder.server("asking"), env: { KEY: "${DUNLIN_TOKEN}" } },
      holding: { ...folder.server("holding"), env: { KEY: TOKEN } },
    });
    const ambient = {
      DUNLIN_TOKEN: TOKEN,
      HEADER: `Bearer ${TOKEN}`,
      ADMIN_TOKEN: "another key",
      EDITOR: "vi",
    };
    const agent = await startHost(folder, ambient);
    const names = Object.keys((await agent.about("plain")).env);
    expect(names.filter((name) => name in ambient)).toEqual(["EDITOR"]);
    expect(agent.resource("asking")?.error).toContain("DUNLIN_TOKEN is not set");
    expect(agent.resource("holding")?.error).toContain("the agent's own key");
    expect([folder.lives("asking"), folder.lives("holding")]).toEqual([[], []]);
  });

  test("that crashes loses its call, says why without its secrets, and is started again", async () => {
    folder.config({ db: { ...folder.server("db"), env: { CHEESE_TOKEN: "planted-cheddar" } } });
    const agent = await startHost(folder);
    const { lost } = await agent.call("db", "crash");
    expect(lost).toBe("The server exited with code 1: Error: Out of cheese, said [redacted]");
    await expect.poll(() => folder.lives("db")).toEqual([false, true]);
    await agent.runs("db");
    expect(folder.events("db", "tools/call")).toHaveLength(1);
  });

  test("that cannot start costs only itself, and is tried again", async () => {
    const script = folder.path("later.mjs");
    folder.config({
      good: folder.server("good"),
      absent: { command: "no-such-program-anywhere" },
      nul: { command: "node", args: ["\0"] },
      later: { command: "node", args: [script, folder.path("../later.log")] },
    });
    const agent = await startHost(folder);
    await agent.runs("good");
    expect(agent.resource("absent")?.error).toBe(
      "The command no-such-program-anywhere was not found",
    );
    expect(agent.resource("nul")?.status).toBe("error");
    expect(agent.resource("later")?.error).toContain("Cannot find module");
    folder.write(script, readFileSync(FIXTURE_SERVER));
    await agent.runs("good", "later");
  });

  test("that stays silent for 30 s is ended and tried again, and delays no other", async () => {
    const agent = await startHost(folder);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(async () => {
      await agent.stop();
      vi.useRealTimers();
    });
    folder.config({ good: folder.server("good"), mute: folder.server("mute", "mute") });
    await agent.runs("good");
    await expect.poll(() => folder.lives("mute")).toEqual([true]);
    expect(agent.report().starting).toEqual(["mute"]);

    await vi.advanceTimersByTimeAsync(30_000);
    await expect
      .poll(() => agent.resource("mute")?.error)
      .toBe("Starting timed out after 30000 ms");
    await expect.poll(() => folder.lives("mute")).toEqual([false, true]);
    expect(folder.lives("good")).toEqual([true]);
  });

  test("that ignores SIGTERM is ended all the same, with what it started", async () => {
    folder.config({ db: folder.server("db", "stubborn") });
    await (await startHost(folder)).stop();
    expect(folder.lives("db")).toEqual([false]);
    await expect.poll(() => isRunning(folder.events("db", "child")[0].pid)).toBe(false);
  });

  test("survives a result past the limit, which costs only that call", async () => {
    folder.config({ db: folder.server("db") });
    const agent = await startHost(folder);
    const [tooBig, big] = await Promise.all(
      [20_000_000, 4_000_000].map((size) => agent.call("db", "big", { size })),
    );
    expect(tooBig.result).toMatchObject({
      is_error: true,
      text: expect.stringContaining("4 MiB. The call ran"),
    });
    expect(big.result.text).toHaveLength(4_000_000);
    expect(folder.lives("db")).toEqual([true]);
  });

  test("loses only a tool that hangs, and is restarted once another hangs too", async () => {
    folder.config({ db: folder.server("db") });
    const agent = await startHost(folder);
    const timeOut = (tool: string) => {
      const controller = new AbortController();
      const answer = agent.call("db", tool, { hang: true }, controller.signal);
      controller.abort(new DeadlineError("Timed out"));
      return answer;
    };
    await timeOut("hang");
    await timeOut("hang");
    expect((await agent.call("db", "hang")).result.text).toContain("hang is suspended");
    await expect.poll(() => agent.resource("db")?.warning).toContain("timing out for: hang");
    expect((await agent.call("db", "echo", { text: "fine" })).result.text).toBe("fine");
    expect(folder.lives("db")).toEqual([true]);

    for (const tool of ["echo", "about", "echo"]) await timeOut(tool);
    await expect.poll(() => folder.lives("db")).toEqual([false, true]);
  });

  test("may answer with a result that breaks the protocol", async () => {
    folder.config({ db: folder.server("db") });
    const result = { content: null, structuredContent: [1], _meta: null };
    const agent = await startHost(folder);
    expect((await agent.call("db", "echo", { result })).result.text).toBe("[1]");
  });

  test("is listed again when it says that its tools have changed, within the file's own lists", async () => {
    folder.config({
      db: { ...folder.server("db"), includeTools: ["grow*", "echo"], excludeTools: ["echo"] },
    });
    const agent = await startHost(folder);
    await agent.call("db", "grow");
    expect(agent.report().servers[0].tools.map(({ name }) => name)).toEqual(["grow", "grown"]);
  });

  test("may speak only 2026-07-28", async () => {
    const modern = resolve("test/workspace/modern-server.js");
    folder.config({ modern: { command: "node", args: [modern] } });
    const agent = await startHost(folder);
    await agent.runs("modern");
    expect((await agent.call("modern", "greet")).result.text).toBe("Hello");
  });

  test("whose tools would pass the workspace's limit offers none, and says so", async () => {
    folder.config(
      Object.fromEntries(
        ["a", "b", "c", "d", "e"].map((name) => [name, folder.server(name, "wordy")]),
      ),
    );
    const agent = await startHost(folder);
    await expect.poll(() => agent.report().starting).toEqual([]);
    await agent.runs("a", "b", "c", "d");
    expect(agent.resource("e")?.error).toContain("limit of 4 MiB");
  });
});

test("a report lists at most 1,000 resources, each of bounded size", async () => {
  const entries = Array.from({ length: 1100 }, (_, n) => [
    `${n}-${"x".repeat(n === 0 ? 5000 : 1)}`,
    {},
  ]);
  folder.plugin("kit", Object.fromEntries(entries));
  const { resources } = (await startHost(folder)).report();
  expect(resources).toHaveLength(1000);
  expect(Buffer.byteLength(resources[2].source)).toBe(1024);
  expect(resources.at(-1)?.error).toContain("103 more");
});

test("a server is offered the workspace's folder, unless its arguments name another", async () => {
  const folder = scratchWorkspace();
  folder.write("public/page.txt", "");
  const entry = resolve("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
  folder.config({
    whole: { command: "node", args: [entry] },
    part: { command: "node", args: [entry, "public"] },
  });
  const { call, runs } = await startHost(folder);
  await runs("part", "whole");
  const foldersOf = async (name: string) =>
    (await call(name, "list_allowed_directories")).result.text.split("\n").slice(1);
  await expect.poll(() => foldersOf("whole")).toEqual([folder.dir]);
  expect(await foldersOf("part")).toEqual([folder.path("public")]);
});
