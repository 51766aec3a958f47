// Runs inside a chat's object. A hook's events are held here, not in the chat's queue, so that all
// that wait can be answered in one turn.

import type { ChannelContext, Delivery } from "../../lib/chat/channel.ts";
import type { ChatStorage } from "../../lib/chat/context.ts";
import { rethrowD1Error } from "../../lib/db/database.ts";
import { hookCaller } from "../../lib/identity/actor.ts";
import { joinTraces } from "../../lib/traces/context.ts";
import type { ChatStatus, Mode } from "../../schema/chats.ts";
import { byteLength, type JsonObject } from "../../schema/common.ts";
import type { ChatEvent } from "../../schema/events.ts";
import { MAX_HOOK_PROMPT_BYTES } from "../../schema/hooks.ts";
import { HELD_BY_PAUSE } from "../../schema/pause.ts";
import type { TraceContext } from "../../schema/traces.ts";
import { guardedSetup } from "./config.ts";
import { CHANNEL_NAME, type InboxEvent } from "./inbox.ts";
import { confirmWaiting, type LogEntry, settle, settleRepeat } from "./store/deliveries.ts";
import { cachedHook, type HookConfig } from "./store/hooks.ts";
import { type DatedSnapshot, requestTurn, type TurnPermit } from "./turn-limit.ts";

/** Prefixes in storage: the events that wait, and the starts and repeats that D1 has yet to hear of. */
const HELD = "held/";
const STARTED = "started/";
const REPEATED = "repeated/";
/** The mode that the hook asks for. */
const MODE = "mode";
/** The hook's terms when its latest event came, and its `updated_at` when the chat last followed it. */
const TERMS = "terms";
const CONFIGURED_AT = "configured_at";
/** How many turns the hook has started here, which names the next one's slot. */
const TURNS = "turns";
/** In memory: an `advance` has been asked for. */
const PROMPTED = "prompted";
/** Timers. */
const ADVANCE = "advance";
const REPORT = "report";

/** How often a chat that waits looks again unprompted, and confirms that it holds its events. */
const RECHECK_MS = 5 * 60_000;
const MAX_EVENTS_PER_TURN = 500;

const BUSY: Partial<Record<ChatStatus, TurnPermit>> = {
  running: { outcome: "wait", detail: "Its chat is in a turn." },
  requires_action: {
    outcome: "wait",
    detail: "Its chat waits for an approval, an answer or a result.",
  },
};

const PAUSED: TurnPermit = { outcome: "wait", detail: HELD_BY_PAUSE };

interface HeldEvent {
  entry: LogEntry;
  prompt: string;
  trace?: TraceContext;
}

/** The flag outlives the timer, which an `advance` that is under way may yet replace. */
function advanceSoon({ memory, setTimer }: ChannelContext): void {
  memory.set(PROMPTED, true);
  setTimer(ADVANCE, new Date());
}

function advanceBy({ memory, setTimer }: ChannelContext, time = Infinity): void {
  const at = memory.has(PROMPTED) ? Date.now() : Math.min(time, Date.now() + RECHECK_MS);
  setTimer(ADVANCE, new Date(at));
}

/** The oldest events, as many as fit in one turn. */
function nextBatch(storage: ChatStorage): HeldEvent[] {
  const batch: HeldEvent[] = [];
  let size = 0;
  for (const key of storage.keys(HELD).slice(0, MAX_EVENTS_PER_TURN)) {
    const event = storage.get<HeldEvent>(key);
    size += byteLength(event?.prompt ?? "");
    if (!event || (batch.length > 0 && size > MAX_HOOK_PROMPT_BYTES)) break;
    batch.push(event);
  }
  return batch;
}

function messageFor(prompts: string[]): string {
  if (prompts.length === 1) return prompts.join("");
  const sections = prompts.map((prompt, index) => `## Event ${index + 1}\n\n${prompt}`);
  return [`${prompts.length} events came in. Answer them together.`, ...sections].join("\n\n");
}

/** A change to a hook, such as a server taken away, also holds for the chats that it has made. */
function followHook({ chat, storage, configure }: ChannelContext, hook: HookConfig): void {
  // A copy from the cache may be older than the one that the chat last followed.
  if (hook.updated_at <= (storage.get<number>(CONFIGURED_AT) ?? 0)) return;
  const { title, labels, channels, mode, ...setup } = guardedSetup(hook);
  // Other channels keep their data: a thread that was opened stays where it is.
  const own = channels[CHANNEL_NAME] ?? {};
  configure({ ...setup, channels: { ...channels, ...chat.channels, [CHANNEL_NAME]: own } });
  storage.put(CONFIGURED_AT, hook.updated_at);
  if (mode !== (storage.get<Mode>(MODE) ?? "normal")) configure({ mode });
  storage.put(MODE, mode);
}

/** An approved plan ends plan mode, but whoever approved it had not seen the events to come. */
function restoreMode({ chat, storage, configure }: ChannelContext): void {
  const mode = storage.get<Mode>(MODE) ?? "normal";
  if (mode !== "normal" && chat.mode === "normal") configure({ mode });
  if (chat.assistant && chat.mode === "normal") configure({ plan_approved: false });
}

/** Synchronous, so that the message is stored and its events are let go in one commit. */
function startTurn(context: ChannelContext, slug: string): void {
  const { storage } = context;
  const batch = nextBatch(storage);
  const prompts = batch.map(({ prompt }) => prompt);
  const trace = joinTraces(batch.map((event) => event.trace));
  // Automatic, or whoever can write a payload could deny a pending approval with it.
  const message = { text: messageFor(prompts), gist: prompts[0], automatic: true, trace };
  context.send(hookCaller(slug).actor, message);

  const entries = batch.map(({ entry }) => entry);
  for (const { id } of entries) storage.delete(HELD + id);
  storage.put(STARTED + entries[0]?.id, entries);
  context.setTimer(REPORT, new Date());
}

/** Starts a turn for the held events if it may, or else says why they wait. */
async function advance(context: ChannelContext): Promise<void> {
  const { env, chat, storage, memory } = context;
  memory.delete(PROMPTED);
  const terms = storage.get<DatedSnapshot>(TERMS);
  if (!terms || storage.keys(HELD).length === 0) return;

  const turns = storage.get<number>(TURNS) ?? 0;
  const busy = chat.pause ? PAUSED : BUSY[chat.status];
  const permit = busy ?? (await requestTurn(env, terms, `${chat.id}/${turns}`));
  switch (permit.outcome) {
    case "hook_deleted":
      for (const key of storage.keys(HELD)) storage.delete(key);
      return;
    case "wait":
      await confirmWaiting(env, { hookId: terms.id, chatId: chat.id, detail: permit.detail });
      return advanceBy(context, permit.until);
    case "go":
      if (permit.hook) followHook(context, permit.hook);
      restoreMode(context);
      startTurn(context, terms.slug);
      storage.put(TURNS, turns + 1);
      // Any timer that is replaced here was set for events that this turn has taken.
      return storage.keys(HELD).length > 0 ? advanceSoon(context) : context.setTimer(ADVANCE, null);
  }
}

/** Apart from `advance`, so that a slow log holds up no turn. */
async function report({ env, storage }: ChannelContext): Promise<void> {
  for (const key of storage.keys(STARTED)) {
    const entries = storage.get<LogEntry[]>(key) ?? [];
    const detail = entries.length > 1 ? `One of ${entries.length} events in its turn.` : null;
    await settle(env, entries, { outcome: "started", detail });
    storage.delete(key);
  }
  for (const key of storage.keys(REPEATED)) {
    const entry = storage.get<LogEntry>(key);
    const heldIds = storage.keys(HELD).map((name) => name.slice(HELD.length));
    if (entry) await settleRepeat(env, entry, heldIds);
    storage.delete(key);
  }
}

export function keepUnread(event: JsonObject, context: ChannelContext): boolean {
  const inbound = event as InboxEvent;
  if (inbound.type === "event") {
    const { terms, entry, prompt, trace } = inbound;
    context.storage.put(TERMS, { ...terms, known_at: entry.received_at } satisfies DatedSnapshot);
    context.storage.put(HELD + entry.id, { entry, prompt, trace } satisfies HeldEvent);
  }
  if (inbound.type === "repeat") {
    context.storage.put(REPEATED + inbound.entry.id, inbound.entry);
    context.setTimer(REPORT, new Date());
  }
  return true;
}

export async function receive(event: JsonObject, context: ChannelContext): Promise<Delivery> {
  keepUnread(event, context);
  advanceSoon(context);
  return { outcome: "delivered" };
}

/** A reply in the chat's Slack thread, a schedule and an approval run under the hook's options too. */
export async function beforeTurn(context: ChannelContext): Promise<void> {
  const terms = context.storage.get<DatedSnapshot>(TERMS);
  const hook = terms && (await cachedHook(context.env, terms.slug));
  if (hook && hook.id === terms.id) followHook(context, hook);
}

export function onChatEvent(event: ChatEvent, context: ChannelContext): void {
  if (event.type === "status" && context.storage.keys(HELD).length > 0) advanceSoon(context);
}

export function onImport(context: ChannelContext): void {
  const terms = context.storage.get<DatedSnapshot>(TERMS);
  while (terms && context.storage.keys(HELD).length > 0) startTurn(context, terms.slug);
}

export function onTimer(context: ChannelContext, name: string): Promise<void> {
  if (name !== REPORT) return advance(context);
  return report(context).catch(rethrowD1Error);
}
