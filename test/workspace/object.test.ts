import { beforeAll, describe, expect, test } from "vitest";
import { DISMISSED } from "../../schema/workspace-host.ts";
import { startMcp } from "../support/mcp.ts";
import { listing, useDesk } from "./desk.ts";

const { world, desk, refusalOf, connectAgent, chat, statusOf } = useDesk();

async function evict() {
  const [{ id }] = await world.sql("select id from workspaces where name = ?", desk.name);
  await world.miniflare.unsafeEvictDurableObject("dunlin", "Workspace", {
    name: id,
    webSockets: "hibernate",
  });
}

describe("a turn", () => {
  test("has workspace tools after an admin server's, and before an inline server's", async () => {
    const [admin, inline] = await Promise.all([
      startMcp({ tools: ["read"] }),
      startMcp({ tools: ["write", "extra"] }),
    ]);
    await world.admin.addServer("db", admin.url);
    await connectAgent();
    const { reply, run_id } = await chat(desk.ada, "/call db__read {}\n/call db__write {}", {
      inline_servers: [{ slug: "db", url: inline.url }],
    });
    expect(reply).toContain("read got {}");
    expect(reply).toContain("did write");
    expect(world.model.offered("db__")).toEqual(["db__read", "db__write", "db__extra"]);
    expect((await desk.ada.run(run_id)).summary.withheld_tools).toMatchObject([
      { name: "db__read", source: "workspace", reason: "name_taken" },
      { name: "db__write", source: "inline", reason: "name_taken" },
    ]);
  });

  test("does not wait for an offline workspace, which shows in mcp_connect and to the model", async () => {
    const agent = await connectAgent();
    agent.socket.close();
    await agent.closed;
    expect(await desk.ada.get(desk.path)).toMatchObject({
      online: false,
      last_seen_at: expect.any(String),
      resources: [{ kind: "plugin" }],
    });
    const { run_id, reply } = await chat(desk.ada, "hello");
    expect(reply).toBe("You said: hello");
    expect(await desk.ada.connect(run_id, desk.name)).toMatchObject({
      source: "workspace",
      outcome: "error",
      waited_ms: 0,
      error: expect.stringContaining("offline"),
    });
    expect(world.model.last().system).toContain(`tools are missing: ${desk.name}`);
    expect(world.model.offered()).not.toContain("db__read");
  });

  test("does not wait for a server that is still starting, and records it", async () => {
    await (await connectAgent()).report({ starting: ["kit/slow"] });
    const { run_id } = await chat(desk.ada, "hello");
    expect(world.model.offered()).toContain("db__read");
    expect(await desk.ada.connect(run_id, "kit/slow")).toMatchObject({
      waited_ms: 0,
      error: "It is still starting",
    });
  });

  test("is told that a call was not made where the agent left before it", async () => {
    const agent = await connectAgent();
    world.model.next(async () => {
      agent.socket.close();
      await agent.closed;
      return { calls: [{ name: "db__write" }] };
    });
    expect((await chat(desk.ada, "go")).reply).toContain("not made: the workspace is offline");
  });
});

describe("while D1 is down", () => {
  const failedQueries = () => world.logs("D1 query failed").length;

  test("a workspace serves on its last known terms", async () => {
    await connectAgent();
    const { id } = await chat(desk.ada, "hello");
    // A change makes the isolate's copy stale.
    await desk.ada.ok("PATCH", desk.path, {});
    await world.breakTable("workspaces");
    const before = failedQueries();
    expect((await desk.ada.say(id, "/call db__read")).reply).toBe("Results: did read");
    expect(await statusOf(desk.bob, "GET")).toBe(404);
    await expect.poll(failedQueries).toBeGreaterThan(before);
  });

  test("an agent keeps its socket, and a new one is told to try again", async () => {
    await connectAgent();
    await world.breakTable("keys");
    const before = failedQueries();
    const { id } = await chat(world.admin, "hello");
    await expect.poll(failedQueries).toBeGreaterThan(before);
    expect((await world.admin.say(id, "/call db__read")).reply).toBe("Results: did read");
    expect(await refusalOf(desk.ada.token)).toBe(503);
  });

  test("with no terms known, a turn goes on without the workspace", async () => {
    await connectAgent();
    const { id } = await chat(world.admin, "hello");
    await world.restart();
    await world.breakTable("workspaces");
    const { reply, run_id } = await world.admin.say(id, "again");
    expect(reply).toBe("You said: again");
    expect((await world.admin.connect(run_id, desk.name)).error).toContain(
      "database could not answer",
    );
  });
});

describe("the socket", () => {
  test("and a report larger than a row outlast hibernation", async () => {
    const agent = await connectAgent();
    const wordy = ["x", "y", "z"].map((slug) => listing(slug, ["one"], "é".repeat(450_000)));
    await agent.report({ servers: [listing("db"), ...wordy] });
    await evict();
    expect((await chat(desk.ada, "/call db__write")).reply).toBe("Results: did write");
  });

  test("goes to a newly started agent, but not to one that was away meanwhile", async () => {
    const first = await connectAgent({ query: "agent=first" });
    first.mode = "hold";
    const { id } = await desk.ada.start("/call db__write", { workspace: desk.name });
    await expect.poll(() => first.requests).toHaveLength(1);

    const second = await connectAgent();
    expect(await first.closed).toEqual([DISMISSED, "Another agent has taken over this workspace."]);
    await expect
      .poll(() => desk.ada.results(id))
      .toMatchObject([{ text: expect.stringContaining("outcome is unknown") }]);
    expect(second.requests).toEqual([]);
    expect(await refusalOf(desk.ada.token, "agent=first&returning=true")).toBe(409);
    expect((await desk.ada.get(desk.path)).online).toBe(true);
  });

  test.each([
    ["not JSON", "{"],
    ["report.resources is not valid", '{"type":"report","report":{}}'],
    ["nests too deep", `${"[".repeat(200)}${"]".repeat(200)}`],
    ["larger than 16 MiB", `"${"x".repeat(17 * 2 ** 20)}"`],
  ])("is closed on a message with the fault: %s", async (problem, frame) => {
    const agent = await connectAgent();
    agent.socket.send(frame);
    expect(await agent.closed).toEqual([DISMISSED, expect.stringContaining(problem)]);
  });

  describe("that is dead without closing", () => {
    beforeAll(() => world.restart({ MCP_CONNECT_TIMEOUT_MS: "2000" }));

    test("fails the first call with an unknown outcome, and is offline from then on", async () => {
      const agent = await connectAgent();
      world.model.next(() => {
        agent.mode = "dead";
        return { calls: [{ name: "db__write" }] };
      });
      expect((await chat(desk.ada, "go")).reply).toContain(
        "went offline during this call. The outcome is unknown",
      );
      expect((await desk.ada.get(desk.path)).online).toBe(false);
    });

    test("is offline once its heartbeat stops, and not before, also across hibernation", async () => {
      const agent = await connectAgent();
      const since = Date.now();
      await expect
        .poll(async () => Date.parse((await desk.ada.get(desk.path)).last_seen_at) - since, {
          interval: 500,
        })
        .toBeGreaterThan(6000);
      await evict();
      expect((await desk.ada.get(desk.path)).online).toBe(true);
      agent.mode = "dead";
      await expect
        .poll(async () => (await desk.ada.get(desk.path)).online, { interval: 500 })
        .toBe(false);
    });
  });
});
