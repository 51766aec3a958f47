// Finds the chat for an event that its hook wants, and stores the event there.

import { receive } from "../../lib/chat/client.ts";
import { chatIdFor } from "../../lib/crypto/ids.ts";
import { hookCaller } from "../../lib/identity/actor.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import { readTrace } from "../../lib/traces/context.ts";
import type { DryRun, HookReceipt } from "../../schema/hooks.ts";
import { guardedSetup } from "./config.ts";
import { type Intake, record } from "./delivery-log.ts";
import { CHANNEL_NAME, type InboxEvent, reportRepeat } from "./inbox.ts";
import {
  type Admission,
  admit,
  DUPLICATE,
  type LogEntry,
  moveDelivery,
} from "./store/deliveries.ts";

/** How often the chat for one `chat_key` may have been deleted. */
const MAX_SUCCESSORS = 100;

/**
 * Stores an event in its chat, and says which chat that was. A deleted chat stays deleted, so new
 * events for its `chat_key` go to a successor.
 */
async function store(
  { env, settings, request, hook }: Intake,
  entry: LogEntry & { chat_id: string },
  event: Pick<DryRun, "prompt" | "title"> & { maySucceed: boolean },
): Promise<{ chat_id: string; isNew: boolean }> {
  const { id, slug, rules } = hook;
  const terms = { id, slug, paused: rules.paused, turns_per_minute: rules.turns_per_minute };
  const setup = { ...guardedSetup(hook), title: event.title };
  let { chat_id } = entry;
  for (let count = 0; count <= MAX_SUCCESSORS; count++) {
    const inbound: InboxEvent = {
      type: "event",
      terms,
      entry: { ...entry, chat_id },
      prompt: event.prompt,
      trace: readTrace(settings, request.headers),
    };
    const reception = await receive(
      { env, caller: hookCaller(slug), chatId: chat_id },
      { channel: CHANNEL_NAME, key: entry.key, event: inbound, setup },
    );
    if (reception !== "deleted" || !event.maySucceed)
      return { chat_id, isNew: reception === "stored" };
    chat_id = await chatIdFor("hook", id, "after", chat_id);
  }
  const message = `The chat for this chat_key was deleted more than ${MAX_SUCCESSORS} times.`;
  throw new Refusal(410, "chat_deleted", message);
}

/** Takes an event into the backlog and its chat. Once this returns, it cannot be lost. */
export async function accept(
  intake: Intake,
  given: LogEntry,
  evaluated: DryRun,
): Promise<HookReceipt> {
  const { env, hook } = intake;
  const { chat_key } = evaluated;
  const place = chat_key === null ? ["event", given.key] : ["key", chat_key];
  const entry = { ...given, chat_id: await chatIdFor("hook", hook.id, ...place) };

  // Without D1 the backlog cannot be counted. Better one event too many than one lost.
  const { admitted, earlier } = await admit(env, entry, hook.rules.max_backlog).catch(
    (): Admission => ({ admitted: true }),
  );
  if (!admitted) {
    const detail = `The hook's backlog is at its limit of ${hook.rules.max_backlog} waiting events.`;
    await record(intake, given, { outcome: "backlog_full", detail });
    throw new Refusal(429, "backlog_full", detail);
  }

  // The log only points to the chat. Whether an event is new is for the chat to say.
  const { chat_id, isNew } = await store(
    intake,
    { ...entry, key: earlier?.key ?? entry.key, chat_id: earlier?.chat_id ?? entry.chat_id },
    // A delivery that only waits may never have reached a chat.
    { ...evaluated, maySucceed: chat_key !== null && earlier?.outcome !== "started" },
  ).catch(async (error: unknown) => {
    const detail = "Its chat did not confirm it, and the sender got an error.";
    await record(intake, entry, { outcome: "dropped", detail });
    throw error;
  });
  if (!isNew) {
    const repeat = { ...entry, chat_id };
    const isRecorded = await record(intake, repeat, DUPLICATE);
    // An earlier row that waits may be that of another repeat, whose request died.
    const mayLeaveRow = !isRecorded || earlier?.outcome !== "started";
    if (mayLeaveRow) await reportRepeat(env, hook.slug, repeat);
  } else if (chat_id !== entry.chat_id) {
    await moveDelivery(env, { ...entry, chat_id }).catch(() => {});
  }
  return { chat_id, delivery_id: entry.id, outcome: isNew ? "accepted" : "duplicate" };
}
