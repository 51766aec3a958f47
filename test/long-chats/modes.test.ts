import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { addRepo } from "../support/mcp.ts";

const world = useDunlin();

const PROPOSE = { name: "propose_plan", input: { plan: "1. Push" } };
const mcpTools = () => world.model.last().tools.filter((name) => /^(repo|notes)__/.test(name));
const decide = (chat, decision: string) =>
  world.admin.post(`/api/chats/${chat.id}/approvals?wait=30`, {
    call_id: chat.pending_actions[0].call_id,
    decision,
  });

test("plan mode has only read-only tools until a person approves the plan", async () => {
  const called = await addRepo(world.admin);
  world.model.next(
    { calls: [{ name: "repo__read" }, { name: "repo__push" }, PROPOSE] },
    { calls: [{ name: "repo__push" }] },
  );
  const chat = await world.admin.chat("ship it", { mode: "plan" });
  expect(chat).toMatchObject({
    status: "requires_action",
    pending_actions: [{ kind: "approval", ...PROPOSE }],
  });
  expect(mcpTools()).toEqual(["notes__recall", "repo__read"]);
  expect(called()).toEqual(["read"]);
  const { summary } = await world.admin.run(chat.run_id);
  expect(summary.mode).toBe("plan");
  expect(summary.withheld_tools).toContainEqual(
    expect.objectContaining({ name: "repo__push", reason: "mode" }),
  );

  expect((await decide(chat, "always")).reply).toBe("Results: push got {}");
  expect((await world.admin.get(`/api/chats/${chat.id}`)).mode).toBe("normal");

  // "Always" did not approve the next plan, and a denial leaves the mode as it is.
  await world.admin.ok("PATCH", `/api/chats/${chat.id}`, { mode: "plan" });
  const again = await world.admin.say(chat.id, `/call propose_plan {"plan":"2. More"}`);
  expect((await decide({ ...again, id: chat.id }, "deny")).reply).toContain("denied");
  expect((await world.admin.get(`/api/chats/${chat.id}`)).mode).toBe("plan");
});

test("explore mode asks no server, and has no MCP tool", async () => {
  const called = await addRepo(world.admin);
  const chat = await world.admin.chat("/call repo__read", {
    mode: "explore",
    labels: { probe: "throw" },
  });
  expect(chat.reply).toContain("explore mode");
  expect([mcpTools(), called(), (await world.admin.run(chat.run_id)).summary.mcp_connect]).toEqual([
    [],
    [],
    [],
  ]);
});

test.each(["plan", "explore"])(
  "a change to %s holds for a call that was offered before it",
  async (mode) => {
    const called = await addRepo(world.admin);
    const held = gate();
    world.model.next({ text: [held.opened], calls: [{ name: "repo__push" }] });
    const { id } = await world.admin.start("go");
    await expect.poll(() => world.model.requests).toHaveLength(1);
    await world.admin.ok("PATCH", `/api/chats/${id}`, { mode });
    held.open();
    await world.admin.until(id);
    expect(called()).toEqual([]);
  },
);
