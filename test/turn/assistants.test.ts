import { describe, expect, test } from "vitest";
import { decide } from "../../durable-objects/chat/core/actions.ts";
import { edit, retry } from "../../durable-objects/chat/core/inbox.ts";
import { updateChat } from "../../durable-objects/chat/core/manage.ts";
import { pendingActions } from "../../durable-objects/chat/core/view.ts";
import { agents } from "../../durable-objects/chat/features/agents/feature.ts";
import { takeReport } from "../../durable-objects/chat/features/agents/parent.ts";
import { assistantsFrom } from "../../durable-objects/chat/features/assistants/feature.ts";
import type { Feature } from "../../durable-objects/chat/features/feature.ts";
import { plans } from "../../durable-objects/chat/features/plans/feature.ts";
import { isAmongUsers } from "../../lib/identity/assistants.ts";
import { AssistantDefinition } from "../../schema/assistants.ts";
import { ADA, type Desk, never, openDesk } from "./desk.ts";

async function openWith(definition: object, setup = {}, others: Feature[] = []) {
  const d1 = { current: null as any, isDown: false };
  const save = (fields: object) => {
    const version = (d1.current?.version ?? 0) + 1;
    const made = { version, updated_at: new Date(version).toISOString(), updated_by: "key:admin" };
    d1.current = { slug: "desk", ...made, ...AssistantDefinition.parse(fields) };
  };
  save(definition);
  const feature = assistantsFrom({
    find: async () => (d1.isDown ? Promise.reject(new Error("D1 is down")) : d1.current),
    mayRun: isAmongUsers,
    hasServer: async (_env, { servers }, slug) => servers?.includes(slug) ?? true,
  });
  const desk = await openDesk({
    setup: { assistant: "desk", ...setup },
    features: [feature, plans, ...others],
  });
  return Object.assign(desk, { d1, save });
}

const offered = (desk: Desk) => desk.prompts.at(-1)!.tools.map(({ name }) => name);
const systems = (desk: Desk) => desk.prompts.map(({ system }) => system);
const approve = (desk: Desk) =>
  desk.do((chat) =>
    decide(chat, ADA, { call_id: pendingActions(chat)[0].call_id, decision: "once" }),
  );

async function waitingForApproval(definition = {}) {
  const desk = await openWith({ system_prompt: "One", ...definition });
  desk.server.approval = "always";
  desk.replies.push([["crm__write"]]);
  await desk.say("go");
  return desk;
}

describe("versions", () => {
  test("each turn takes the current one, and its run records it", async () => {
    const desk = await openWith({ system_prompt: "One" });
    await desk.say("first");
    desk.save({ system_prompt: "Two" });
    await desk.say("second");
    expect(systems(desk)).toEqual(["One", "Two"]);
    expect(desk.runs).toMatchObject([
      { assistant: "desk", assistant_version: 1 },
      { assistant: "desk", assistant_version: 2 },
    ]);
  });

  test("a waiting turn keeps the one that it began with", async () => {
    const desk = await waitingForApproval();
    desk.save({ system_prompt: "Two" });
    await approve(desk);
    expect([systems(desk), desk.called]).toEqual([["One", "One"], ["crm__write"]]);
    expect(desk.runs.at(-1)!.assistant_version).toBe(1);
  });

  test("so does a turn that crashed in its first request", async () => {
    const desk = await openWith({ system_prompt: "One" });
    desk.replies.push(() => never);
    await desk.say("go");
    desk.crash();
    desk.save({ system_prompt: "Two" });
    await desk.do(desk.wake);
    expect(systems(desk)).toEqual(["One", "One"]);
    expect(desk.runs).toMatchObject([{ status: "completed", assistant_version: 1 }]);
  });

  test("a cache that is behind does not take a chat back to an older one", async () => {
    const desk = await openWith({ system_prompt: "One" });
    const old = desk.d1.current;
    desk.save({ system_prompt: "Two" });
    await desk.say("first");
    desk.d1.current = old;
    await desk.say("second");
    expect(systems(desk)).toEqual(["Two", "Two"]);
  });

  test("while D1 is down a chat goes on with its copy, and one without a copy fails", async () => {
    const desk = await openWith({ system_prompt: "One", deny: ["crm__write"] });
    desk.d1.isDown = true;
    await desk.say("first");
    expect([desk.chat.state.error?.kind, desk.prompts]).toEqual(["preparation", []]);
    desk.d1.isDown = false;
    await desk.say("second");
    desk.d1.isDown = true;
    await desk.say("third");
    expect([systems(desk), offered(desk)]).toEqual([["One", "One"], ["crm__read"]]);
  });
});

describe("the ceiling", () => {
  test.for([
    [{ allow: ["crm__r*"] }, ["crm__read"]],
    [{ allow: ["*"], deny: ["crm__*"] }, ["mine"]],
    [{ deny: [" crm__write "] }, ["crm__read", "mine"]],
    [{ allow: [] }, []],
    [{ mode: "explore" }, ["mine"]],
  ] as const)("%j leaves %j, and a call to another is not run", async ([rules, names]) => {
    const mine = { name: "mine", description: "", input_schema: {} };
    const desk = await openWith(rules, { tools: [mine] });
    desk.replies.push([["crm__write"]]);
    await desk.say("go");
    expect([offered(desk), desk.called]).toEqual([names, []]);
  });

  test("holds through an edit and a retry", async () => {
    const desk = await openWith({ deny: ["crm__write"] });
    await desk.say("go");
    const [first] = desk.chat.transcript.page(1, { after: 0 }).messages;
    desk.replies.push([["crm__write"]], "No", [["crm__write"]]);
    await desk.do((chat) => edit(chat, ADA, { messageId: first.id, text: "write" }));
    await desk.do((chat) => retry(chat, ADA));
    expect([desk.prompts.length, desk.called]).toEqual([5, []]);
  });

  test.for([{ deny: ["crm__write"] }, { servers: ["wiki"] }, { mode: "plan" }])(
    "an approved call is not sent once the assistant has %j",
    async (change) => {
      const desk = await waitingForApproval();
      desk.save(change);
      await approve(desk);
      expect(desk.called).toEqual([]);
      expect(desk.lines().join()).toContain("the assistant may no longer use crm__write");
    },
  );

  test("a tool that is allowed in mid-turn waits for the next turn", async () => {
    const desk = await waitingForApproval({ deny: ["crm__read"] });
    desk.save({});
    await approve(desk);
    expect(offered(desk)).toEqual(["crm__write"]);
  });

  test("only an approved plan lifts its plan mode", async () => {
    const desk = await openWith({ mode: "plan" });
    await desk.do((chat) => updateChat(chat, { mode: "normal" }));
    desk.replies.push([["propose_plan", { plan: "Write" }]]);
    await desk.say("go");
    expect(offered(desk)).toEqual(["propose_plan", "crm__read"]);
    await approve(desk);
    expect(offered(desk)).toEqual(["crm__read", "crm__write"]);
  });

  test.for([
    [{ mode: "plan" }, { mode: "plan", system_prompt: "Two" }, ["crm__write"]],
    [{ mode: "plan" }, { mode: "plan", deny: ["propose_plan"] }, []],
    [{}, { mode: "plan" }, []],
  ] as const)("a plan approved under %j, and then %j, lets %j run", async ([first, next, runs]) => {
    const desk = await openWith(first, { mode: "plan" });
    desk.replies.push([["propose_plan", { plan: "Write" }]]);
    await desk.say("go");
    await approve(desk);
    desk.save(next);
    desk.replies.push([["crm__write"]]);
    await desk.say("again");
    expect(desk.called).toEqual(runs);
  });

  test("its step limit ends the turn", async () => {
    const desk = await openWith({ max_steps: 2 });
    desk.replies.push([["crm__read"]], [["crm__read"]], [["crm__read"]]);
    await desk.say("go");
    expect(desk.called).toHaveLength(2);
    expect(desk.chat.state.error?.message).toContain("limit of 2 steps");
  });
});

test.for([
  ["was deleted", (desk: any) => (desk.d1.current = null)],
  ["may not use", (desk: any) => desk.save({ actors: ["key:bob"] })],
] as const)("a waiting turn stops with “%s”", async ([words, change]) => {
  const desk = await waitingForApproval();
  change(desk);
  await approve(desk);
  expect([desk.chat.state.error?.kind, desk.called]).toEqual(["not_allowed", []]);
  expect(desk.chat.state.error?.message).toContain(words);
});

test("a run is not counted to an assistant that its channel took away as the turn began", async () => {
  const channel: Feature = {
    inChat: (chat) => ({ beforeTurn: async () => updateChat(chat, { assistant: null }) }),
  };
  const desk = await openWith({}, {}, [channel]);
  await desk.say("go");
  expect(desk.runs.map(({ status, assistant }) => [status, assistant])).toEqual([
    ["completed", undefined],
  ]);
});

describe("an assistant that may not spawn", () => {
  const jobs = { to_agent() {} };
  const unsent: Feature = { ...agents, inChat: (chat) => ({ ...agents.inChat!(chat), jobs }) };

  test.for([{ deny: ["spawn_*"] }, { allow: ["wait_agent", "crm__*"] }])(
    "by %j is not offered wait_agent, and its run says why",
    async (rules) => {
      const desk = await openWith(rules, {}, [unsent]);
      await desk.say("go");
      expect(offered(desk)).toEqual(["crm__read", "crm__write"]);
      expect(desk.runs[0].summary.withheld_tools).toContainEqual(
        expect.objectContaining({ name: "wait_agent", reason: "assistant" }),
      );
    },
  );

  test.for([
    ["its rules have changed", { assistant: "desk" }],
    ["the chat has been given to it", { assistant: undefined }],
  ] as const)("still hears from a sub-agent that began before %s", async ([, setup]) => {
    const desk = await openWith({}, setup, [unsent]);
    desk.server.approval = "always";
    desk.replies.push([["spawn_agent", { task: "Dig" }]], [["crm__write"]], [["wait_agent"]]);
    await desk.say("go");
    desk.save({ deny: ["spawn_agent"] });
    desk.chat.commit(() => desk.chat.configure({ assistant: "desk" }));
    await approve(desk);

    const { turn, usage } = desk.chat.state;
    const [agent_id] = Object.values(turn!.agents!);
    const ending = { outcome: "completed", reply: "Gold", error: null, approvals: [] } as any;
    await desk.do((chat) =>
      takeReport(chat, { agent_id, serial: 1, run_id: "", usage, ...ending }),
    );
    expect(desk.lines().slice(-2)).toEqual([expect.stringContaining("Gold"), "assistant: Done"]);

    await desk.say("again");
    expect(offered(desk)).toEqual(["crm__read", "crm__write"]);
  });
});
