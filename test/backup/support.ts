import { onTestFinished } from "vitest";
import type { Client } from "../support/client.ts";
import { type Dunlin, dunlinForTest, modelSettings, type Settings } from "../support/dunlin.ts";
import { startModel } from "../support/model.ts";
import { startReceiver } from "../support/receiver.ts";

/** A deployment with a model of its own, so that each request tells which deployment made it. */
export async function deployment(settings: Settings = {}) {
  const model = await startModel();
  onTestFinished(model.close);
  const given = { ...modelSettings(model), ALLOW_PRIVATE_URLS: "on", ...settings };
  return Object.assign(await dunlinForTest(given), { model });
}

export async function exportOf({ url, token }: Client, id: string) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/api/chats/${id}/export`, { headers });
  if (!response.ok) throw new Error(`The export got ${response.status}`);
  return response.text();
}

export const importing = (client: Client, file: string | Uint8Array, query = "", headers = {}) =>
  client.request("POST", `/api/chats/import${query}`, file, headers);

/** Takes callbacks, and answers each with `status`. */
export async function receiver(status = 204) {
  return Object.assign(await startReceiver(status), { headers: { "retry-after": "3600" } });
}

export const fileOf = (name: string, bytes: Buffer) => ({
  name,
  media_type: "text/plain",
  data: bytes.toString("base64"),
});

/** What a chat has still to do. With nothing there, it will send nothing of its own accord. */
export async function jobsOf(dunlin: Dunlin, id: string) {
  const rows = await dunlin.chatSql(id, "select destination from outbox");
  return rows.map(({ destination }) => destination);
}

export async function listed(client: Client) {
  return (await client.get("/api/chats?limit=200")).chats.map(({ id }) => id);
}

export async function actions(client: Client, query: string) {
  const { events } = await client.get(`/api/audit?${query}`);
  return events.map(({ action, actor }) => `${action} by ${actor}`).toReversed();
}
