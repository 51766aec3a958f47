// Posts the outcome of each of a chat's turns to its `callback_url`.

import { backoff, jitter } from "../../lib/async/deadline.ts";
import type { Attempt, ChannelContext, Delivery, TurnOutput } from "../../lib/chat/channel.ts";
import { checkMemberUrl } from "../../lib/chat/setup.ts";
import { type Recipient, sendWebhook } from "../../lib/chat/webhook.ts";
import { seal, unseal } from "../../lib/crypto/seal.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type { ChatOptions } from "../../schema/chat-requests.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { Callback } from "../../schema/hooks.ts";
import type { Caller } from "../../schema/keys.ts";

/** Together about seven hours, which outlasts most outages. */
const MAX_ATTEMPTS = 20;
const RETRY = { first: 1000, max: 60 * 60_000 };

/** The URL is sealed, because it is often a secret. Whoever made the chat signs all of its turns. */
export async function attachCallback(
  { callback_url: url = "" }: ChatOptions,
  { env, caller }: { env: Env; caller: Caller },
): Promise<JsonObject> {
  checkMemberUrl(env, "callback_url", url);
  const recipient: Recipient = { url, actor: caller.actor };
  return { callback: await seal(settingsOf(env), recipient) };
}

function callbackFor(output: TurnOutput, { chat }: ChannelContext): Callback {
  const { outcome } = output;
  return {
    type: `turn.${outcome}`,
    chat_id: chat.id,
    status: outcome === "completed" || outcome === "interrupted" ? "waiting" : outcome,
    labels: chat.labels,
    ...output,
  };
}

function retryOrGiveUp({ failures }: Attempt, error: string, askedMs?: number): Delivery {
  if (failures + 1 >= MAX_ATTEMPTS)
    return { outcome: "failed", error: `${error}. Gave up after ${MAX_ATTEMPTS} attempts.` };
  return { outcome: "retry", error, after_ms: askedMs ?? jitter(backoff(failures + 1, RETRY)) };
}

export async function sendCallback(
  output: TurnOutput,
  context: ChannelContext,
  attempt: Attempt,
): Promise<Delivery> {
  const { callback: sealed } = context.data;
  if (typeof sealed !== "string") return { outcome: "delivered" };
  const recipient = await unseal<Recipient>(context.settings, sealed);
  if (!recipient)
    return { outcome: "failed", error: "ENCRYPTION_KEY has changed, so callback_url is lost." };

  const { id, signal } = attempt;
  const message = { id, signal, body: callbackFor(output, context), field: "callback_url" };
  const delivery = await sendWebhook(context.settings, recipient, message);
  if (delivery.outcome !== "retry") return delivery;
  return retryOrGiveUp(attempt, delivery.error, delivery.after_ms);
}
