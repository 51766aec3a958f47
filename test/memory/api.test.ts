import { expect, test } from "vitest";
import { Client, outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { openShop } from "../visitors/support.ts";
import { addAssistant, remember, saving, textsOf, untilRecalled } from "./support.ts";

const world = useDunlin();

const listed = (assistant: string) =>
  world.sql("select actor from memory_scopes where assistant = ? order by actor", assistant);

test("a person's memory reaches their next chat and nobody else's, until they delete it", async () => {
  const { admin, model } = world;
  const [ada, bob] = await Promise.all([admin.member("ada"), admin.member("bob")]);
  const [assistant, other] = [await addAssistant(admin), await addAssistant(admin)];
  const first = await remember(ada, assistant, "Drinks rooibos");
  await world.restart();

  const chat = await untilRecalled(model, "Drinks rooibos", () =>
    ada.chat("A drink?", { assistant }),
  );
  for (const [client, slug] of [
    [bob, assistant],
    [admin, assistant],
    [ada, other],
  ] as const) {
    await client.chat("/call memory__search {}", { assistant: slug });
    expect(model.last().text).not.toContain("rooibos");
  }

  const { memories } = await ada.get("/api/memories");
  expect(memories).toEqual([
    {
      id: expect.any(String),
      assistant,
      scope: "person",
      actor: "key:ada",
      text: "Drinks rooibos",
      chat_id: first.id,
      created_at: expect.any(String),
    },
  ]);
  const path = `/api/memories/${memories[0].id}`;
  expect(await textsOf(bob)).toEqual([]);
  expect(await outcome(bob, "GET", "/api/memories?actor=key:ada")).toMatch(/^403 actor/);
  expect(await outcome(bob, "DELETE", path)).toBe("404 There is no such memory.");

  await world.evict(chat.id);
  expect(await outcome(ada, "DELETE", path)).toBe("204");
  expect(await outcome(ada, "DELETE", path)).toMatch(/^404/);
  expect((await admin.get(`/api/audit?target=${memories[0].id}`)).events).toMatchObject([
    { action: "memory.delete", actor: "key:ada" },
  ]);
  const copies = () => world.chatSql(chat.id, "select text from documents where name = 'recalled'");
  await expect.poll(async () => JSON.parse((await copies())[0].text).memories).toEqual([]);
  await expect.poll(() => listed(assistant)).toEqual([]);

  await remember(ada, assistant, "Drinks mate");
  expect(await textsOf(ada)).toEqual(["Drinks mate"]);
});

test("a shared memory reaches everyone, and is listed for whoever it came from", async () => {
  const { admin, model } = world;
  const [cy, di] = await Promise.all([admin.member("cy"), admin.member("di")]);
  const assistant = await addAssistant(admin, "shared");
  await remember(cy, assistant, "Deploys are on Tuesday");
  await remember(di, assistant, "Standup is at ten");
  await untilRecalled(model, "Deploys are on Tuesday", () => di.chat("When?", { assistant }));
  expect([await textsOf(cy), await textsOf(di)]).toEqual([
    ["Deploys are on Tuesday"],
    ["Standup is at ten"],
  ]);
  const [{ id }] = (await cy.get("/api/memories")).memories;
  await admin.ok("DELETE", `/api/memories/${id}`);
  await expect.poll(() => listed(assistant)).toEqual([{ actor: "key:di" }]);
});

test("an admin pages through every scope, also while deleting, and filters", async () => {
  const { admin } = world;
  const [assistant, shared] = [await addAssistant(admin), await addAssistant(admin, "shared")];
  const texts = (owner: string) => [1, 2, 3].map((n) => `${owner} Café ${n}`);
  const owners = Array.from({ length: 8 }, (_, n) => `p${n}`);
  for (const owner of owners) await remember(await admin.member(owner), assistant, ...texts(owner));
  await remember(admin, shared, "100% shared");

  expect(await textsOf(admin, "actor=key:p3")).toEqual(texts("p3"));
  expect(await textsOf(admin, "q=P5%20cafe")).toEqual(texts("p5"));
  expect(await textsOf(admin, "q=%25")).toEqual(["100% shared"]);
  expect(await textsOf(admin, `scope=shared&assistant=${shared}`)).toEqual(["100% shared"]);
  expect(await textsOf(admin, `scope=person&assistant=${shared}`)).toEqual([]);

  const seen: string[] = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const query = `assistant=${assistant}&limit=5${cursor && `&cursor=${cursor}`}`;
    const { memories, next_cursor } = await admin.get(`/api/memories?${query}`);
    expect(memories).toHaveLength(next_cursor ? 5 : 4);
    for (const { id, text } of memories) {
      seen.push(text);
      await admin.ok("DELETE", `/api/memories/${id}`);
    }
    cursor = next_cursor;
  }
  expect(seen.sort()).toEqual(owners.flatMap(texts));
  expect(await outcome(admin, "GET", "/api/memories?cursor=x")).toMatch(/^400 cursor/);
  expect(await outcome(admin, "DELETE", "/api/memories/nonsense")).toMatch(/^404/);
});

test("a search that finds nothing in its share of the scopes says where to go on", async () => {
  const { admin, sql } = world;
  const assistant = await addAssistant(admin);
  await remember(admin, assistant, "The needle");
  await sql(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 250)
     insert into memory_scopes select assistant, printf('%024d', i), actor, assistant_created_at, person
     from n, memory_scopes where assistant = ?`,
    assistant,
  );
  const { memories, next_cursor } = await admin.get(
    `/api/memories?assistant=${assistant}&q=needle`,
  );
  expect(memories).toEqual([]);
  expect(await textsOf(admin, `assistant=${assistant}&cursor=${next_cursor}`)).toEqual([
    "The needle",
  ]);
  await sql("delete from memory_scopes where id like '00000000%'");
});

test("each visitor has a memory, which the key's owner can list and delete and the token cannot", async () => {
  const { admin, model } = world;
  const { slug, owner, backEnd, visitor } = await openShop(admin, { memory: "person" });
  const [ann, ben] = [await visitor("ann: ü"), await visitor("ben")];
  await remember(ann, slug, "Wears size 38");
  await ben.chat("My size?");
  expect(model.last().text).not.toContain("size 38");
  const chat = await untilRecalled(model, "size 38", () => ann.chat("My size?"));
  expect(await ann.lines(chat.id)).toEqual(["user: My size?", "assistant: Hello."]);

  const query = `actor=${encodeURIComponent(`visitor:${owner}:ann: ü`)}`;
  const [{ id }] = (await backEnd.get(`/api/memories?${query}`)).memories;
  expect(await textsOf(backEnd)).toEqual([]);
  expect(await outcome(ann, "GET", "/api/memories")).toMatch(/^403/);
  expect(await outcome(ann, "DELETE", `/api/memories/${id}`)).toMatch(/^403/);
  expect(await outcome(backEnd, "DELETE", `/api/memories/${id}`)).toBe("204");
});

test("a key that is limited to assistants reaches only their memories", async () => {
  const { admin } = world;
  const [mine, other] = [await addAssistant(admin), await addAssistant(admin)];
  const eve = await admin.member("eve");
  await remember(eve, mine, "Inside");
  await remember(eve, other, "Outside");
  const { token } = await admin.post("/api/keys", { owner: "eve", assistants: [mine] });
  const limited = new Client(admin.url, token);
  expect([await textsOf(limited), await textsOf(limited, `assistant=${other}`)]).toEqual([
    ["Inside"],
    [],
  ]);
  const [{ id }] = (await eve.get(`/api/memories?assistant=${other}`)).memories;
  expect(await outcome(limited, "DELETE", `/api/memories/${id}`)).toMatch(/^404/);
});

test("memories outlast an assistant's versions, and are erased with it", async () => {
  const { admin, model } = world;
  const assistant = await addAssistant(admin);
  const path = `/api/assistants/${assistant}`;
  await remember(admin, assistant, "From the first life");
  await admin.ok("PUT", path, {});
  await admin.ok("PUT", "/api/config", { assistants: [{ slug: assistant, memory: "person" }] });
  const chat = await untilRecalled(model, "first life", () => admin.chat("hello", { assistant }));
  const [{ id }] = (await admin.get(`/api/memories?assistant=${assistant}`)).memories;

  // With the sweep kept from running, the successor still gets nothing.
  const mend = await world.breakTable("memory_scopes");
  await admin.ok("DELETE", path);
  await admin.ok("PUT", path, { memory: "person" });
  await expect.poll(() => world.logs("memories not swept")).toHaveLength(1);
  await mend();
  await admin.say(chat.id, "/call memory__search {}");
  expect(model.last().text).not.toContain("first life");
  expect(await textsOf(admin, `assistant=${assistant}`)).toEqual([]);

  await admin.say(chat.id, saving("From the second life"));
  await (await world.miniflare.getWorker()).scheduled({});
  expect(await outcome(admin, "DELETE", `/api/memories/${id}`)).toMatch(/^404/);
  expect(await textsOf(admin, `assistant=${assistant}`)).toEqual(["From the second life"]);
  await admin.ok("DELETE", path);
  await expect.poll(() => listed(assistant)).toEqual([]);
});

test("the offline model remembers from one chat to the next, and a prune erases that", async () => {
  const { admin } = world;
  const assistants = [{ slug: "demo", memory: "person", model: "offline/offline" }];
  await admin.ok("PUT", "/api/config", { assistants });
  const say = (text: string) => admin.chat(text, { assistant: "demo" });
  await say("remember that I like tea");
  expect((await say("What do you remember?")).reply).toContain("I like tea");
  await admin.ok("PUT", "/api/config?prune=true", { assistants: [] });
  await expect.poll(() => listed("demo")).toEqual([]);
});

test("without D1 a first memory is refused and not stored, and a later one is saved", async () => {
  const { admin } = world;
  const assistant = await addAssistant(admin);
  const fay = await admin.member("fay");
  await remember(admin, assistant, "One");
  const mend = await world.breakTable("memory_scopes");
  expect((await remember(admin, assistant, "Two")).reply).toContain("Saved as");
  expect((await remember(fay, assistant, "Lost")).reply).toContain("database could not answer");
  await mend();
  await remember(fay, assistant, "Three");
  expect(await textsOf(admin, `assistant=${assistant}`)).toEqual(["One", "Three", "Two"]);
});
