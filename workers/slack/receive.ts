import { SlackError } from "@slack/web-api";
import { limitTurns } from "../../lib/chats.ts";
import type { Attempt, ChannelContext, Delivery } from "../../lib/interfaces/channel.ts";
import { log } from "../../lib/log.ts";
import { Refusal } from "../../lib/refusal.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { Caller } from "../../schema/keys.ts";
import type { SlackMessage } from "../../schema/slack.ts";
import { admit } from "./access.ts";
import { asDelivery, describeFailure, refusalOf, slackApi } from "./api.ts";
import { recordVerdict } from "./approvals.ts";
import { commandIn, obey } from "./commands.ts";
import { readChannel } from "./config.ts";
import { asksForConnections, showConnections } from "./connect.ts";
import { contentOf } from "./content.ts";
import { type InboxEvent, messageEntry, passOn, storeInThread } from "./inbox.ts";
import { whoAmI } from "./people.ts";
import { CHAT_DELETED, whisper } from "./posts.ts";
import { dataOf, readMessages, type ThreadContext, threadOf } from "./thread.ts";
import { addressesSomeone, isSpoken, mentionsIn } from "./words.ts";

/** After this many tries a message goes on without the history or file that Slack cannot serve. */
const PATIENCE = 3;
const FORWARD_TO = "forward_to";
/** The `ts` of the message that brought the bot into the thread. */
const JOINED_AT = "joined_at";
const CAUGHT_UP = "caught_up";
const APPLIED_SETTINGS = "applied_settings";

type MessageEvent = InboxEvent & { type: "message" };
type UserEvent = Exclude<InboxEvent, { type: "forward_to" }>;

/** Only what an admin has changed since is applied, so a change to the chat itself stands. */
async function applyChannelSettings({ context, thread }: ThreadContext): Promise<void> {
  const { model, system_prompt, servers, mode } = await readChannel(context.env, thread.channel);
  const setup = { model, system_prompt, servers, mode };
  const applied = context.storage.get<JsonObject>(APPLIED_SETTINGS) ?? {};
  const changes = Object.entries(setup).filter(
    ([name, value]) => JSON.stringify(applied[name]) !== JSON.stringify(value),
  );
  if (changes.length === 0) return;
  context.configure(Object.fromEntries(changes));
  context.storage.put(APPLIED_SETTINGS, setup);
}

/**
 * Slack keeps no order, and a follow-up that came before the thread's first mention found no chat
 * to be stored in. This fetches those, and their keys drop the ones that did arrive.
 */
async function collectFollowUps(on: ThreadContext, mention: SlackMessage): Promise<void> {
  const { api, context, thread } = on;
  const bot = await whoAmI(api);
  const later = await readMessages(api, thread, mention.ts).catch((error: SlackError) => {
    // Not tried again: the wait would hold up the thread's "stop" and its buttons.
    const fields = { chat_id: context.chat.id, error: describeFailure(error) };
    log("warn", "Slack follow-ups not checked", fields);
    return [];
  });
  for (const message of later) {
    const isFollowUp = Number(message.ts) > Number(mention.ts) && isSpoken(message);
    // A mention needs no chat to be there, and comes by itself.
    if (isFollowUp && !message.bot_id && !mentionsIn(message.text).includes(bot.user_id))
      await storeInThread(context.env, thread, messageEntry(message, false));
  }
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
  const content = await contentOf(on, message, { catchUp, patient: attempt.failures < PATIENCE });
  attempt.signal.throwIfAborted();
  context.send(caller.actor, content, message.ts);
  context.storage.put(CAUGHT_UP, true);
}

async function takeMessage(
  on: ThreadContext,
  { message, addressed }: MessageEvent,
  attempt: Attempt,
): Promise<void> {
  const { api, context } = on;
  const { storage } = context;
  const delivered = dataOf(context.chat)?.delivered;
  const joined = delivered || storage.get(JOINED_AT) !== undefined;
  const bot = await whoAmI(api);
  const id = message.user ?? message.bot_id;
  if (!id || id === bot.user_id || id === bot.bot_id) return;
  const forUs = addressed || mentionsIn(message.text).includes(bot.user_id);
  if (!forUs && (!joined || addressesSomeone(message.text))) return;

  const caller = await admit(on, { id, is_bot: Boolean(message.bot_id) });
  if (asksForConnections(message.text)) return showConnections(on, caller.actor, message.thread_ts);
  const command = commandIn(message.text, bot.user_id);
  if (command?.name === "stop") return obey(on, caller, command, attempt);
  if (!delivered) await applyChannelSettings(on);
  if (command) await obey(on, caller, command, attempt);
  else await send(on, caller, message, attempt);
  if (command?.name === "mode" && command.request)
    await send(on, caller, { ...message, text: command.request }, attempt);

  if (!joined) storage.put(JOINED_AT, message.ts);
  if (storage.get(JOINED_AT) === message.ts) await collectFollowUps(on, message);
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
  if (event.type === "stop") return obey(on, caller, { name: "stop" }, attempt);
  context.decide(caller, event);
  recordVerdict(context, event);
}

/** Tells the sender, and nobody else, why nothing came of what they did. */
async function explain(on: ThreadContext, event: UserEvent, refusal: Refusal): Promise<void> {
  const text =
    refusal.code === "not_pending"
      ? "That call is no longer waiting for approval."
      : refusal.message;
  if (event.type !== "message") return whisper(on.api, { ...on.thread, user: event.user, text });

  const { user, bot_id, thread_ts } = event.message;
  // Someone who is shut out may well be talking to the others in the thread.
  if (!user || bot_id || (refusal.status === 403 && !event.addressed)) return;
  const advice = refusal.status === 429 ? " Your message was not taken, so send it again." : "";
  // Slack would not show it in a thread that has no replies yet.
  return whisper(on.api, { channel: on.thread.channel, thread_ts, user, text: text + advice });
}

/** Takes a stored event, in its chat. Here there is time to ask Slack and D1. */
export function receive(
  stored: JsonObject,
  context: ChannelContext,
  attempt: Attempt,
): Promise<Delivery> {
  const event = stored as InboxEvent;
  return asDelivery(attempt, async () => {
    if (event.type === "forward_to") return context.storage.put(FORWARD_TO, event.chat_id);
    const thread = threadOf(context.chat);
    if (!thread) throw new Error("The chat is still opening its thread");
    const on = { api: slackApi(context.env, attempt.signal), context, thread };
    try {
      await take(on, event, attempt);
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) return explain(on, event, error);
      if (error instanceof SlackError && refusalOf(error))
        await explain(on, event, new Refusal(502, "slack_refused", describeFailure(error)));
      throw error;
    }
  });
}
