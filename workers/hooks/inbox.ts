// What the Worker tells a hook's chats.

import { fanOut } from "../../lib/async/fan-out.ts";
import { receive } from "../../lib/chat/client.ts";
import { randomHex } from "../../lib/crypto/hash.ts";
import { hookCaller } from "../../lib/identity/actor.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { log } from "../../lib/runtime/log.ts";
import { describeError } from "../../lib/text/text.ts";
import type { HookRules } from "../../schema/hooks.ts";
import type { TraceContext } from "../../schema/traces.ts";
import type { LogEntry } from "./store/deliveries.ts";

export const CHANNEL_NAME = "hooks";

/** The hook as the Worker knew it when an event came in. */
export type HookSnapshot = { id: string; slug: string } & Pick<
  HookRules,
  "paused" | "turns_per_minute"
>;

export type InboxEvent =
  | { type: "event"; terms: HookSnapshot; entry: LogEntry; prompt: string; trace?: TraceContext }
  /** The chat had this delivery's event already, and the log may still count it as waiting. */
  | { type: "repeat"; entry: LogEntry }
  /** The hook has changed, so what the chat holds may be free to go. */
  | { type: "wake" };

/** Leaves it to the chat, whose outbox outlasts an outage, to take a repeat out of the backlog. */
export async function reportRepeat(
  env: Env,
  slug: string,
  entry: LogEntry & { chat_id: string },
): Promise<void> {
  await receive(
    { env, caller: hookCaller(slug), chatId: entry.chat_id },
    { channel: CHANNEL_NAME, key: entry.id, event: { type: "repeat", entry } satisfies InboxEvent },
  );
}

/** A chat that this misses looks again by itself within minutes. */
export async function wakeChats(env: Env, slug: string, chatIds: string[]): Promise<void> {
  const inbound = {
    channel: CHANNEL_NAME,
    key: randomHex(12),
    event: { type: "wake" } satisfies InboxEvent,
  };
  await fanOut(chatIds, (chatId) =>
    receive({ env, caller: hookCaller(slug), chatId }, inbound).catch((error: unknown) =>
      log("warn", "hook chat not woken", { chat_id: chatId, error: describeError(error) }),
    ),
  );
}
