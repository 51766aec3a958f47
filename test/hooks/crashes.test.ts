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
