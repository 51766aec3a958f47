import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { nonEmpty } from "../support/lists.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";

const world = useDunlin();

/** The mock model makes a call of each line, and the sub-agent's model does the same with its task. */
const delegate = (...tasks: string[]) =>
  [
    ...tasks.map((task) => `/call spawn_agent ${JSON.stringify({ task })}`),
    "/call wait_agent",
  ].join("\n");
const requestsFor = (task: string) =>
  world.model.requests.filter(({ lastUser }) => lastUser === task);

async function agentsOf(id: string): Promise<string[]> {
  return (await world.admin.results(id)).flatMap(
    ({ text }) => /^Started the sub-agent (\w+)/.exec(text)?.[1] ?? [],
  );
}

test("sub-agents run in chats of their own, cannot spawn, and their usage adds up", async () => {
  const chat = await world.admin.chat(delegate("first job", "second job"));
  expect(chat.reply).toMatch(
    /answered:\nYou said: first job\n\n.*answered:\nYou said: second job$/,
  );
  expect(requestsFor("first job")[0].tools).not.toContain("spawn_agent");
  expect(chat.usage).toMatchObject({ input_tokens: 40, output_tokens: 20 });

  const { agents } = (await world.admin.run(chat.run_id)).summary;
  expect(agents.map(({ chat_id }) => chat_id).sort()).toEqual((await agentsOf(chat.id)).sort());
  expect(await world.admin.get(`/api/chats/${agents[0].chat_id}`)).toMatchObject({
    parent_id: chat.id,
    owner: "admin",
  });

  await world.admin.ok("DELETE", `/api/chats/${chat.id}`);
  await expect
    .poll(async () => (await world.admin.request("GET", `/api/chats/${agents[0].chat_id}`)).status)
    .toBe(404);
});

test("at most five run at once, and an interrupt passes down to them", async () => {
  world.model.rule = ({ lastUser }) => (lastUser === "slow" ? { text: [never] } : undefined);
  const { id, run_id } = await world.admin.start(delegate(...Array(6).fill("slow")));
  await expect.poll(() => requestsFor("slow")).toHaveLength(5);
  expect((await world.admin.results(id)).at(-1).text).toContain("5 sub-agents are running already");

  await expect.poll(async () => (await world.admin.run(run_id)).summary.agents).toHaveLength(5);

  await world.admin.post(`/api/chats/${id}/interrupt`);
  for (const agent of nonEmpty(await agentsOf(id))) await world.admin.until(agent);
  await expect
    .poll(() => requestsFor("slow").map(({ aborted }) => aborted))
    .toEqual(Array(5).fill(true));
});

test("a sub-agent has its parent's actor and servers, and no others", async () => {
  const [open, closed] = [await startMcp(), await startMcp()];
  await world.admin.addServer("open", open.url, { identity_headers: true });
  await world.admin.addServer("unchosen", closed.url);
  await world.admin.addServer("private", closed.url, {
    availability: "force_on",
    actors: ["key:admin"],
  });
  const task = "/call open__echo\n/call unchosen__echo\n/call private__echo\n/call ask";
  const chat = await (await world.admin.member("boss")).chat(delegate(task), {
    servers: ["open"],
    tools: [{ name: "ask" }],
  });
  expect(chat.reply.match(/no tool named/g)).toHaveLength(3);
  expect(open.seen("tools/call")[0].headers["x-dunlin-actor"]).toBe("key:boss");
  expect(closed.seen("tools/call")).toEqual([]);
});

test("the sub-agents of a plan-mode chat get no MCP tools, and their internal servers are not asked", async () => {
  const { id } = await world.admin.chat(delegate("look around"), {
    mode: "plan",
    labels: { probe: "on" },
  });
  expect(requestsFor("look around")[0].tools.filter((name) => name.includes("__"))).toEqual([]);
  const [agent] = await agentsOf(id);
  expect(
    await world.chatSql(agent, "select name from documents where name like 'server/%'"),
  ).toEqual([]);
});

test("approvals pass up one by one, under the server's rules, across a restart", async () => {
  const mcp = await startMcp({ tools: ["push", "merge"] });
  await world.admin.addServer("repo", mcp.url, { approval: "always", approvers: ["key:lead"] });
  const lead = await world.admin.member("lead");
  const chat = await world.admin.chat(
    delegate('/call repo__push {"to":"main"}\n/call repo__merge'),
  );
  expect(chat).toMatchObject({
    status: "requires_action",
    pending_actions: [{ name: "repo__push", input: { to: "main" } }],
  });
  const decide = (who, { call_id }, decision: string) =>
    who.request("POST", `/api/chats/${chat.id}/approvals`, { call_id, decision });

  await world.restart();
  expect((await decide(world.admin, chat.pending_actions[0], "once")).status).toBe(403);
  expect((await decide(lead, chat.pending_actions[0], "once")).status).toBe(202);
  const { pending_actions } = await world.admin.until(chat.id, "requires_action");
  expect(pending_actions).toMatchObject([{ name: "repo__merge" }]);
  // The first answer, sent again, is no answer to the second question.
  expect((await decide(world.admin, chat.pending_actions[0], "once")).status).toBe(409);
  await decide(lead, pending_actions[0], "deny");

  await world.admin.until(chat.id);
  expect((await world.admin.lines(chat.id)).at(-1)).toMatch(/push got.*denied/);
  expect(mcp.seen("tools/call")).toHaveLength(1);
});

test("an approval that is given in the sub-agent's own chat frees its parent", async () => {
  await world.admin.addServer("repo", (await startMcp()).url, { approval: "always" });
  const { id } = await world.admin.chat(delegate("/call repo__echo"));
  const agent = await world.admin.get(`/api/chats/${(await agentsOf(id))[0]}`);
  await world.admin.post(`/api/chats/${agent.id}/approvals`, {
    call_id: agent.pending_actions[0].call_id,
    decision: "once",
  });
  await world.admin.until(id);
  expect((await world.admin.lines(id)).at(-1)).toContain("echo got");
});

test("sub-agents outlive a restart, and one that fails or is deleted does not strand its parent", async () => {
  const held = gate();
  const scripts = {
    steady: { text: [held.opened, "done"] },
    broken: { status: 401 },
    doomed: { text: [never] },
  };
  world.model.rule = ({ lastUser }) => scripts[lastUser];
  const { id } = await world.admin.start(delegate("steady", "broken", "doomed"));
  await expect.poll(() => requestsFor("steady").length * requestsFor("doomed").length).toBe(1);
  await world.restart();
  held.open();
  const agents = await agentsOf(id);
  await world.admin.ok("DELETE", `/api/chats/${agents[2]}`);

  await world.admin.until(id);
  expect((await world.admin.lines(id)).at(-1)).toMatch(
    /answered:\ndone\n\n.* failed: .*\n\n.* was interrupted/,
  );
  expect(
    await world.chatSql(id, "select name from documents where name like 'agent/%'"),
  ).toHaveLength(3);
  expect(await world.admin.lines(agents[0])).toEqual(["user: steady", "assistant: done"]);
});

test("a restart in the middle of spawning makes no twin", async () => {
  const held = gate();
  world.model.rule = ({ lastUser }) =>
    lastUser === "only one" ? { text: [held.opened, "done"] } : undefined;
  const { id } = await world.admin.start(delegate("only one"));
  await expect.poll(() => requestsFor("only one")).toHaveLength(1);
  const [agent] = await agentsOf(id);
  const [{ call_id }] = await world.admin.results(id);

  // Puts the chat back to where the call had no result yet, and its order was not acknowledged.
  const open = JSON.stringify({
    id: call_id,
    stage: "started",
    server: "builtin",
    repeatable: true,
  });
  const order = JSON.stringify({
    type: "to_agent",
    agent_id: agent,
    actor: "key:admin",
    order: { do: "start", task: "only one" },
  });
  await world.chatSql(
    id,
    `update documents set text = json_insert(text, '$.turn.calls[#]', json('${open}')) where name = 'state'`,
  );
  await world.chatSql(id, `insert into outbox values (9000, 'agent:${agent}', 0, 0, '${order}')`);
  await world.restart();
  held.open();

  await world.admin.until(id);
  await expect.poll(() => world.chatSql(id, "select id from outbox")).toEqual([]);
  expect(await agentsOf(id)).toEqual([agent, agent]);
  expect(await world.admin.lines(agent)).toEqual(["user: only one", "assistant: done"]);
});

test("a parent that enters plan mode takes its sub-agents' tools away", async () => {
  const mcp = await startMcp();
  await world.admin.addServer("repo", mcp.url);
  const held = gate();
  world.model.rule = ({ lastUser, lastResults }) =>
    lastUser === "write" && lastResults.length === 0
      ? { text: [held.opened], calls: [{ name: "repo__echo" }] }
      : undefined;
  const { id } = await world.admin.start(delegate("write"));
  await expect.poll(() => requestsFor("write")).toHaveLength(1);
  await world.admin.ok("PATCH", `/api/chats/${id}`, { mode: "plan" });
  const [agent] = await agentsOf(id);
  await expect
    .poll(async () => (await world.admin.get(`/api/chats/${agent}`)).mode)
    .toBe("explore");
  held.open();
  await world.admin.until(id);
  expect(mcp.seen("tools/call")).toEqual([]);
});

test('after "always" the parent does not ask about the calls that it covered', async () => {
  const held = gate();
  const mcp = await startMcp({ onCall: () => held.opened.then(() => "pushed") });
  await world.admin.addServer("repo", mcp.url, { approval: "always" });
  const { id, pending_actions } = await world.admin.chat(
    delegate("/call repo__echo\n/call repo__echo"),
  );
  await world.admin.post(`/api/chats/${id}/approvals`, {
    call_id: pending_actions[0].call_id,
    decision: "always",
  });
  await expect.poll(() => mcp.seen("tools/call")).toHaveLength(2);
  expect(await world.admin.get(`/api/chats/${id}`)).toMatchObject({
    status: "running",
    pending_actions: [],
  });
  held.open();
  await world.admin.until(id);
});
