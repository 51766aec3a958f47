import { onTestFinished } from "vitest";
import { DAY_MS } from "../../schema/time.ts";
import type { Client } from "../support/client.ts";
import type { Dunlin } from "../support/dunlin.ts";

/** Far enough off that it comes due only when a test says so. */
export const LEAP_DAY = { prompt: "tick", cron: "0 9 29 2 *", time_zone: "Europe/Berlin" };

export const call = (tool: string, input = {}) =>
  `/call schedule__${tool} ${JSON.stringify(input)}`;

/** Makes an assistant for the length of the test, with the one schedule `digest`. */
export async function addAssistant({ admin }: Dunlin, slug: string, schedule = {}, fields = {}) {
  const definition = { ...fields, schedules: [{ name: "digest", ...LEAP_DAY, ...schedule }] };
  const path = `/api/assistants/${slug}`;
  await admin.ok("PUT", path, definition);
  onTestFinished(async () => {
    await admin.request("DELETE", path);
  });
  const url = `/api/schedules/assistant.${slug}.digest`;
  return { path, url, definition, get: () => admin.get(url) };
}

/** Makes a chat for the length of the test, which sets one schedule. */
export async function addChat(client: Client, schedule: object = LEAP_DAY, options = {}) {
  const { id } = await client.chat(call("set", schedule), options);
  onTestFinished(async () => {
    await client.request("DELETE", `/api/chats/${id}`);
  });
  const url = `/api/schedules/chat.${id}.1`;
  return { id: id as string, url, get: async () => (await client.request("GET", url)).body };
}

/** As if the deployment had been down since `due_at`, when the chat's first schedule was due. */
export async function comeDue(world: Dunlin, id: string, due_at = Date.now() - 7 * DAY_MS) {
  const change = `text = json_set(text, '$.due_at', ${due_at})`;
  await world.chatSql(id, `update documents set ${change} where name like '%/schedule/1'`);
  await world.chatSql(
    id,
    "update outbox set due_at = 0 where destination like 'timer:server/schedule/%'",
  );
  await world.restart();
  await world.admin.get(`/api/chats/${id}`);
}
