import {
  lastAssistantMessageIsCompleteWithApprovalResponses as hasApprovals,
  lastAssistantMessageIsCompleteWithToolCalls as hasResults,
  validateUIMessages,
} from "ai";
import { describe, expect, test } from "vitest";
import { startShop } from "../questions/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { addRepo } from "../support/mcp.ts";
import { linesOf, openChat } from "./support.ts";

const world = useDunlin();

const guarded = (options = {}) => addRepo(world.admin, { approval: "always", ...options });

const decide = (chat, approved: boolean) =>
  chat.addToolApprovalResponse({ id: chat.part("approval-requested").approval.id, approved });
const ended = (chat, ...endings: string[]) => expect.poll(() => chat.seen.endings).toEqual(endings);

test("a server's calls are parts with their results, and its progress is data", async () => {
  await world.admin.addServer("shop", (await startShop()).url);
  const chat = openChat(world.admin, { onToolCall: () => expect.unreachable() });
  await chat.sendMessage({ text: "/call shop__count\n/call nothing" });
  expect(chat.lastMessage.parts.slice(1, 3)).toMatchObject([
    { type: "dynamic-tool", toolName: "shop__count", state: "output-available", output: "Counted" },
    { toolName: "nothing", state: "output-error" },
  ]);
  expect(chat.seen.data.findLast(({ type }) => type === "data-progress").data).toMatchObject({
    name: "shop__count",
    progress: 3,
  });
  await chat.matchesHistory();
});

describe("an approval", () => {
  test("is asked for, also after a reload, and taken once", async () => {
    const called = await guarded();
    const first = openChat(world.admin, { sendAutomaticallyWhen: hasApprovals });
    await first.sendMessage({ text: "/call repo__push\n/call repo__merge" });
    await first.matchesHistory();
    const chat = await first.reload();
    await decide(chat, true);
    await decide(chat, false);
    await ended(chat, "stop");
    expect(linesOf(chat.lastMessage)).toEqual([
      "repo__push: output-available",
      "repo__merge: output-denied",
      expect.stringMatching(/^text: Results: .*push got/),
    ]);
    await world.admin.post("/api/ui/chat", chat.seen.bodies[0]);
    expect(called()).toEqual(["push"]);
    await validateUIMessages({ messages: chat.messages });
    await validateUIMessages(await chat.history());
  });

  test("is for the server's approvers, and the page learns what they decided", async () => {
    const called = await guarded({ approvers: ["key:lead"] });
    const chat = openChat(await world.admin.member("ada"));
    await chat.sendMessage({ text: "/call repo__push" });
    const call_id = chat.part("approval-requested").toolCallId;
    await decide(chat, true);
    await chat.sendMessage();
    expect(chat.error?.message).toContain("not_an_approver");
    const lead = await world.admin.member("lead");
    await lead.post(`/api/chats/${await chat.chatId()}/approvals`, { call_id, decision: "deny" });
    await chat.sendMessage();
    expect(chat.part("output-denied").approval.approved).toBe(false);
    expect([called(), chat.seen.endings.at(-1)]).toEqual([[], "stop"]);
  });

  test("that a new message has denied stays denied, in its own message", async () => {
    const called = await guarded();
    const chat = openChat(world.admin);
    await chat.sendMessage({ text: "/call repo__push" });
    const { id } = chat.part("approval-requested").approval;
    await chat.sendMessage({ text: "never mind" });
    await chat.addToolApprovalResponse({ id, approved: true });
    await chat.sendMessage();
    expect(chat.lines().slice(1, 3)).toEqual(["repo__push: output-denied", "text: never mind"]);
    expect([called(), chat.messages.length]).toEqual([[], 4]);
  });

  test("of a sub-agent is asked for in the same way", async () => {
    const called = await guarded();
    const chat = openChat(world.admin, { sendAutomaticallyWhen: hasApprovals });
    const task = JSON.stringify({ task: "/call repo__push\n/call repo__merge" });
    await chat.sendMessage({ text: `/call spawn_agent ${task}\n/call wait_agent` });
    await chat.matchesHistory();
    await decide(chat, true);
    await ended(chat, "tool-calls", "tool-calls");
    await decide(chat, false);
    await ended(chat, "tool-calls", "tool-calls", "stop");
    expect(linesOf(chat.lastMessage)).toEqual([
      "spawn_agent: output-available",
      "wait_agent: output-available",
      "repo__push: output-available",
      "repo__merge: output-denied",
      expect.stringContaining("push got"),
    ]);
    expect(called()).toEqual(["push"]);
    await validateUIMessages({ messages: chat.messages });
  });
});

test("the page's own function runs once, and a replay does not run it again", async () => {
  const calls: any[] = [];
  const chat = openChat(world.admin, {
    body: { tools: [{ name: "locate" }] },
    sendAutomaticallyWhen: hasResults,
    onToolCall({ toolCall: { toolCallId, input } }) {
      calls.push(input);
      void chat.addToolOutput({ tool: "locate", toolCallId, output: { city: "Oslo" } });
    },
  });
  await chat.sendMessage({ text: '/call locate {"exact":true}\n/call notes__recall' });
  await ended(chat, "tool-calls", "stop");
  expect(chat.lastMessage.parts[1]).toMatchObject({
    type: "tool-locate",
    output: '{"city":"Oslo"}',
  });
  expect(world.model.last().lastResults).toContain('{"city":"Oslo"}');
  await chat.matchesHistory();
  await (await chat.reload({ always: true })).resumeStream();
  expect(calls).toEqual([{ exact: true }]);
});

test("a result that the page makes up for a server's call is not taken", async () => {
  await guarded();
  const chat = openChat(world.admin);
  await chat.sendMessage({ text: "/call repo__push" });
  const { toolCallId } = chat.part("approval-requested");
  await chat.addToolOutput({ tool: "repo__push", toolCallId, output: "done" });
  await chat.sendMessage();
  expect(linesOf(chat.lastMessage)).toEqual(["repo__push: approval-requested"]);
  expect(await world.admin.results(await chat.chatId())).toEqual([]);
});

test("a server's question is a data part, until it is answered", async () => {
  await world.admin.addServer("shop", (await startShop()).url);
  const chat = openChat(world.admin);
  const asked = () => chat.lastMessage.parts.find(({ type }) => type === "data-question").data;
  await chat.sendMessage({ text: "/call shop__buy" });
  expect(asked()).toMatchObject({ message: "How many?", schema: { required: ["count"] } });
  await chat.matchesHistory();
  for (const content of [{ count: 2 }, undefined]) {
    const { call_id, question } = asked();
    const answer = { call_id, question, action: "accept", content };
    await world.admin.post(`/api/chats/${await chat.chatId()}/inputs`, answer);
    await chat.sendMessage();
  }
  expect([asked(), chat.lines().at(-1)]).toEqual([null, expect.stringContaining("Bought 2")]);
});
