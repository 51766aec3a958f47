import type { OpenCall } from "../../schema/chat-state.ts";
import type { Chat, ChatStatus, ChatSummary, PendingAction } from "../../schema/chats.ts";
import type { ChatEvent } from "../../schema/events.ts";
import type { ToolCallPart } from "../../schema/messages.ts";
import { isoTime } from "../../schema/time.ts";
import { currentSummary } from "./compaction/summary.ts";
import type { LiveChat } from "./live-chat.ts";
import { isWaiting } from "./turn/results.ts";

/** The index is one D1 row, so it leaves out arguments that are longer than this. */
const MAX_INDEXED_INPUT_LENGTH = 1000;

export function statusOf({ state }: LiveChat): ChatStatus {
  if (state.turn) return state.turn.paused ? "requires_action" : "running";
  return state.error ? "error" : "waiting";
}

export function statusEvent(chat: LiveChat): ChatEvent {
  const { last_run_id, last_message_id } = chat.state;
  return { type: "status", status: statusOf(chat), run_id: last_run_id, last_message_id };
}

/** The calls of the model's latest reply in the current turn, by id. */
export function latestCalls({ state, transcript }: LiveChat): Map<string, ToolCallPart> {
  const parts = state.turn?.reply_id ? (transcript.get(state.turn.reply_id)?.parts ?? []) : [];
  return new Map(parts.flatMap((part) => (part.type === "tool_call" ? [[part.id, part]] : [])));
}

/** The id by which people answer a call. A sub-agent's approvals each get one of their own. */
export function actionId(call: OpenCall): string {
  return call.stage === "approval" && call.agent
    ? `${call.agent.agent_id}-${call.agent.call_id}`
    : call.id;
}

export function pendingActions(chat: LiveChat): PendingAction[] {
  const { turn } = chat.state;
  if (!turn?.paused) return [];
  const calls = latestCalls(chat);
  // Several calls to wait_agent may stand in for one approval.
  const waiting = new Map(turn.calls.filter(isWaiting).map((open) => [actionId(open), open]));
  return [...waiting].flatMap(([call_id, open]) => {
    const call = (open.stage === "approval" && open.agent) || calls.get(open.id);
    return call
      ? [
          {
            kind: open.stage,
            call_id,
            name: call.name,
            input: call.input,
            input_json: call.input_json,
            expires_at: isoTime(open.expires_at),
          },
        ]
      : [];
  });
}

function summarize(chat: LiveChat): ChatSummary {
  const { config, state } = chat;
  return {
    id: config.id,
    title: config.title,
    owner: config.owner,
    status: statusOf(chat),
    error: state.error,
    labels: config.labels,
    archived: config.archived,
    model: chat.modelId,
    mode: config.mode,
    parent_id: config.parent_id,
    first_message: config.first_message,
    queue: state.queue,
    pending_actions: pendingActions(chat),
    task: state.task ?? null,
    usage: state.usage,
    run_id: state.last_run_id,
    created_at: isoTime(config.created_at),
    updated_at: isoTime(state.updated_at),
  };
}

export function indexEntry(chat: LiveChat): ChatSummary {
  const summary = summarize(chat);
  const pending_actions = summary.pending_actions.map((action) =>
    JSON.stringify(action.input).length > MAX_INDEXED_INPUT_LENGTH
      ? { ...action, input: {}, input_json: undefined }
      : action,
  );
  return { ...summary, pending_actions };
}

export function describeChat(chat: LiveChat): Chat {
  const { system_prompt, servers, workspace, channels, inline_servers, tools } = chat.config;
  return {
    ...summarize(chat),
    system_prompt,
    summary: currentSummary(chat),
    servers,
    workspace,
    channels: Object.keys(channels),
    inline_servers: inline_servers.map(({ url, target }) => ({ slug: target.slug, url })),
    tools: tools.map(({ name, description, input_schema }) => ({
      name,
      description,
      input_schema,
    })),
  };
}
