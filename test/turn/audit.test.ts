import { expect, test } from "vitest";
import { deleteChat } from "../../durable-objects/chat/core/manage.ts";
import { VISIBLE_AFTER_MS } from "../../durable-objects/chat/core/run.ts";
import { audit } from "../../durable-objects/chat/features/audit/feature.ts";
import { APPROVAL_TIMEOUT_MS } from "../../schema/limits.ts";
import { never, openDesk } from "./desk.ts";

/** A chat, and the trail as D1 would keep it: one event for each id. */
async function audited(setup = {}) {
  const rows = new Map<string, any>();
  const d1 = { writes: 0, answer: async () => {} };
  const store = ({ event }) => {
    rows.set(event.id, event);
    d1.writes++;
    return d1.answer();
  };
  const feature = { inChat: (chat) => ({ ...audit.inChat!(chat), jobs: { audit: store } }) };
  const desk = await openDesk({ features: [feature], setup });
  desk.publish = async ({ events = [] }) => {
    for (const event of events) await store({ event });
  };
  const trail = () =>
    [...rows.values()].map(({ actor, action, target }) => `${actor} ${action} ${target}`);
  return { desk, d1, trail };
}

test("a crash during the call and during the event's write leaves one event", async () => {
  const { desk, d1, trail } = await audited();
  [desk.answer, d1.answer] = [() => never, () => never];
  desk.replies.push([["crm__write"]]);
  await desk.say("Go");
  await desk.clock.advance(VISIBLE_AFTER_MS);
  desk.crash();
  d1.answer = async () => {};
  desk.wake();
  await desk.clock.advance(60_000);
  expect(d1.writes).toBe(2);
  expect(trail()).toEqual(["key:ada tool.call crm__write"]);
});

test("an event that waits for its young turn outlasts a crash, and the chat's deletion", async () => {
  for (const end of [(desk) => desk.crash(), (desk) => desk.do((chat) => deleteChat(chat, "x"))]) {
    const { desk, trail } = await audited();
    desk.answer = () => never;
    desk.replies.push([["crm__write"]]);
    await desk.say("Go");
    expect(trail()).toEqual([]);
    await end(desk);
    await desk.clock.advance(60_000);
    expect(trail()).toContain("key:ada tool.call crm__write");
  }
});

test("a call late in a slow turn is recorded while it runs", async () => {
  const { desk, trail } = await audited();
  const read = Promise.withResolvers<string>();
  desk.answer = (name) => (name === "crm__read" ? read.promise : never);
  desk.replies.push([["crm__read"]], [["crm__write"]]);
  await desk.say("Go");
  await desk.clock.advance(VISIBLE_AFTER_MS);
  await desk.do(() => read.resolve("Read"));
  expect(trail()).toEqual(["key:ada tool.call crm__write"]);
});

test("a call that only reads is not recorded, and a caller's function is", async () => {
  const tools = [{ name: "refund", description: "", input_schema: {} }];
  const { desk, trail } = await audited({ tools });
  desk.replies.push([["crm__read"], ["refund"]]);
  await desk.say("Go");
  expect(trail()).toEqual(["key:ada tool.call refund"]);
});

test("an approval that a new message or the time denies is recorded too", async () => {
  const { desk, trail } = await audited();
  desk.server.approval = "always";
  desk.replies.push([["crm__write"]], [["crm__write"]]);
  await desk.say("Go");
  await desk.say("No, this instead");
  await desk.clock.advance(APPROVAL_TIMEOUT_MS);
  expect(trail()).toEqual([
    "key:ada approval.decide crm__write",
    "system approval.decide crm__write",
  ]);
});
