// A chat as its clients and the index see it. Nothing here changes anything.

import { preview } from "../../../lib/text/text.ts";
import type { IndexEntry, OpenCall, TurnState } from "../../../schema/chat-state.ts";
import type {
  ChatStatus,
  ChatSummary,
  Chat as ChatView,
  PendingAction,
  Progress,
} from "../../../schema/chats.ts";
import type { ChatEvent } from "../../../schema/events.ts";
import { textOf } from "../../../schema/messages.ts";
import type { Pause } from "../../../schema/pause.ts";
import type { Run } from "../../../schema/runs.ts";
import { isUsable } from "../../../schema/servers.ts";
import { isoTime } from "../../../schema/time.ts";
import type { Store } from "../store/store.ts";
import type { Chat } from "./chat.ts";
import type { Relay } from "./hooks.ts";
import { isGrantable, isWaiting, latestCalls } from "./open-calls.ts";
import { knownPause } from "./parking.ts";
import { suspendedCall } from "./suspended.ts";
import { isGuarded, untrustedSources } from "./untrusted.ts";

/** The index is one D1 row, so it leaves out arguments and forms that are longer than this. */
const MAX_INDEXED_INPUT_LENGTH = 1000;

export function statusOf({ state }: Store): ChatStatus {
  if (state.turn) return state.turn.requires_action ? "requires_action" : "running";
  return state.error ? "error" : "waiting";
}

/** What a running turn has stopped for, or will at its next step. */
export function pauseOf(chat: Chat): Pause | undefined {
  return statusOf(chat) === "running" ? knownPause(chat) : undefined;
}

export function statusEvent(chat: Chat): ChatEvent {
  const { last_run_id: run_id, last_message_id } = chat.state;
  return { type: "status", status: statusOf(chat), pause: pauseOf(chat), run_id, last_message_id };
}

export function replyText(chat: Store, replyId: number | null): string | null {
  return replyOf(chat, replyId).reply;
}

/** A reply's text, and its validated value if it has one. */
export function replyOf(
  { transcript }: Store,
  replyId: number | null,
): Pick<Progress, "reply" | "output"> {
  const message = replyId === null ? undefined : transcript.get(replyId);
  if (!message) return { reply: null };
  const { parts, output } = message;
  return { reply: textOf(parts), ...(output !== undefined && { output }) };
}

/** The slugs of the servers whose tools a turn lacks, and of those that somebody must connect. */
export function missingServers({ outcomes }: TurnState): {
  unavailable: string[];
  needsAuth: string[];
} {
  const down = Object.entries(outcomes).filter(([, outcome]) => !isUsable(outcome));
  const unavailable = [...new Set(down.map(([key]) => key.slice(key.indexOf(":") + 1)))].sort();
  return {
    unavailable,
    needsAuth: unavailable.filter((slug) => outcomes[`admin:${slug}`] === "needs_auth"),
  };
}

export function relayOf({ parts }: Chat, call: OpenCall): Relay | undefined {
  return parts.hooks.flatMap((hooks) => hooks.relayOf?.(call) ?? [])[0];
}

/** The `call_id` by which people answer a waiting call. */
export function actionIdOf(chat: Chat, call: OpenCall): string {
  return relayOf(chat, call)?.action.call_id ?? call.id;
}

function questionOf(chat: Chat, callId: string): Partial<PendingAction> {
  const call = suspendedCall(chat, callId);
  const { message, schema, url } = call?.questions[0] ?? {};
  return {
    server: call?.tool.server ?? undefined,
    question: (call?.count ?? 0) + 1,
    message,
    schema,
    url,
  };
}

export function pendingActions(chat: Chat): PendingAction[] {
  const { turn } = chat.state;
  if (!turn?.requires_action) return [];
  const calls = latestCalls(chat.transcript, turn);
  // Several calls may relay one approval, which is listed once.
  const actions = new Map<string, PendingAction>();
  for (const open of turn.calls.filter(isWaiting)) {
    const relay = relayOf(chat, open);
    const relayed = relay?.action;
    const call = relayed ?? calls.get(open.id);
    if (!call) continue;
    const { name, input, input_json } = call;
    const call_id = relayed?.call_id ?? open.id;
    const expires_at = isoTime(open.expires_at);
    const action: PendingAction = {
      kind: open.stage,
      call_id,
      name,
      input,
      input_json,
      expires_at,
    };
    if ("agent" in open) action.agent_id = open.agent?.agent_id;
    if (open.stage === "input") Object.assign(action, relayed ?? questionOf(chat, open.id));
    if (open.stage === "approval") {
      if (isGrantable(chat, relay?.server ?? open.server)) action.always_for = turn.actor;
      if (isGuarded(chat)) action.untrusted_sources = [...untrustedSources(chat)];
    }
    actions.set(call_id, action);
  }
  return [...actions.values()];
}

function withHooks<View>({ parts }: Chat, view: View & object, whole: boolean): View {
  return Object.assign(view, ...parts.hooks.map((hooks) => hooks.describe?.({ whole })));
}

function summarize(chat: Chat): ChatSummary {
  const { config, state, effective } = chat;
  return {
    id: config.id,
    title: config.title,
    owner: config.owner,
    status: statusOf(chat),
    pause: pauseOf(chat),
    error: state.error,
    labels: config.labels,
    archived: config.archived,
    assistant: config.assistant ?? null,
    model: effective.model,
    mode: effective.mode,
    parent_id: config.parent_id,
    first_message: config.first_message,
    queue: state.queue,
    pending_actions: pendingActions(chat),
    task: null,
    usage: state.usage,
    run_id: state.last_run_id,
    created_at: isoTime(config.created_at),
    updated_at: isoTime(state.updated_at),
  };
}

export function indexEntry(chat: Chat): IndexEntry {
  const summary = summarize(chat);
  const pending_actions = summary.pending_actions.map((action) => {
    const { input, message = "", schema } = action;
    if (JSON.stringify([input, message, schema]).length <= MAX_INDEXED_INPUT_LENGTH) return action;
    const gist = action.message && preview(message);
    return { ...action, input: {}, input_json: undefined, message: gist, schema: undefined };
  });
  return withHooks(chat, { ...summary, pending_actions }, false);
}

export function describeChat(chat: Chat): ChatView {
  const { system_prompt, servers, workspace, channels, inline_servers, tools } = chat.config;
  const view = {
    ...summarize(chat),
    system_prompt,
    params: chat.config.params ?? {},
    output_schema: chat.config.output_schema ?? null,
    summary: null,
    servers,
    workspace,
    untrusted_sources: [...untrustedSources(chat)],
    channels: Object.keys(channels),
    inline_servers: inline_servers.map(({ url, target }) => ({ slug: target.slug, url })),
    tools: tools.map(({ name, description, input_schema }) => ({
      name,
      description,
      input_schema,
    })),
  };
  return withHooks(chat, view, true);
}

export function describeRun({ parts }: Chat, run: Run): Run {
  return Object.assign({ ...run }, ...parts.hooks.map((hooks) => hooks.describeRun?.(run)));
}
