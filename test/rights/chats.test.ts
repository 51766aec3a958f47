import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin({ TITLE_MODEL: "compatible/titler", DEBUG_BODIES: "on" });

const decide = (client: Client, { id, pending_actions }: any, decision: string) =>
  client.request("POST", `/api/chats/${id}/approvals?wait=60`, {
    call_id: pending_actions[0].call_id,
    decision,
  });

test("a grant is listed, lapses with its giver's right, and can be revoked", async () => {
  const { admin } = world;
  await admin.addServer("crm", (await startMcp()).url, { approval: "always" });
  const ada = await admin.member("ada");
  const chat = await ada.chat("/call crm__echo");
  const grants = async () => (await ada.get(`/api/chats/${chat.id}/grants`)).grants;
  await decide(ada, chat, "always");
  expect(await grants()).toMatchObject([{ tool: "crm__echo", granted_by: "key:ada" }]);

  await admin.ok("PATCH", "/api/servers/crm", { approvers: ["key:admin"] });
  const asked = { id: chat.id, ...(await ada.say(chat.id, "/call crm__echo")) };
  expect(asked.status).toBe("requires_action");
  await decide(admin, asked, "always");
  const [grant] = await grants();
  expect(
    (await (await admin.member("bob")).request("GET", `/api/chats/${chat.id}/grants`)).status,
  ).toBe(404);
  await ada.ok("DELETE", `/api/chats/${chat.id}/grants/${grant.id}`);
  expect((await ada.say(chat.id, "/call crm__echo")).status).toBe("requires_action");
});

test("a sub-agent's waiting call goes by the current approvers, and by its author's key", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("crm", mcp.url, { approval: "always" });
  const key = await admin.post("/api/keys", { owner: "cy" });
  const cy = new Client(world.url, key.token);
  const chat = await cy.chat('/call spawn_agent {"task": "/call crm__echo"}\n/call wait_agent');
  await admin.ok("PATCH", "/api/servers/crm", { approvers: ["key:admin"] });
  expect((await decide(cy, chat, "once")).body.error.code).toBe("not_an_approver");

  await admin.ok("DELETE", `/api/keys/${key.id}`);
  expect((await decide(admin, chat, "once")).body.error.kind).toBe("not_allowed");
  const [agent] = (await admin.run(chat.run_id)).summary.agents;
  await expect
    .poll(async () => (await admin.get(`/api/chats/${agent.chat_id}`)).status)
    .toMatch(/error|waiting/);
  expect(mcp.seen("tools/call")).toEqual([]);
});

test("a revoked key's queued message calls nothing, though its owner has another key", async () => {
  const { admin } = world;
  const mcp = await startMcp();
  await admin.addServer("crm", mcp.url);
  const [leaked, other] = [
    await admin.post("/api/keys", { owner: "di" }),
    await admin.member("di"),
  ];
  const { opened, open } = gate();
  world.model.next({ text: [opened] });
  const { id } = await other.start("Busy", { title: "Untitled" });
  await new Client(world.url, leaked.token).post(`/api/chats/${id}/messages`, {
    text: "/call crm__echo",
  });
  await admin.ok("DELETE", `/api/keys/${leaked.id}`);
  open();
  expect((await other.until(id, "error")).error.message).toContain("has been revoked");
  expect(mcp.seen("tools/call")).toEqual([]);
});

test("an edited message leaves its old text in no title, search, run or stored request", async () => {
  const { admin } = world;
  world.model.rule = ({ body, lastUser }) =>
    body.model === "titler" ? { text: `About ${lastUser}` } : undefined;
  const { id } = await admin.chat("password hunter2");
  const title = async () => (await admin.get(`/api/chats/${id}`)).title;
  await expect.poll(title).toBe("About password hunter2");
  await admin.say(id, "Is hunter2 good?");
  const [first] = await admin.messages(id);
  await admin.ok("PATCH", `/api/chats/${id}/messages/${first.id}?wait=60`, {
    text: "password removed",
  });
  await expect.poll(title).toBe("About password removed");

  const stored = async () =>
    JSON.stringify([
      ...(await Promise.all(
        ["chats", "chat_terms", "runs"].map((table) => world.sql(`select * from ${table}`)),
      )),
      await world.chatSql(
        id,
        "select text from documents union all select body from messages union all select body from outbox",
      ),
    ]);
  await expect
    .poll(stored)
    .toSatisfy(
      (text: string) => text.includes("About password removed") && !text.includes("hunter2"),
    );
  expect((await admin.get("/api/chats?q=removed")).chats).toMatchObject([{ id }]);
});

test("reading a chat's tools stores nothing in it", async () => {
  const { admin } = world;
  await admin.addServer("crm", (await startMcp()).url);
  const { id } = await (await admin.member("ed")).start(undefined);
  const documents = () => world.chatSql(id, "select * from documents");
  const before = await documents();
  expect((await admin.get(`/api/chats/${id}/tools`)).tools.map(({ name }) => name)).toContain(
    "crm__echo",
  );
  expect(await documents()).toEqual(before);
});

test("a chat with no message yet is in the index", async () => {
  const { id } = await world.admin.start(undefined, { labels: { empty: "" } });
  await expect
    .poll(async () => (await world.admin.get("/api/chats?label=empty")).chats)
    .toMatchObject([{ id }]);
});

test("an admin cannot retry the message of someone who has no key left", async () => {
  const { admin } = world;
  const key = await admin.post("/api/keys", { owner: "gone" });
  const { id } = await new Client(world.url, key.token).chat("hello");
  await admin.ok("DELETE", `/api/keys/${key.id}`);
  expect(await admin.request("POST", `/api/chats/${id}/retry`)).toMatchObject({
    status: 403,
    body: { error: { code: "not_allowed" } },
  });
});
