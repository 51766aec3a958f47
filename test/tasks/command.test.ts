import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { freePort, gate, type Handler, sendJson } from "../support/http.ts";
import { commandEnv, runCommand } from "../support/process.ts";
import { serveForTest } from "../support/site.ts";
import { startAgentApi, startMcpCommand, statusesOf, workspaceKey } from "./support.ts";

const world = useDunlin();
const link = "https://example.com/pull/1";
const taskFlags = (slug: string) => ["--task", slug, "--workspace", "laptop"];

async function startTask(slug: string, flags: string[] = [], env = {}) {
  const key = await workspaceKey(world.admin, "laptop");
  const agent = await startMcpCommand([...taskFlags(slug), ...flags], {
    ...commandEnv(key),
    ...env,
  });
  const statuses = () => statusesOf(key, "laptop", slug);
  const until = (count: number) =>
    expect.poll(async () => (await statuses()).length).toBeGreaterThanOrEqual(count);
  return Object.assign(agent, { statuses, until });
}

/** `dunlin mcp` in front of a stand-in for the deployment, which answers as the test says. */
async function startAgainst(handler: Handler) {
  const server = await serveForTest(handler);
  const flags = [...taskFlags("fix"), "--allowed-tools", "report_task"];
  return startMcpCommand(flags, { DUNLIN_URL: server.url, DUNLIN_TOKEN: "key" });
}

describe("the watcher", () => {
  test("and a real client's calls yield exactly these statuses", async () => {
    const api = await startAgentApi();
    const agent = await startTask("mixed", ["--agentapi-url", api.url]);
    expect(await agent.tools()).toEqual(["report_task"]);
    await api.connected();

    api.message(0, "user");
    api.status("running");
    await agent.until(1);
    await agent.report("working", "Reading the code", link);
    await agent.report("working", "Reading the code", link);
    api.message(1, "agent");
    api.status("stable");
    await agent.until(3);

    // A person types, the agent's screen redraws, and the history is replayed.
    api.status("running");
    api.message(1, "agent");
    api.message(0, "user");
    api.status("stable");
    await api.reconnect();

    api.message(2, "user");
    api.status("running");
    await agent.until(4);
    await agent.report("working", "Running the tests");
    await agent.report("complete", " ", link);
    api.message(3, "agent");
    api.status("stable");
    await api.reconnect();

    // A message that is sent while the watcher is away is new when it is replayed.
    api.hangUp();
    api.message(4, "user");
    api.status("running");
    await agent.until(7);
    await agent.report("failure", "The build is broken");
    api.status("stable");
    await api.reconnect();
    await agent.client.close();

    expect(await agent.statuses()).toEqual([
      ["working", "", null],
      ["working", "Reading the code", link],
      ["idle", "Reading the code", link],
      ["working", "Reading the code", link],
      ["working", "Running the tests", null],
      ["complete", "Running the tests", link],
      ["working", "Running the tests", link],
      ["failure", "The build is broken", null],
    ]);
  });

  describe("of a restarted process", () => {
    /** The first process sees one message, reports `state`, and leaves. */
    async function afterFirstProcess(slug: string, state: string) {
      const api = await startAgentApi();
      const start = () => startTask(slug, ["--agentapi-url", api.url]);
      api.message(0, "user");
      api.status("running");
      const first = await start();
      await first.until(1);
      await first.report(state, "The fix");
      await first.until(2);
      await first.client.close();
      /** The states that a second process adds from AgentAPI's history. */
      async function added() {
        const count = api.connections;
        const second = await start();
        await api.connected(count + 1);
        await api.reconnect();
        await second.client.close();
        return (await second.statuses()).slice(2).map(([state]) => state);
      }
      return { api, added };
    }

    test.for(["stable", "running"] as const)(
      "leaves complete alone while the agent is %s",
      async (status) => {
        const { api, added } = await afterFirstProcess(`done-${status}`, "complete");
        api.status(status);
        expect(await added()).toEqual([]);
      },
    );

    test("takes up a message that came while no process ran", async () => {
      const { api, added } = await afterFirstProcess("missed", "complete");
      api.message(1, "user");
      api.status("stable");
      expect(await added()).toEqual(["working", "idle"]);
    });

    test("turns the working that the last one left into idle", async () => {
      const { api, added } = await afterFirstProcess("left", "working");
      api.status("stable");
      expect(await added()).toEqual(["idle"]);
    });

    test("takes a live message as new, whatever AgentAPI's clock says", async () => {
      const api = await startAgentApi();
      const key = await workspaceKey(world.admin, "laptop");
      await key.post("/api/workspaces/laptop/tasks/skew", { state: "complete" });
      const agent = await startTask("skew", ["--agentapi-url", api.url]);
      await api.connected();
      api.message(0, "user", new Date(0));
      await agent.until(2);
      expect((await agent.statuses())[1][0]).toBe("working");
    });
  });

  test("that starts during an outage loses nothing", async () => {
    const api = await startAgentApi();
    api.message(0, "user");
    const port = await freePort();
    const agent = await startMcpCommand([...taskFlags("fix"), "--agentapi-url", api.url], {
      DUNLIN_URL: `http://127.0.0.1:${port}`,
      DUNLIN_TOKEN: "key",
    });
    await expect.poll(() => agent.stderr).toContain("Reports are waiting");
    const states: string[] = [];
    await serveForTest((_request, response, { state }) => {
      if (state) states.push(state);
      sendJson(response, 201, {});
    }, port);
    await expect.poll(() => states).toEqual(["working", "idle"]);
  });

  test("waits for an AgentAPI that starts late, takes its first running as working, and skips junk", async () => {
    const port = await freePort();
    const agent = await startTask("late", [], { DUNLIN_AGENTAPI_URL: `http://127.0.0.1:${port}/` });
    await expect.poll(() => agent.stderr).toContain("Reconnecting to AgentAPI");
    const api = await startAgentApi({ status: "running", port });
    await agent.until(1);
    api.write(
      ': ping\n\nevent: status_change\ndata: {oops\n\nevent: agent_error\ndata: {"status":"stable"}\n\n',
    );
    api.write('event: message_update\ndata: null\n\nevent: status_change\r\ndata: {"status":');
    api.write('"stable"}\r\n\r\n');
    await agent.until(2);
    expect(await agent.statuses()).toEqual([
      ["working", "", null],
      ["idle", "", null],
    ]);
    expect(api.connections).toBe(1);
  });

  test("pauses longer after each failed connection", async () => {
    const times: number[] = [];
    const broken = await serveForTest((_request, response) => {
      times.push(performance.now());
      response.writeHead(502).end();
    });
    const agent = await startTask("backoff", ["--agentapi-url", broken.url]);
    await expect.poll(() => times.length).toBeGreaterThanOrEqual(4);
    // Load can only lengthen a pause. The third is a second, less a quarter at most.
    expect(times[3] - times[2]).toBeGreaterThan(700);
    expect(agent.stderr.match(/HTTP 502/g)).toHaveLength(1);
  });

  test.for(["not a url", "localhost:3284"])(
    "is off with the URL %j, and the server still runs",
    async (url) => {
      const agent = await startTask(`off-${url.length}`, ["--agentapi-url", url]);
      await agent.report("working", "Still here");
      await agent.until(1);
      expect(agent.stderr).toMatch(/warning: The watcher is off: --agentapi-url/);
    },
  );
});

describe("report_task", () => {
  test("refuses a bad state, summary or link, and says which", async () => {
    const agent = await startTask("bad");
    for (const [result, field] of [
      [await agent.report("done", "x"), "state"],
      [await agent.report("idle", "x".repeat(161)), "160 characters"],
      [await agent.report("idle", "x", "src/main.ts"), "link"],
    ])
      expect(result).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(field) }],
      });
    await agent.report("idle", "🐦".repeat(160));
    await agent.client.close();
    expect(await agent.statuses()).toEqual([["idle", "🐦".repeat(160), null]]);
  });

  test("inherits the summary that an earlier process reported", async () => {
    const before = await startTask("restarted");
    await before.report("working", "Halfway", link);
    await before.until(1);
    const after = await startTask("restarted");
    await after.report("complete", "");
    await after.until(2);
    expect((await after.statuses())[1]).toEqual(["complete", "Halfway", link]);
  });

  test("needs both --task and --workspace", async () => {
    const { code, stderr } = await runCommand(["mcp", "--task", "fix"], {
      env: commandEnv(world.admin),
    });
    expect([code, stderr]).toEqual([1, "dunlin: --task and --workspace go together. Give both.\n"]);
  });
});

describe("the queue", () => {
  test("keeps the newest 512 reports through an outage, and sends them in order", async () => {
    let down = true;
    const received: string[] = [];
    const agent = await startAgainst((_request, response, { summary }) => {
      if (!down) received.push(summary);
      sendJson(response, down ? 503 : 201, {});
    });
    const summaries = Array.from({ length: 600 }, (_, index) => `step ${index}`);
    for (const summary of summaries)
      expect((await agent.report("working", summary)).isError).toBeFalsy();
    await expect
      .poll(async () => (await agent.report("working", "")).content[0].text)
      .toMatch(/held up.*HTTP 503/);
    down = false;
    await expect.poll(() => received.at(-1)).toBe("step 599");
    // The one that was on its way as the outage ended may be older.
    expect(received.slice(-512)).toEqual(summaries.slice(-512));
    expect(received).not.toContain("step 87");
    expect(agent.stderr.match(/the oldest are dropped/g)).toHaveLength(1);
  });

  test("never blocks the tool, sends one report at a time, and empties when the client leaves", async () => {
    const held = gate();
    const received: string[] = [];
    const agent = await startAgainst(async (_request, response, { summary }) => {
      received.push(summary);
      await held.opened;
      sendJson(response, 201, {});
    });
    for (const summary of ["a", "b", "c"]) await agent.report("working", summary);
    await expect.poll(() => received).toEqual(["a"]);
    const closed = agent.client.close();
    held.open();
    await closed;
    expect(received).toEqual(["a", "b", "c"]);
  });

  test("retries after a broken connection or a proxy's page, and gives up on a refused report", async () => {
    const received: string[] = [];
    const agent = await startAgainst((_request, response, { summary }) => {
      const count = received.push(summary);
      if (count === 1) return response.destroy();
      if (count === 2) return response.end("<html>Sign in to this network</html>");
      if (count === 3)
        return sendJson(response, 400, { error: { code: "invalid_request", message: "No." } });
      sendJson(response, 201, {});
    });
    await agent.report("working", "a");
    await agent.report("working", "b");
    await expect.poll(() => received).toEqual(["a", "a", "a", "b"]);
    expect(agent.stderr).toContain("A report was refused: No.");
  });
});
