import { expect, test } from "vitest";
import { unpackDetail } from "../../lib/db/run-detail.ts";
import { oauthApp, ping } from "../mcp/oauth-client.ts";
import { addAssistant, remember, textsOf } from "../memory/support.ts";
import { call, LEAP_DAY } from "../schedules/support.ts";
import { Client } from "../support/client.ts";
import { nonEmpty } from "../support/lists.ts";
import { startMcp } from "../support/mcp.ts";
import { followLink, startOAuthMcp } from "../support/oauth-server.ts";
import { BOT, like, useDunlinWithSlack } from "../support/slack.ts";
import { finishErasure } from "./support.ts";

const world = useDunlinWithSlack({ ALLOW_PRIVATE_URLS: "on" });

async function erase(id: string, identities: string[]) {
  await world.admin.ok("PUT", `/api/people/${id}`, { name: "Name", identities, groups: ["sre"] });
  expect((await world.admin.request("POST", `/api/people/${id}/erase`)).status).toBe(202);
}
const statusOf = async (id: string) =>
  (await world.admin.request("GET", `/api/chats/${id}`)).status;
const untilListed = (id: string) =>
  expect.poll(() => world.sql("select 1 from chats where id = ?", id)).toHaveLength(1);

test("an erasure removes all that is theirs and nothing else, across a restart", async () => {
  const { admin, url } = world;
  const [cy, di] = [await admin.member("cy"), await admin.member("di")];
  const assistant = await addAssistant(admin, "shared");
  const crm = await startOAuthMcp();
  await admin.register("crm", crm.url, { auth: { type: "oauth", scope: "user" } });
  await followLink((await cy.post("/api/connections/crm/link")).url, "cy");
  const { bearer } = await (await oauthApp(url)).connect(cy);
  const personal = await addAssistant(admin);
  const { token } = await cy.post("/api/tokens", { assistant: personal, visitor: "v" });
  await admin.post("/api/keys", { owner: "cy", role: "workspace", workspace: "lab" });
  const theirs = [
    await remember(cy, assistant, "Planted fact"),
    await cy.chat(call("set", { ...LEAP_DAY, prompt: "Planted prompt" })),
    await remember(new Client(url, token), personal, "Planted fact of a visitor"),
  ];
  const kept = await remember(di, assistant, "Standup is at ten");
  for (const { id } of [...theirs, kept]) await untilListed(id);

  const mend = await world.breakTable("connections");
  await erase("cy", ["key:cy"]);
  expect([(await cy.request("GET", "/api/me")).status, (await ping(bearer)).status]).toEqual([
    401, 401,
  ]);
  await expect.poll(async () => (await admin.get("/api/people/cy")).erasure.problem).not.toBeNull();
  await mend();
  await world.restart();
  // Nothing but its alarm wakes it.
  await expect
    .poll(() => world.sql("select 1 from chats where owner = 'cy'"), { timeout: 40_000 })
    .toEqual([]);

  expect(await finishErasure(world, "cy")).toMatchObject({
    name: null,
    groups: [],
    suspended: true,
    erasure: {
      removed: { keys: 2, connectors: 1, workspaces: 1, accounts: 1, chats: 3, memories: 2 },
      shared_chats: { count: 0 },
    },
  });
  expect(await Promise.all([...theirs, kept].map(({ id }) => statusOf(id)))).toEqual([
    404, 404, 404, 200,
  ]);
  expect(await textsOf(admin)).toEqual(["Standup is at ten"]);
  const tables = await world.sql(
    "select name from sqlite_master where type = 'table' and name not glob '_cf*'",
  );
  for (const { name } of tables)
    expect([name, JSON.stringify(await world.sql(`select * from ${name}`))]).not.toContainEqual(
      like("Planted"),
    );
  for (const { detail } of nonEmpty(await world.sql("select detail from runs")))
    expect(JSON.stringify(unpackDetail(detail))).not.toContain("Planted");
  const { events } = await admin.get("/api/audit?action=person&target=cy");
  expect(events.map(({ action }) => action)).toEqual([
    "person.erased",
    "person.erase",
    "person.suspend",
    "person.create",
  ]);
}, 90_000);

test("their direct messages go, and the threads that hold their words are named", async () => {
  const { admin, slack } = world;
  const { channel } = await slack.direct("conversations.open", { users: BOT }, "ada");
  const direct = await slack.say("Private", { channel: channel.id });
  await slack.until(direct, [expect.any(String)]);
  const [shared, other] = [
    await slack.mention("One", { as: "bob" }),
    await slack.mention("Two", { as: "bob" }),
  ];
  await slack.until(shared, [like("One")]);
  await slack.mention(call("set", LEAP_DAY), { in: shared });
  await expect.poll(async () => (await admin.get("/api/schedules")).schedules).toHaveLength(1);
  const ids = await Promise.all([direct, shared, other].map(slack.chatId));
  for (const id of ids) await untilListed(id);
  const runsOf = (person: "ada" | "bob") =>
    world.sql(
      "select 1 from runs where actor = ? and kind = 'chat_turn' and status = 'completed'",
      slack.actor(person),
    );
  await expect.poll(() => runsOf("ada")).toHaveLength(2);
  await expect.poll(() => runsOf("bob")).toHaveLength(2);

  await erase("ada", [slack.actor("ada")]);
  const { erasure } = await finishErasure(world, "ada");
  expect(erasure).toMatchObject({
    removed: { chats: 1, schedules: 1 },
    shared_chats: { count: 1, ids: [ids[1]] },
  });
  expect(erasure.left[0]).toContain("messages in 1 chat");
  expect(await Promise.all(ids.map(statusOf))).toEqual([404, 200, 200]);
  expect([await runsOf("ada"), (await runsOf("bob")).length]).toEqual([[], 2]);
  expect((await admin.get("/api/schedules")).schedules).toEqual([]);
});

test("an admin's erasure ends their waiting turn in another's direct message, and leaves that chat", async () => {
  const { admin, slack } = world;
  await admin.addServer("till", (await startMcp()).url, { approval: "always" });
  const { channel } = await slack.direct("conversations.open", { users: BOT }, "bob");
  const direct = await slack.say("Mine", { channel: channel.id, as: "bob" });
  await slack.until(direct, [expect.any(String)]);
  const id = await slack.chatId(direct);
  const root = await admin.member("root", "admin");
  expect((await root.say(id, "/call till__echo")).pending_actions).toHaveLength(1);
  await untilListed(id);

  await erase("root", ["key:root"]);
  const { erasure } = await finishErasure(world, "root");
  expect(erasure).toMatchObject({ removed: { chats: 0 }, shared_chats: { ids: [id] } });
  expect((await admin.get(`/api/chats/${id}`)).pending_actions).toEqual([]);
  // Any change publishes the runs that are still in progress.
  await admin.ok("PATCH", `/api/chats/${id}`, { title: "Kept" });
  await expect
    .poll(() => world.sql("select summary ->> 'title' as title from chats where id = ?", id))
    .toEqual([{ title: "Kept" }]);
  expect(await world.sql("select id from runs where actor = 'key:root'")).toEqual([]);
});

test("one customer is erased, and the key's other visitors stay", async () => {
  const { admin, url } = world;
  const shop = await admin.member("shop");
  const assistant = await addAssistant(admin);
  const ids: string[] = [];
  for (const visitor of ["a", "b"]) {
    const { token } = await shop.post("/api/tokens", { assistant, visitor });
    ids.push((await remember(new Client(url, token), assistant, `Fact ${visitor}`)).id);
    await untilListed(ids.at(-1)!);
  }
  await erase("customer-a", ["visitor:shop:a"]);
  await finishErasure(world, "customer-a");
  expect(await Promise.all(ids.map(statusOf))).toEqual([404, 200]);
  expect(await textsOf(admin, `assistant=${assistant}`)).toEqual(["Fact b"]);
  expect((await shop.request("GET", "/api/me")).status).toBe(200);
});

test("a chat that reaches the index late is erased too, and the record holds until then", async () => {
  const { admin } = world;
  const { id } = await (await admin.member("eve")).chat("Hello", { title: "Late" });
  await expect
    .poll(() => world.sql("select 1 from runs where chat_id = ? and status = 'completed'", id))
    .toHaveLength(1);
  await world.sql("update chats set owner = 'unlisted' where id = ?", id);
  await erase("eve", ["key:eve"]);
  await expect
    .poll(() => world.sql("select erasure ->> 'step' as step from people where id = 'eve'"))
    .toEqual([{ step: "late_chats" }]);
  await world.sql("update chats set owner = 'eve' where id = ?", id);
  for (const [method, body] of [["PATCH", { suspended: false }], ["DELETE"]] as const)
    expect((await admin.request(method, "/api/people/eve", body)).status).toBe(409);
  const listed = { people: [{ id: "eve", name: "Eve", identities: ["key:eve"] }] };
  expect(await admin.ok("PUT", "/api/config", listed)).toEqual({ changes: [] });

  await finishErasure(world, "eve");
  for (const file of [listed, { people: [] }])
    expect(await admin.ok("PUT", "/api/config?prune=true", file)).toEqual({ changes: [] });
  expect(await statusOf(id)).toBe(404);
  await admin.ok("DELETE", "/api/people/eve");
  expect((await admin.request("POST", "/api/people/eve/erase")).status).toBe(404);
});
