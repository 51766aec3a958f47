// Runs inside a thread's chat, and turns each stored Slack event into a message, a command, a
// decision, an answer or feedback.

import type { Attempt, ChannelContext, Delivery } from "../../../lib/chat/channel.ts";
import { limitTurns } from "../../../lib/chat/client.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { preview } from "../../../lib/text/text.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { describeUnread } from "../../../schema/files.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { SlackMessage } from "../../../schema/slack-payloads.ts";
import { noteReply } from "../activity.ts";
import { SlackError, slackApi } from "../client.ts";
import { asDelivery, describeFailure, refusalOf } from "../failures.ts";
import { followChannelSettings } from "../follow-settings.ts";
import { addressesSomeone, mentionsIn, toPlainText } from "../markup.ts";
import { DECISIONS } from "../outbound/approvals.ts";
import { recordVerdict } from "../outbound/cards.ts";
import { asksForConnections, showConnections } from "../outbound/connect.ts";
import { CHAT_DELETED, postEphemeralSoon } from "../outbound/ephemeral.ts";
import { ANSWER_VERDICTS, openForm, QUESTION_ENDED } from "../outbound/questions.ts";
import { isFromBot, whoAmI } from "../people.ts";
import { dataOf, type ThreadContext, threadOf } from "../thread.ts";
import { admit } from "./access.ts";
import { commandIn, runCommand } from "./commands.ts";
import { contentOf } from "./content.ts";
import { takeFeedback } from "./feedback.ts";
import { hasJoined, joinThread } from "./follow-ups.ts";
import { type InboxEvent, passOn } from "./inbox.ts";
import { memoryCommandIn, runMemoryCommand } from "./memories.ts";

/** After this many tries a message goes on without the history or file that Slack cannot serve. */
const MAX_READ_ATTEMPTS = 3;
/** After this many it goes on without any file, so that one bad file cannot block its thread. */
const MAX_RESTARTS = 3;
const REPEATED = "repeated";
const FORWARD_TO = "forward_to";
const CAUGHT_UP = "caught_up";

type MessageEvent = InboxEvent & { type: "message" };
type UserEvent = Exclude<InboxEvent, { type: "forward_to" }>;

/** How often the chat has been restarted during this event. A restart counts as no failure. */
function countRestarts({ storage }: ChannelContext, { id, failures, uncertain }: Attempt): number {
  if (!uncertain) return 0;
  const last = storage.get<{ id: string; tries: number }>(REPEATED);
  const tries = (last?.id === id ? last.tries : 0) + 1;
  storage.put(REPEATED, { id, tries });
  return tries - failures;
}

async function send(
  on: ThreadContext,
  caller: Caller,
  message: SlackMessage,
  attempt: Attempt,
): Promise<void> {
  const { context } = on;
  if (attempt.failures === 0) await limitTurns({ env: context.env, caller });
  const catchUp = !dataOf(context.chat)?.delivered && !context.storage.get(CAUGHT_UP);
  const { content, leftOut } = await contentOf(on, message, {
    catchUp,
    patient: attempt.failures < MAX_READ_ATTEMPTS,
    givesUp: countRestarts(context, attempt) > MAX_RESTARTS,
  });
  attempt.signal.throwIfAborted();
  context.send(caller.actor, content, message.ts);
  context.storage.put(CAUGHT_UP, true);
  const { user, thread_ts } = message;
  if (!user || leftOut.length === 0) return;
  const text = leftOut.map(describeUnread).join("\n");
  postEphemeralSoon(context, attempt.id, { channel: on.thread.channel, thread_ts, user, text });
}

async function takeMessage(
  on: ThreadContext,
  { message, addressed }: MessageEvent,
  attempt: Attempt,
): Promise<void> {
  const { api, context } = on;
  const delivered = dataOf(context.chat)?.delivered;
  const joined = delivered || hasJoined(context);
  const bot = await whoAmI(api);
  const id = message.user ?? message.bot_id;
  if (!id || id === bot.user_id || id === bot.bot_id) return;
  const mentioned = mentionsIn(message.text).includes(bot.user_id);
  const forUs = addressed || mentioned;
  if (!forUs && (!joined || addressesSomeone(message.text))) return;
  const is_bot = await isFromBot(api, message);
  // Only a mention brings an answer to a bot. In a channel, `addressed` means one.
  if (is_bot && !(on.thread.channel.startsWith("D") ? mentioned : forUs)) return;

  const caller = await admit(on, { id, is_bot });
  if (asksForConnections(message.text)) return showConnections(on, caller.actor, message.thread_ts);
  const aboutMemories = context.env.LIBRARY && memoryCommandIn(message.text, bot.user_id);
  if (aboutMemories)
    return runMemoryCommand(on, { ...caller, thread_ts: message.thread_ts }, aboutMemories);
  const command = commandIn(message.text, bot.user_id);
  if (command?.name === "stop") return runCommand(on, caller, command, attempt);
  await followChannelSettings(context);
  if (command) await runCommand(on, caller, command, attempt);
  else await send(on, caller, message, attempt);
  if (command?.name === "mode" && command.request) {
    // Rich text would bring the command back in.
    const blocks = message.blocks?.filter(({ type }) => type !== "rich_text");
    await send(on, caller, { ...message, text: command.request, blocks }, attempt);
  }

  if (!joined) joinThread(context, message.ts);
}

async function take(on: ThreadContext, event: UserEvent, attempt: Attempt): Promise<void> {
  const { context } = on;
  const target = context.storage.get<string>(FORWARD_TO);
  if (target) {
    const reception = await passOn(context.env, target, { key: attempt.id, event });
    if (reception === "deleted") throw new Refusal(403, "chat_deleted", CHAT_DELETED);
    return;
  }
  if (event.type === "message") return takeMessage(on, event, attempt);

  const caller = await admit(on, { id: event.user, is_bot: false });
  if (event.type === "stop") return runCommand(on, caller, { name: "stop" }, attempt);
  if (event.type === "thumb" || event.type === "feedback") return takeFeedback(on, caller, event);
  if (event.type === "open_form")
    return openForm(on, await context.question(caller, event), event.trigger_id);
  if (event.type === "answer") {
    const { call_id, question, action, content } = event;
    await context.answer(caller, { call_id, question, action, content });
    return recordVerdict(context, event, ANSWER_VERDICTS[action]);
  }
  context.decide(caller, event);
  recordVerdict(context, event, DECISIONS[event.decision].verdict);
}

/** Tells the sender, and nobody else, why nothing came of what they did. */
async function explain(
  on: ThreadContext,
  event: UserEvent,
  refusal: Refusal,
  { id }: Attempt,
): Promise<void> {
  const { context, thread } = on;
  const ended =
    event.type === "decision" ? "That call is no longer waiting for approval." : QUESTION_ENDED;
  const reason = refusal.code === "not_pending" ? ended : refusal.message;
  if (event.type !== "message")
    return postEphemeralSoon(context, id, { ...thread, user: event.user, text: reason });

  const { user, thread_ts, text: markup } = event.message;
  // Someone who is shut out may well be talking to the others in the thread.
  if (!user || (refusal.status === 403 && !event.addressed)) return;
  if (await isFromBot(on.api, event.message).catch(() => true)) return;
  const opening = preview(toPlainText(markup, new Map()));
  const text =
    refusal.status === 429
      ? `${reason} Your message "${opening}" was not taken, so send it again.`
      : reason;
  // The message's own `thread_ts`: Slack would not show a note in a thread that has no replies yet.
  postEphemeralSoon(context, id, { channel: thread.channel, thread_ts, user, text });
}

/** Takes a stored event, in its chat. Here there is time to ask Slack and D1. */
export async function receive(
  stored: JsonObject,
  context: ChannelContext,
  attempt: Attempt,
): Promise<Delivery> {
  const event = stored as InboxEvent;
  const delivery = await asDelivery(attempt, async () => {
    const thread = threadOf(context.chat);
    if (!thread) throw new Error("The chat is still opening its thread");
    if (event.type === "forward_to") {
      context.storage.put(FORWARD_TO, event.chat_id);
      if (event.late) joinThread(context, thread.thread_ts);
      return;
    }
    const on = { api: slackApi(context.env, attempt.signal), context, thread };
    try {
      await take(on, event, attempt);
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) return explain(on, event, error, attempt);
      if (error instanceof SlackError && refusalOf(error))
        await explain(
          on,
          event,
          new Refusal(502, "slack_refused", describeFailure(error)),
          attempt,
        );
      throw error;
    }
  });
  // A message that Slack will not let the bot take gets no reply either.
  if (delivery.outcome === "failed")
    noteReply(context, dataOf(context.chat)?.channel ?? "", delivery);
  return delivery;
}
