import { SlackError } from "@slack/web-api";
import { limitTurns } from "../../lib/chats.ts";
import type { Attempt, ChannelContext, Delivery } from "../../lib/interfaces/channel.ts";
import { Refusal } from "../../lib/refusal.ts";
import type { JsonObject } from "../../schema/common.ts";
import { admit } from "./access.ts";
import { asDelivery, describeFailure, refusalOf, slackApi } from "./api.ts";
import { recordVerdict } from "./approvals.ts";
import { readChannel } from "./config.ts";
import { contentOf } from "./content.ts";
import { type InboxEvent, passOn } from "./inbox.ts";
import { whoAmI } from "./people.ts";
import { CHAT_DELETED, whisper } from "./posts.ts";
import { setSessionStatus } from "./preview.ts";
import { dataOf, type ThreadContext, threadOf } from "./thread.ts";
import { addressesSomeone, isStop, mentionsIn } from "./words.ts";

/** After this many tries a message goes on without the history or file that Slack cannot serve. */
const PATIENCE = 3;
const FORWARD_TO = "forward_to";
const JOINED = "joined";
const APPLIED_SETTINGS = "applied_settings";

type MessageEvent = InboxEvent & { type: "message" };
type UserEvent = Exclude<InboxEvent, { type: "forward_to" }>;

/** Only what an admin has changed since is applied, so a change to the chat itself stands. */
async function applyChannelSettings({ context, thread }: ThreadContext): Promise<void> {
  const { model, system_prompt, servers } = await readChannel(context.env, thread.channel);
  const setup = { model, system_prompt, servers };
  if (JSON.stringify(context.storage.get(APPLIED_SETTINGS)) === JSON.stringify(setup)) return;
  context.configure(setup);
  context.storage.put(APPLIED_SETTINGS, setup);
}

async function takeMessage(
  on: ThreadContext,
  { message, addressed }: MessageEvent,
  attempt: Attempt,
): Promise<void> {
  const { api, context } = on;
  const { storage } = context;
  const delivered = dataOf(context.chat)?.delivered;
  const joined = delivered || storage.get<boolean>(JOINED);
  const bot = await whoAmI(api);
  const id = message.user ?? message.bot_id;
  if (!id || id === bot.user_id || id === bot.bot_id) return;
  const forUs = addressed || mentionsIn(message.text).includes(bot.user_id);
  if (!forUs && (!joined || addressesSomeone(message.text))) return;

  const caller = await admit(on, { id, is_bot: Boolean(message.bot_id) });
  if (isStop(message.text)) return stop(on);
  if (attempt.failures === 0) await limitTurns({ env: context.env, caller });
  const patient = attempt.failures < PATIENCE;
  const content = await contentOf(on, message, { catchUp: !joined, patient });
  if (!delivered) await applyChannelSettings(on);
  attempt.signal.throwIfAborted();
  context.send(caller.actor, content, message.ts);
  storage.put(JOINED, true);
}

async function stop(on: ThreadContext): Promise<void> {
  const { status } = on.context.chat;
  on.context.interrupt();
  // Slack leaves it to us to end the spinner, and a turn that is not running has no reply to do it.
  if (status !== "running") await setSessionStatus(on, "active");
  if (status === "waiting" || status === "error")
    throw new Refusal(409, "not_running", "Nothing is running in this thread.");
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
  if (event.type === "stop") return stop(on);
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
  // Slack would not show it in a thread that has no replies yet.
  return whisper(on.api, { channel: on.thread.channel, thread_ts, user, text });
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
