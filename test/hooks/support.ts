import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { sign } from "@octokit/webhooks-methods";
import { expect } from "vitest";
import type { Dunlin } from "../support/dunlin.ts";

export const SECRET = "hook-secret-planted";

/** GitHub's own example payloads for one kind of event. */
export function githubExamples(event: string): any[] {
  const all = createRequire(import.meta.url)("@octokit/webhooks-examples");
  return all.find(({ name }) => name === event).examples;
}

let serial = 0;

/** Adds a hook, by default one that takes GitHub's signature and says the payload's `text`. */
export async function addHook({ admin, url, sql }: Dunlin, options = {}) {
  const given = { slug: `hook-${++serial}`, verify: "github", secret: SECRET, prompt: "{{text}}" };
  const created = await admin.post("/api/hooks", { ...given, ...options });
  const path = `/api/hooks/${created.slug}`;

  async function post(body: string | Uint8Array, headers = {}) {
    const response = await fetch(`${url}/hooks/${created.slug}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: body as string,
    });
    return { status: response.status, ...((await response.json()) as any) };
  }

  /** Sends a payload as GitHub would. */
  async function send(payload: unknown, headers = {}) {
    const body = typeof payload === "string" ? payload : JSON.stringify(payload);
    return post(body, {
      "x-github-event": "issues",
      "x-github-delivery": randomUUID(),
      "x-hub-signature-256": await sign(SECRET, body),
      ...headers,
    });
  }

  /** The whole log, oldest first. */
  async function log() {
    const deliveries: any[] = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await admin.get(`${path}/deliveries?limit=200${cursor && `&cursor=${cursor}`}`);
      deliveries.push(...page.deliveries);
      cursor = page.next_cursor;
    }
    return deliveries.reverse();
  }

  const outcomes = async () => (await log()).map(({ outcome }) => outcome);

  return {
    created,
    path,
    post,
    send,
    log,
    outcomes,
    until: (...expected: string[]) => expect.poll(outcomes).toEqual(expected),
    details: async () => (await log()).map(({ detail }) => detail),
    get: () => admin.get(path),
    change: (changes: object) => admin.ok("PATCH", path, changes),
    dryRun: (payload: unknown, headers = {}) => admin.post(`${path}/dry-run`, { payload, headers }),
    chats: () => sql("select id from chats where owner = ?", `hook:${created.slug}`),
  };
}

/** Waits until a chat has ended that many turns, and returns what it was asked in them. */
export async function asked({ admin }: Dunlin, chatId: string, turns = 1) {
  const prompts = async () =>
    (await admin.messages(chatId)).flatMap(({ role, parts }) =>
      role === "user" ? [parts[0].text as string] : [],
    );
  await expect.poll(async () => (await prompts()).length).toBeGreaterThanOrEqual(turns);
  await admin.until(chatId);
  return prompts();
}
