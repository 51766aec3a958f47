// Follows an exchange to where its chat stops, and says what the client is to get of it.

import { chatEvents, type FollowedEvent, type Watch } from "../../lib/chat/events.ts";
import { clientCallId, type Exchange } from "../../lib/chat/exchanges.ts";
import { ReplyText } from "../../lib/chat/reply-text.ts";
import { linkTo } from "../../lib/http/links.ts";
import type { Stop } from "../../lib/runtime/exchange-api.ts";
import { conflict, Refusal } from "../../lib/runtime/refusal.ts";
import type { PendingAction } from "../../schema/chats.ts";
import { cursorOf } from "../../schema/events.ts";
import { describeUnread } from "../../schema/files.ts";
import { filesOf, type Message, type ToolCallPart } from "../../schema/messages.ts";
import type { Pause } from "../../schema/pause.ts";
import { noUsage, type TurnError, USAGE_FIELDS, type Usage } from "../../schema/runs.ts";

export interface Wishes extends Watch {
  /** The base of links. */
  base: string;
  /** Without it, text comes a whole reply at a time, and never has to start again. */
  isLive: boolean;
  oneCallAtOnce: boolean;
}

export interface Answer {
  content: string;
  /** Says why there is no value, where the client would take any content for one. */
  refusal: string | null;
  calls: ToolCallPart[];
  finish_reason: "stop" | "length" | "tool_calls";
  usage: Usage;
  /** Comes once the client has all of this. */
  close(): Promise<void>;
}

const STATUS_OF_ERROR: Partial<Record<TurnError["kind"], number>> = {
  budget_exceeded: 429,
  not_allowed: 403,
  context_overflow: 400,
  declined: 400,
  preparation: 500,
  crash_loop: 500,
  internal: 500,
};

function paused(pause: Pause | undefined): Refusal {
  const what = pause?.assistant ? `the assistant ${pause.assistant}` : "Dunlin";
  const reason = pause?.reason ? ` (${pause.reason})` : "";
  const message = `An admin has paused ${what}${reason}. The message is stored, and is answered once the pause ends. Send the same request then to get the reply.`;
  return new Refusal(503, "paused", message);
}

function checkAnswered({ outcome, error, pause }: Stop): void {
  if (outcome === "paused") throw paused(pause);
  if (outcome === "interrupted") throw conflict("interrupted", "Somebody stopped the turn.");
  if (error) throw new Refusal(STATUS_OF_ERROR[error.kind] ?? 502, error.kind, error.message);
}

/** It quotes neither arguments nor a server's words, since clients show it as Markdown. */
function waitNote(actions: PendingAction[], link: string): string {
  const needs = actions.map(
    ({ kind, name }) => `\`${name}\` ${kind === "input" ? "has a question" : "needs approval"}.`,
  );
  return `${[...new Set(needs)].join(" ")} Answer at ${link} and then write here again. A message that comes first counts as a no.`;
}

function fileNotes({ parts, unread_files = [] }: Message, filesUrl: string): string[] {
  const written = filesOf(parts).filter((file) => file.written);
  return [
    ...unread_files.map(describeUnread),
    ...written.map(({ id, name = id }) => {
      return `[${name.replace(/[\\[\]<>`*_]/g, "\\$&")}](${filesUrl}/${id})`;
    }),
  ];
}

/** Gives the exchange's events, and returns its stop. */
async function follow(
  exchange: Exchange,
  watch: Watch,
  hear: (event: FollowedEvent) => void,
): Promise<Stop> {
  let { stop, after: cursor } = exchange;
  if (stop && cursor >= stop.through) return stop;
  for await (const event of chatEvents(exchange.address, cursor, watch)) {
    // A stream that opens late may go straight on to somebody else's turn.
    if (event.type === "message" && event.message.role === "user" && cursor > exchange.after)
      stop ??= await exchange.askForStop();
    if (stop && cursor >= stop.through) return stop;
    hear(event);
    if (event.type === "reconnect") continue;
    cursor = cursorOf(event) ?? cursor;
    const mayHaveStopped = event.type === "status" && (event.status !== "running" || event.pause);
    if (mayHaveStopped) stop ??= await exchange.askForStop();
    if (stop && cursor >= stop.through) return stop;
  }
  throw new Error("A chat's stream has no end");
}

/** Gives `onText` the answer's content piece by piece. It throws a refusal for a turn that failed. */
export async function readAnswer(
  exchange: Exchange,
  { base, isLive, oneCallAtOnce, ...watch }: Wishes,
  onText: (text: string) => void = () => {},
): Promise<Answer> {
  const { isStructured, reported } = exchange;
  const { chatId } = exchange.address;
  const text = new ReplyText();
  const say = (piece: string): void => {
    if (piece) onText(piece);
  };
  const notes: string[] = [];
  let last: Message | undefined;
  const stop = await follow(exchange, watch, (event) => {
    if (!isStructured && (isLive || event.type !== "delta")) say(text.hear(event));
    if (event.type !== "message") return;
    notes.push(...fileNotes(event.message, `${base}/api/chats/${chatId}/files`));
    if (event.message.role === "assistant") last = event.message;
  });
  checkAnswered(stop);

  // The client's calls come first. What waits for a person is still there once they are answered.
  const { pending_actions } = stop;
  const calls = pending_actions
    .filter(({ kind }) => kind === "tool_result")
    .slice(0, oneCallAtOnce ? 1 : undefined)
    .map(({ call_id, name, input, input_json }): ToolCallPart => {
      return { type: "tool_call", id: clientCallId(chatId, call_id), name, input, input_json };
    });
  const waits = calls.length === 0 && pending_actions.length > 0;
  const note = waits ? waitNote(pending_actions, linkTo(base, "chats", chatId)) : null;
  if (!isStructured) for (const paragraph of [...notes, note ?? ""]) say(text.add(paragraph));
  else if (stop.outcome === "completed") say(text.add(JSON.stringify(last?.output ?? null)));

  const usage = noUsage();
  for (const name of USAGE_FIELDS) usage[name] = stop.total[name] - reported[name];
  const refusal = isStructured ? note : null;
  const reply = { role: "assistant" as const, text: refusal ?? text.whole, calls };
  return {
    content: text.whole,
    refusal,
    calls,
    finish_reason: calls.length > 0 ? "tool_calls" : last?.truncated && !waits ? "length" : "stop",
    usage,
    close: () => exchange.close(reply, stop),
  };
}
