import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { addHook, asked } from "./support.ts";

const world = useDunlin();

describe("a request that died between the log and its chat", () => {
  /** Leaves the row that such a request would, by changing that of a filtered delivery. */
  async function dieSending(hook, payload: object, chatId: string) {
    await hook.change({ when: { never: true } });
    const { delivery_id } = await hook.send(payload);
    await hook.change({ when: null });
    const query = "update hook_deliveries set outcome = 'waiting', chat_id = ? where id = ?";
    await world.sql(query, chatId, delivery_id);
    expect((await hook.get()).backlog).toBe(1);
  }

  async function started() {
    const hook = await addHook(world, { chat_key: "all" });
    const { chat_id } = await hook.send({ text: "first" });
    await hook.until("started");
    return { hook, chat_id };
  }

  test.each([
    ["a new event", "second", "started"],
    ["a redelivery", "first", "duplicate"],
  ])("leaves the backlog when %s is sent again", async (_name, text, outcome) => {
    const { hook, chat_id } = await started();
    await dieSending(hook, { text }, chat_id);
    await hook.send({ text });
    await hook.until("started", "duplicate", outcome);
    expect((await hook.get()).backlog).toBe(0);
  });

  test("leaves the backlog when it is sent again after the log has forgotten its event", async () => {
    const { hook, chat_id } = await started();
    await dieSending(hook, { text: "first" }, chat_id);
    await world.sql(
      "delete from hook_deliveries where outcome = 'started' and chat_id = ?",
      chat_id,
    );
    await hook.send({ text: "first" });
    await hook.until("duplicate", "duplicate");
    expect((await hook.get()).backlog).toBe(0);
  });

  test("a redelivery whose verdict D1 refused leaves the backlog once D1 is back", async () => {
    const { hook } = await started();
    await world.sql(`create trigger refuse before update on hook_deliveries
      begin select raise(abort, 'down'); end`);
    expect((await hook.send({ text: "first" })).outcome).toBe("duplicate");
    expect((await hook.get()).backlog).toBe(1);
    await world.sql("drop trigger refuse");
    await hook.until("started", "duplicate");
    expect((await hook.get()).backlog).toBe(0);
  });

  test("a redelivery of an event that is held leaves that one in the backlog", async () => {
    const hook = await addHook(world, { chat_key: "all", paused: true });
    const { chat_id } = await hook.send({ text: "first" });
    await hook.send({ text: "first" });
    const unreported = "select name from documents where name like '%/repeated/%'";
    const unread = "select id from outbox where destination like 'inbound%'";
    await expect.poll(() => world.chatSql(chat_id, `${unreported} union ${unread}`)).toEqual([]);
    await hook.until("waiting", "duplicate");
    expect((await hook.get()).backlog).toBe(1);
  });

  test("is not taken for delivered where the chat for its key had been deleted", async () => {
    const { hook, chat_id } = await started();
    await world.admin.ok("DELETE", `/api/chats/${chat_id}`);
    await dieSending(hook, { text: "second" }, chat_id);
    const receipt = await hook.send({ text: "second" });
    expect(receipt.outcome).toBe("accepted");
    expect(await asked(world, receipt.chat_id)).toEqual(["second"]);
    await hook.until("started", "duplicate", "started");
  });
});
