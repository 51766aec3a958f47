// How a message becomes requests, for each way in. Any of them may be sent any number of times.

import { sign } from "@octokit/webhooks-methods";
import { BOT, signed } from "../support/slack.ts";
import type { Cast, Operator } from "./operator.ts";
import type { Conversation, Message } from "./plan.ts";
import { type Answer, type Attempt, bearer, type Stage } from "./stage.ts";
import type { StandIns } from "./stand-ins.ts";
import { fileFor, question } from "./words.ts";

export const HOOK_SECRET = "hook-secret-for-the-fault-run";

export interface Doors {
  stage: Stage;
  operator: Operator;
  standIns: StandIns;
  /** The first message of each thread that a person began, by its chat's id. */
  threads: Map<string, any>;
}

export interface Request {
  attempt: Attempt;
  /** Reads the message's chat from the answer. */
  chatId(answer: Answer): string;
}

/** Gives the requests for a chat's next message. `chatId` is known once one has been accepted. */
export type Writer = (message: Message, chatId?: string) => Promise<Request[]>;

export function overHttp({ stage, standIns }: Doors, chat: Conversation & Cast): Writer {
  const callback_url = chat.places.includes("callback") ? standIns.receiver.url : undefined;
  return async ({ id, hasFile }, chatId) => {
    const { name, content } = fileFor(id);
    const body = JSON.stringify({
      text: question(id),
      files: hasFile ? [{ name, data: btoa(content) }] : undefined,
      ...(chatId ? {} : { callback_url, assistant: chat.assistant }),
    });
    const path = chatId ? `/api/chats/${chatId}/messages` : "/api/chats";
    const headers = { ...bearer(chat.token), "idempotency-key": `key-${id}` };
    const attempt = () => stage.fetch("POST", path, body, headers);
    return [{ attempt, chatId: ({ text }) => chatId ?? JSON.parse(text).id }];
  };
}

export function overHook({ stage }: Doors, { places, messages }: Conversation): Writer {
  return async ({ id }) => {
    const body = JSON.stringify({ issue: messages[0].id, text: question(id) });
    const headers = {
      "content-type": "application/json",
      "x-github-event": "issues",
      "x-github-delivery": `delivery-${id}`,
      "x-hub-signature-256": await sign(HOOK_SECRET, body),
    };
    const path = `/hooks/${places.includes("Slack") ? "to-slack" : "plain"}`;
    const attempt = () => stage.fetch("POST", path, body, headers);
    return [{ attempt, chatId: ({ text }) => JSON.parse(text).chat_id }];
  };
}

/** A thread opens with a mention, which Slack sends as two events. Two people then take turns. */
export function overSlack({ stage, standIns: { slack }, threads }: Doors): Writer {
  let root: any;
  return async ({ id }) => {
    const text = root ? question(id) : `<@${BOT}> ${question(id)}`;
    const event = await slack.write(text, { in: root, as: id % 2 ? "ada" : "bob" });
    const events = root ? [event] : [event, { ...event, type: "app_mention" }];
    root ??= event;
    const chatId = await slack.chatId(root);
    threads.set(chatId, root);
    return events.map(slack.envelope).map((body) => ({
      attempt: (resent) =>
        stage.fetch("POST", "/slack/events", body, {
          ...signed(body),
          ...(resent ? { "x-slack-retry-num": resent } : {}),
        }),
      chatId: () => chatId,
    }));
  };
}
