// Every event goes to the chat whose id is made from its thread, so that no lookup stands before
// Slack's acknowledgement. Where a chat that began elsewhere has opened the thread, the thread's
// own chat stays an unlisted draft that only passes events on.

import { receive } from "../../../lib/chat/client.ts";
import { resolveSetup } from "../../../lib/chat/setup.ts";
import { chatIdFor } from "../../../lib/crypto/ids.ts";
import { slackTeamCaller } from "../../../lib/identity/actor.ts";
import type { Reception } from "../../../lib/runtime/chat-api.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { Decision } from "../../../schema/chat-requests.ts";
import type { PutFeedback, Rating } from "../../../schema/feedback.ts";
import type { QuestionAnswer } from "../../../schema/questions.ts";
import type { SlackMessage, SlackQuestionId } from "../../../schema/slack-payloads.ts";
import { CHANNEL_NAME, type Thread } from "../thread.ts";

/** These are stored, so a kind that is here stays here. */
export type InboxEvent =
  /** `addressed` is set for a mention or a direct message. */
  | { type: "message"; message: SlackMessage; addressed: boolean }
  | { type: "stop"; user: string }
  | ({ type: "decision"; user: string } & Decision)
  | ({ type: "open_form"; user: string; trigger_id: string } & SlackQuestionId)
  | ({ type: "answer"; user: string } & SlackQuestionId & QuestionAnswer)
  | { type: "thumb"; user: string; trigger_id: string; run_id: string; rating: Rating }
  /** From the modal. Null withdraws it. */
  | { type: "feedback"; user: string; run_id: string; given: PutFeedback | null }
  /** `late` is set where the thread may have stood for a while, and so may have replies. */
  | { type: "forward_to"; chat_id: string; late?: boolean };

interface Entry {
  key: string;
  event: InboxEvent;
  /** Makes the thread's chat if there is none. */
  create?: { team: string; origin?: string };
}

/** Keyed by the message and not by its event's id, since one mention arrives as two events. */
export function messageEntry(message: SlackMessage, addressed: boolean): Entry {
  return { key: `message/${message.ts}`, event: { type: "message", message, addressed } };
}

/** The team is no part of the id: in a shared channel, one thread's events name several. */
export async function storeInThread(
  env: Env,
  thread: Thread,
  { key, event, create }: Entry,
): Promise<Reception> {
  const chatId = await chatIdFor(CHANNEL_NAME, thread.channel, thread.thread_ts);
  const caller = slackTeamCaller(create?.team ?? "");
  // The channel's own settings are in D1, so the chat reads them itself before its first turn.
  const setup =
    create &&
    (await resolveSetup(
      { env, caller, channels: [] },
      { labels: { slack_channel: thread.channel, slack_thread: thread.thread_ts } },
      {
        audience: thread.channel.startsWith("D") ? "direct_message" : "group",
        channels: { [CHANNEL_NAME]: { ...thread, origin: create.origin } },
      },
    ));
  return receive({ env, caller, chatId }, { channel: CHANNEL_NAME, key, event, setup });
}

export function passOn(env: Env, chatId: string, { key, event }: Entry): Promise<Reception> {
  return receive(
    { env, caller: slackTeamCaller(""), chatId },
    { channel: CHANNEL_NAME, key, event },
  );
}
