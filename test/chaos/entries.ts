import { sign } from "@octokit/webhooks-methods";
import type { Client } from "../support/client.ts";
import { BOT, signed } from "../support/slack.ts";
import { type Conversation, SERVERS } from "./plan.ts";
import type { StandIns } from "./stand-ins.ts";
import { question } from "./words.ts";

// How a message becomes requests, for each way in. Any of them may be sent any number of times.

export interface Request {
  path: string;
  body: string;
  /** `resent` is how often it was sent before. */
  headers(resent: number): object;
  /** Reads the message's chat from the answer. */
  chatId(answer: string): string;
}

/** Gives the requests for a chat's next message. `chatId` is known once one has been accepted. */
export type Writer = (id: number, chatId?: string) => Promise<Request[]>;

const HOOK_SECRET = "hook-secret-for-the-fault-run";

export async function addHooks(admin: Client, { receiver, slack }: StandIns) {
  const hook = {
    verify: "github",
    secret: HOOK_SECRET,
    prompt: "{{text}}",
    chat_key: "{{issue}}",
    servers: SERVERS,
    approve_writes: false,
    turns_per_minute: 1000,
    callback_url: receiver.url,
  };
  await admin.post("/api/hooks", { ...hook, slug: "plain" });
  const deliver = { slack_channel: slack.channels.alerts };
  await admin.post("/api/hooks", { ...hook, slug: "to-slack", deliver });
}

function overHttp({ places }: Conversation, admin: Client, { receiver }: StandIns): Writer {
  const options = places.includes("callback") ? { callback_url: receiver.url } : {};
  return async (id, chatId) => [
    {
      path: chatId ? `/api/chats/${chatId}/messages` : "/api/chats",
      body: JSON.stringify({ text: question(id), ...(chatId ? {} : options) }),
      headers: () => ({ authorization: `Bearer ${admin.token}`, "idempotency-key": `key-${id}` }),
      chatId: (answer) => chatId ?? JSON.parse(answer).id,
    },
  ];
}

function overHook({ places, messages }: Conversation): Writer {
  return async (id) => {
    const body = JSON.stringify({ issue: messages[0].id, text: question(id) });
    const headers = {
      "content-type": "application/json",
      "x-github-event": "issues",
      "x-github-delivery": `delivery-${id}`,
      "x-hub-signature-256": await sign(HOOK_SECRET, body),
    };
    const path = `/hooks/${places.includes("Slack") ? "to-slack" : "plain"}`;
    return [{ path, body, headers: () => headers, chatId: (answer) => JSON.parse(answer).chat_id }];
  };
}

/** A thread opens with a mention, which Slack sends as two events. Two people then take turns. */
function overSlack({ slack }: StandIns, threads: Map<string, any>): Writer {
  let root: any;
  return async (id) => {
    const text = root ? question(id) : `<@${BOT}> ${question(id)}`;
    const event = await slack.write(text, { in: root, as: id % 2 ? "ada" : "bob" });
    const events = root ? [event] : [event, { ...event, type: "app_mention" }];
    root ??= event;
    const chatId = await slack.chatId(root);
    threads.set(chatId, root);
    return events.map(slack.envelope).map((body) => ({
      path: "/slack/events",
      body,
      headers: (resent) => ({
        ...signed(body),
        ...(resent ? { "x-slack-retry-num": resent } : {}),
      }),
      chatId: () => chatId,
    }));
  };
}

export interface Doors {
  admin: Client;
  standIns: StandIns;
  /** The first message of each thread that a person began, by its chat's id. */
  threads: Map<string, any>;
}

export function writerFor(conversation: Conversation, { admin, standIns, threads }: Doors) {
  if (conversation.entry === "HTTP") return overHttp(conversation, admin, standIns);
  return conversation.entry === "hook" ? overHook(conversation) : overSlack(standIns, threads);
}
