import { nestsDeeperThan, parseJson, wellFormedJson } from "../../../lib/text.ts";
import { legalName } from "../../../lib/tools/names.ts";
import { isJsonObject, type JsonObject } from "../../../schema/common.ts";
import { MAX_JSON_DEPTH } from "../../../schema/limits.ts";
import type { StoredPart } from "../../../schema/messages.ts";
import type { Reply } from "../models/model.ts";
import { makeCallId } from "./call-ids.ts";
import { failed, recordResult } from "./results.ts";
import { type Turn, TurnFailure } from "./turn.ts";

/** Keeps a model that has run away from filling the turn's state. The rest are dropped. */
const MAX_CALLS_PER_STEP = 256;

const OUT_OF_TOKENS = /^(length|max_tokens|max_output_tokens)$/;

function parseArguments(text: string): { input: JsonObject; problem?: string } {
  const value = text.trim() ? parseJson(text) : {};
  if (value === undefined) return { input: {}, problem: "were cut off or are not valid JSON" };
  if (value === null) return { input: {} };
  if (!isJsonObject(value)) return { input: {}, problem: "must be a JSON object" };
  if (nestsDeeperThan(value, MAX_JSON_DEPTH))
    return { input: {}, problem: `nest deeper than ${MAX_JSON_DEPTH} levels` };
  return { input: JSON.parse(wellFormedJson(JSON.stringify(value))) as JsonObject };
}

/**
 * Appends the model's reply and opens its calls. A call with unusable arguments gets its error
 * result here, and is never run. Returns how many calls the reply made.
 */
export function storeReply(turn: Turn, reply: Reply): number {
  const { chat, state, run } = turn;
  turn.signal.throwIfAborted();
  const id = chat.nextId();
  const calls: { id: string; problem?: string }[] = [];
  const parts = reply.parts.flatMap((part): StoredPart[] => {
    if (part.type !== "call")
      return part.text || part.replay ? [{ ...part, text: part.text.toWellFormed() }] : [];
    if (calls.length >= MAX_CALLS_PER_STEP) return [];
    const { input, problem } = parseArguments(part.arguments);
    const callId = makeCallId(id, calls.length);
    calls.push({ id: callId, problem });
    return [
      {
        type: "tool_call",
        id: callId,
        name: legalName(part.name),
        input,
        replay: { ...part.replay, call_id: part.id },
      },
    ];
  });

  const truncated = OUT_OF_TOKENS.test(reply.finish_reason) || undefined;
  if (truncated && parts.every(({ type }) => type === "reasoning")) {
    const message = `${run.model} used up its reply's tokens before it said anything. Retry, or ask for less.`;
    throw new TurnFailure({ kind: "reply_limit", message });
  }

  chat.stream.takePartial();
  chat.append({ id, role: "assistant", parts, model: run.model, run_id: run.id, truncated });
  Object.assign(state, {
    reply_id: id,
    recoveries: 0,
    calls: calls.map((call) => ({ id: call.id, stage: "new" })),
  });
  run.summary.step_count++;
  for (const { id: callId, problem } of calls) {
    if (problem)
      recordResult(chat, state, callId, failed(`The call was not run: its arguments ${problem}.`));
  }
  // A reply without calls is saved as its turn ends, which follows with no I/O between.
  if (calls.length > 0) chat.save();
  return calls.length;
}
