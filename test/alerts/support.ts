import { Webhook } from "standardwebhooks";
import { expect, onTestFinished } from "vitest";
import type { Client } from "../support/client.ts";
import { startReceiver } from "../support/receiver.ts";

/** An alert for the length of the test, with a receiver that has `standardwebhooks` verify each notice. */
export async function addAlert(admin: Client, on: string[], more = {}, slug = "on-call") {
  const receiver = await startReceiver();
  const path = `/api/alerts/${slug}`;
  const alert = await admin.ok("PUT", path, { on, url: receiver.url, ...more });
  onTestFinished(async () => {
    await admin.request("DELETE", path).catch(() => {});
  });
  const notices = (): any[] =>
    receiver
      .taken()
      .map(({ text, headers }) => new Webhook(alert.callback_secret).verify(text, headers));
  return {
    path,
    receiver,
    notices,
    /** Waits until exactly these statuses have come, and gives the last notice. */
    async until(...statuses: string[]) {
      await expect
        .poll(() => notices().map(({ status }) => status), { timeout: 80_000 })
        .toEqual(statuses);
      return notices().at(-1);
    },
  };
}

/** Waits for a check that began after now. */
export async function nextCheck(admin: Client) {
  const now = new Date().toISOString();
  await expect.poll(async () => (await admin.get("/api/firing")).checked_at > now).toBe(true);
}

/** A finished turn whose callback was given up, and its receiver, which is still gone. */
export async function undelivered(client: Client, text = "hello", options = {}) {
  const receiver = await startReceiver(410);
  const chat = await client.chat(text, { callback_url: receiver.url, ...options });
  onTestFinished(async () => {
    await client.request("DELETE", `/api/chats/${chat.id}`).catch(() => {});
  });
  await expect.poll(() => listed(client)).toContain(chat.run_id);
  return { chat, receiver, redeliver: `/api/runs/${chat.run_id}/redeliver?wait=30` };
}

export async function listed(client: Client): Promise<string[]> {
  return (await client.get("/api/failed-deliveries")).runs.map(({ run_id }) => run_id);
}
