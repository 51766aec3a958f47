import { chmodSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Disk } from "../../cli/agent/discovery/disk.ts";
import { watch } from "../../cli/agent/discovery/watch.ts";
import { startHost } from "./host.ts";
import { type Folder, scratchWorkspace } from "./support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
  vi.spyOn(console, "log").mockImplementation(() => {});
});

describe("changes", () => {
  test("start and stop just the servers concerned", async () => {
    const steady = { ...folder.server("steady"), env: { A: "1", B: "2" } };
    folder.config({ steady, edited: folder.server("edited") });
    const agent = await startHost(folder);
    await agent.runs("edited", "steady");

    folder.plugin("kit", { tool: folder.server("tool") });
    await agent.runs("edited", "kit/tool", "steady");

    folder.config({
      edited: folder.server("edited", "v2"),
      steady: { ...steady, env: { B: "2", A: "1" } },
    });
    await expect.poll(() => folder.lives("edited")).toEqual([false, true]);
    expect(folder.lives("tool")).toEqual([true]);

    rmSync(folder.path("plugins/kit"), { recursive: true });
    await expect.poll(() => folder.lives("tool")).toEqual([false]);
    expect(folder.lives("steady")).toEqual([true]);

    rmSync(folder.path(".mcp.json"));
    await expect
      .poll(() => [folder.lives("steady"), folder.lives("edited")])
      .toEqual([[false], [false, false]]);
  });

  test("a loser starts only once the order, or the winner's leaving, makes it the winner", async () => {
    folder.plugin("first", { db: folder.server("first") }, "plugins/a");
    folder.plugin(
      "second",
      { db: folder.server("second"), own: folder.server("own") },
      "plugins/b",
    );
    const agent = await startHost(folder);
    await agent.runs("first/db", "second/own");
    expect(agent.resource("second/db")).toMatchObject({ status: "error", conflict: "first/db" });
    expect(folder.lives("second")).toEqual([]);

    renameSync(folder.path("plugins/a"), folder.path("plugins/c"));
    await agent.runs("second/db", "second/own");
    expect(folder.lives("first")).toEqual([false]);

    folder.config({ db: folder.server("config") });
    await agent.runs("db", "second/own");
    folder.config({});
    await agent.runs("second/db", "second/own");
    expect(["config", "second", "own"].map(folder.lives)).toEqual([[false], [false, true], [true]]);
  });

  test("that come while a server is still stopping are not lost, and two never run at once", async () => {
    folder.config({ db: folder.server("old", "stubborn") });
    const agent = await startHost(folder);
    await agent.runs("db");
    folder.config({ db: folder.server("between") });
    await expect.poll(() => agent.report().starting).toEqual(["db"]);
    folder.config({ db: folder.server("new") });
    folder.plugin("kit", { tool: folder.server("tool") });

    await expect.poll(() => folder.lives("new")).toEqual([true]);
    expect([...folder.lives("old"), ...folder.lives("between")]).not.toContain(true);
    await agent.runs("db", "kit/tool");
  });

  test("a change in the middle of a reading is taken up, and three in a row give up", async () => {
    const path = folder.path("source");
    const log: string[] = [];
    let changesLeft = 5;
    folder.write(path, "first");
    const read = (disk: Disk) => {
      const text = disk.text(path);
      log.push("read");
      if (changesLeft > 0) folder.write(path, `${--changesLeft} left`);
      return text;
    };
    const controller = new AbortController();
    onTestFinished(() => controller.abort());
    const note = (line: string) => void log.push(line);
    watch({ read, onSettled: note, onUnsettled: note }, controller.signal).catch(() => {});
    await expect
      .poll(() => log)
      .toEqual(["read", "read", "read", "read", path, "read", "read", "read", "0 left"]);
  });

  test("sources that keep changing give an error, and the last good set goes on running", async () => {
    folder.config({ db: folder.server("good") });
    const agent = await startHost(folder);
    let serial = 0;
    const churn = setInterval(
      () => folder.config({ db: folder.server("churn", String(serial++)) }),
      5,
    );
    onTestFinished(() => clearInterval(churn));

    await expect.poll(() => agent.resource(".mcp.json")?.error).toContain("3 attempts");
    expect((await agent.call("db", "echo", { text: "still here" })).result.text).toBe("still here");
    expect([folder.lives("good"), folder.lives("churn")]).toEqual([[true], []]);

    clearInterval(churn);
    await expect.poll(() => folder.lives("churn")).toEqual([true]);
    expect(agent.resource(".mcp.json")?.status).toBe("ok");
  });

  test("are looked for less often where looking is slow", async () => {
    const times: number[] = [];
    const slowLook = vi.spyOn(Disk.prototype, "firstChange").mockImplementation((later) => {
      if (!later) times.push(performance.now());
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return undefined;
    });
    onTestFinished(() => slowLook.mockRestore());
    await startHost(folder);
    await expect.poll(() => times.length).toBeGreaterThan(1);
    // Load can only lengthen the pause.
    expect(times[1] - times[0]).toBeGreaterThan(900);
  });

  test("a ./ command that appears later is started", async () => {
    const late = (label: string) => ({
      type: "stdio",
      command: "./bin/run",
      args: folder.server(label).args,
    });
    folder.plugin("kit", { tool: late("tool") });
    folder.config({ own: late("own") });
    const agent = await startHost(folder);
    expect(agent.resource("kit/tool")?.error).toContain("does not exist");
    expect(agent.resource("own")?.error).toContain("was not found");

    for (const root of [".", "plugins/kit"])
      folder.write(`${root}/bin/run`, '#!/bin/sh\nexec node "$@"\n');
    await expect.poll(() => agent.resource("kit/tool")?.error).toContain("not an executable");
    for (const root of [".", "plugins/kit"]) chmodSync(folder.path(`${root}/bin/run`), 0o755);
    await agent.runs("kit/tool", "own");
  });

  test("a cwd that comes to lead outside the plugin stops its server", async () => {
    folder.plugin("kit", { tool: { ...folder.server("tool"), cwd: "./work" } });
    folder.write("plugins/kit/work/keep", "");
    const agent = await startHost(folder);
    await agent.runs("kit/tool");
    rmSync(folder.path("plugins/kit/work"), { recursive: true });
    symlinkSync(folder.base, folder.path("plugins/kit/work"));
    await expect.poll(() => agent.resource("kit/tool")?.error).toContain("cwd leads outside");
    await expect.poll(() => folder.lives("tool")).toEqual([false]);
  });

  test("a call meant for a server that has since changed is not made", async () => {
    folder.config({ db: folder.server("old") });
    const agent = await startHost(folder);
    const [{ identity }] = agent.report().servers;
    folder.config({ db: folder.server("new") });
    await expect.poll(() => folder.lives("new")).toEqual([true]);
    const request = { kind: "call", identity, tool: "echo", input: {} } as const;
    expect(await agent.host.answer(request, new AbortController().signal)).toMatchObject({
      result: { is_error: true, text: expect.stringContaining("not made") },
    });
  });
});
