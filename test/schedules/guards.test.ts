import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";

const world = useDunlin();

const SET = '/call schedule__set {"prompt":"again","in_minutes":5}';

test("a hook's payload cannot set a schedule without approval", async () => {
  const secret = "a-secret-that-is-long-enough";
  await world.admin.post("/api/hooks", {
    slug: "alerts",
    verify: "bearer",
    secret,
    prompt: "{{text}}",
  });
  const { chat_id } = await new Client(world.url, secret).post("/hooks/alerts", { text: SET });
  await expect
    .poll(async () => (await world.admin.get(`/api/chats/${chat_id}`)).pending_actions)
    .toMatchObject([{ name: "schedule__set" }]);
});

test("archiving a chat stops its schedules", async () => {
  const { id } = await world.admin.chat(SET);
  await world.admin.ok("PATCH", `/api/chats/${id}`, { archived: true });
  await world.chatSql(
    id,
    "update documents set text = json_set(text, '$.due_at', 1) where name like 'server/schedule/%' and text like '%due_at%'",
  );
  await world.chatSql(id, "update outbox set due_at = 1");
  await world.restart();
  await expect
    .poll(async () => (await world.admin.say(id, "/call schedule__list")).reply)
    .toContain("stopped, as the chat was archived");
});
