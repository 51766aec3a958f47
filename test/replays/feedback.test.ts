import { expect, test } from "vitest";
import { finishErasure } from "../operations/support.ts";
import { type Client, outcome } from "../support/client.ts";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { openShop } from "../visitors/support.ts";

const world = useDunlin();

async function answered(client: Client, text = "Hello", options = {}) {
  const { id, run_id } = await client.chat(text, options);
  const [asked, ...replies] = await client.messages(id);
  const urlOf = (message) => `/api/chats/${id}/messages/${message.id}/feedback`;
  return { id, run_id, asked, replies, urlOf, url: urlOf(replies.at(-1)) };
}

const said = ({ feedback = [] }: any) =>
  feedback.map(({ actor, rating, comment }) => `${actor} ${rating} ${comment}`);
const onRun = async (runId: string) => said(await world.admin.get(`/api/runs/${runId}`));
const found = async (query: string, client = world.admin) =>
  (await client.get(`/api/runs?${query}`)).runs.map(({ id }) => id);

test("each person has one rating for a turn, which lands on its run and its version", async () => {
  const { admin } = world;
  const ada = await admin.member("ada");
  await admin.ok("PUT", "/api/assistants/desk", { system_prompt: "One" });
  const first = await answered(ada, "/call notes__recall", { assistant: "desk" });
  await admin.ok("PUT", "/api/assistants/desk", { system_prompt: "Two" });
  const second = await answered(admin, "Hello", { assistant: "desk" });
  const other = await answered(admin);

  await ada.ok("PUT", first.urlOf(first.replies[0]), { rating: "up" });
  const comment = 'Not "rating":"up" at all';
  expect(
    await ada.ok("PUT", first.url, { rating: "down", comment: ` ${comment}\n` }),
  ).toMatchObject({ run_id: first.run_id, actor: "key:ada", comment });
  for (const { url } of [second, other]) await admin.ok("PUT", url, { rating: "up" });
  await expect.poll(() => found("feedback=up")).toEqual([other.run_id, second.run_id]);
  await admin.ok("PUT", first.url, { rating: "up" });
  await expect
    .poll(() => onRun(first.run_id))
    .toEqual([`key:ada down ${comment}`, "key:admin up null"]);
  expect(said(await ada.get(`/api/chats/${first.id}/feedback`))).toEqual([
    `key:ada down ${comment}`,
  ]);

  expect(await found("feedback=down")).toEqual([first.run_id]);
  expect(await found("feedback=up", ada)).toEqual([first.run_id]);
  expect(await found("feedback=up&assistant=desk")).toEqual([second.run_id, first.run_id]);
  expect(await found("feedback=up&assistant=desk&assistant_version=1")).toEqual([first.run_id]);
  expect((await admin.get("/api/assistants/desk/feedback")).versions).toEqual([
    { version: 2, up: 1, down: 0 },
    { version: 1, up: 1, down: 1 },
  ]);

  for (const client of [ada, ada, admin]) await client.ok("DELETE", first.url);
  await expect.poll(() => admin.get(`/api/runs/${first.run_id}`)).not.toHaveProperty("feedback");
  expect(await found("feedback=down")).toEqual([]);

  await admin.ok("DELETE", "/api/assistants/desk");
  await admin.ok("PUT", "/api/assistants/desk", {});
  expect((await admin.get("/api/assistants/desk/feedback")).versions).toEqual([]);
});

test("a bad rating is refused with its cause, and the earlier one stays", async () => {
  const { admin } = world;
  const { url, urlOf, asked, run_id } = await answered(admin);
  await admin.ok("PUT", url, { rating: "up" });
  const down = { rating: "down" };
  expect([
    await outcome(admin, "PUT", url, { rating: "meh" }),
    await outcome(admin, "PUT", url, { ...down, comment: "x".repeat(2001) }),
    await outcome(admin, "PUT", urlOf(asked), down),
    await outcome(admin, "PUT", urlOf({ id: 999 }), down),
    await outcome(await admin.member("eve"), "PUT", url, down),
    await outcome(await admin.member("vi", "viewer"), "PUT", url, down),
  ]).toEqual(
    [
      /^400 rating must be one of up, down/,
      /^400 comment .*2000/,
      /^400 .*only its replies/,
      /^404 .*message/,
      /^404 .*chat/,
      /^403/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  await expect.poll(() => onRun(run_id)).toEqual(["key:admin up null"]);
});

test("a visitor rates only the replies that they are shown, and sees only their own rating", async () => {
  const shop = await openShop(world.admin);
  const [ann, bob] = [await shop.visitor("ann"), await shop.visitor("bob")];
  const { id, url, urlOf, replies } = await answered(ann, "/call notes__recall");
  await world.admin.ok("PUT", url, { rating: "up", comment: "For the team" });
  const own = await ann.ok("PUT", url, { rating: "down", comment: "Slow" });
  expect(own).toEqual({
    message_id: replies[0].id,
    rating: "down",
    comment: "Slow",
    updated_at: expect.any(String),
  });
  expect(await ann.get(`/api/chats/${id}/feedback`)).toEqual({ feedback: [own] });
  const [, call] = await world.admin.messages(id);
  expect(await outcome(ann, "PUT", urlOf(call), { rating: "up" })).toMatch(/^404/);
  expect(await outcome(bob, "PUT", url, { rating: "up" })).toMatch(/^404/);
  expect(await outcome(bob, "GET", `/api/chats/${id}/feedback`)).toMatch(/^404/);
  await ann.ok("DELETE", url);
  await expect.poll(() => onRun(call.run_id)).toEqual(["key:admin up For the team"]);
});

test("a visitor's ratings are limited, apart from their messages", async () => {
  const limit = { namespace_id: "1", simple: { limit: 2, period: 60 } };
  const { admin } = await dunlinForTest({}, { ratelimits: { VISITOR_LIMIT: limit } });
  const ann = await (await openShop(admin)).visitor();
  const { id, url } = await answered(ann);
  await expect.poll(() => outcome(ann, "PUT", url, { rating: "up" })).toMatch(/^429 .*ratings/);
  expect(await outcome(ann, "POST", `/api/chats/${id}/messages`, { text: "More" })).toBe("202");
});

test("one turn takes only so much feedback, and keeps what it had", async () => {
  const { url, run_id } = await answered(world.admin);
  const long = { rating: "down", comment: "語".repeat(2000) };
  const outcomes: string[] = [];
  for (let count = 0; count < 22; count++)
    outcomes.push(await outcome(await world.admin.member(`r${count}`, "admin"), "PUT", url, long));
  expect(outcomes.slice(-2)).toEqual(["200", expect.stringMatching(/^413 .*128 KiB/)]);
  await expect.poll(() => onRun(run_id)).toHaveLength(21);
});

test("a rating is kept while D1 is down, and while its run is still in progress", async () => {
  const { admin, model } = world;
  const mend = await world.breakTable("runs");
  const offline = await answered(admin);
  await admin.ok("PUT", offline.url, { rating: "down" });
  expect(await onRun(offline.run_id)).toEqual(["key:admin down null"]);
  await world.restart();
  await mend();

  const { opened, open } = gate();
  model.next({ calls: [{ name: "notes__recall" }] }, { text: [opened, "Done"] });
  const { id } = await admin.post("/api/chats", { text: "Slowly" });
  await expect.poll(() => admin.messages(id)).toHaveLength(3);
  const [, step] = await admin.messages(id);
  await admin.ok("PUT", `/api/chats/${id}/messages/${step.id}/feedback`, { rating: "down" });
  open();
  await expect
    .poll(() =>
      world.sql(
        "select id from runs where feedback like '%down%' and status = 'completed' and id >= ? order by id",
        offline.run_id,
      ),
    )
    .toEqual([{ id: offline.run_id }, { id: step.run_id }]);
});

test("a retry leaves feedback on its run, and an edit takes only the comments after it", async () => {
  const { admin } = world;
  const { id, url, run_id } = await answered(admin);
  await admin.ok("PUT", url, { rating: "down", comment: "Wrong" });
  await admin.post(`/api/chats/${id}/retry?wait=60`);
  const later = await admin.say(id, "My password is hunter2");
  const [asked, reply] = (await admin.messages(id)).slice(-2);
  const laterUrl = `/api/chats/${id}/messages/${reply.id}/feedback`;
  await admin.ok("PUT", laterUrl, { rating: "down", comment: "It repeats hunter2" });
  await admin.ok("PATCH", `/api/chats/${id}/messages/${asked.id}?wait=60`, { text: "Hello" });
  await expect.poll(() => onRun(later.run_id)).toEqual(["key:admin down null"]);
  expect(await onRun(run_id)).toEqual(["key:admin down Wrong"]);

  expect(await outcome(admin, "PUT", laterUrl, { rating: "up" })).toMatch(/^404/);
  await admin.ok("DELETE", laterUrl);
  await expect.poll(() => onRun(later.run_id)).toEqual([]);
});

test("an erasure removes a person's feedback from other people's chats", async () => {
  const { admin } = world;
  const boss = await admin.member("boss", "admin");
  const { id, url, run_id } = await answered(admin);
  await admin.ok("PUT", url, { rating: "up" });
  await boss.ok("PUT", url, { rating: "down", comment: "Planted" });
  await expect.poll(() => world.sql("select 1 from chats where id = ?", id)).toHaveLength(1);
  await admin.ok("PUT", "/api/people/boss", { identities: ["key:boss"] });
  await admin.post("/api/people/boss/erase");
  await finishErasure(world, "boss");
  await expect.poll(() => onRun(run_id)).toEqual(["key:admin up null"]);
});
