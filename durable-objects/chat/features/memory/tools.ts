// The tools with which a model saves, searches and forgets memories.

import * as z from "zod";
import { withDeadline } from "../../../../lib/async/deadline.ts";
import { NO_ANSWER } from "../../../../lib/library/ask.ts";
import { TOOL_DEADLINE } from "../../../../lib/library/client.ts";
import { askScope } from "../../../../lib/library/memories.ts";
import { Refusal } from "../../../../lib/runtime/refusal.ts";
import { preview } from "../../../../lib/text/text.ts";
import { answered, failed, outcomeUnknown } from "../../../../lib/tools/results.ts";
import { MAX_MEMORY_LENGTH, type MemoryScope, MemoryText } from "../../../../schema/memories.ts";
import type { ToolResult } from "../../../../schema/tools.ts";
import type { BuiltinTool } from "../../tools/builtin.ts";
import type { Turn } from "../../turn/turn.ts";
import { scopeNow, scopeOf, whyReadOnly } from "./access.ts";
import { lineOf } from "./recall.ts";

const RESULTS = 20;

type Work = (scope: MemoryScope) => Promise<ToolResult>;

const common = { yields: true, applies: (turn: Turn) => scopeOf(turn) !== null };
/** Neither does anything more when a restart has it run again. */
const writes = { ...common, read_only: false, idempotent: true, guarded: true };

/** `ifUnanswered` words the result where nobody knows what the Library did. */
async function inScope(
  turn: Turn,
  ifUnanswered: (reason: string) => ToolResult,
  work: Work,
): Promise<ToolResult> {
  const { chat, signal } = turn;
  const scope = scopeNow(turn);
  if (!scope) return failed("The call was not run: the assistant no longer has this memory.");
  const deadline = { ...TOOL_DEADLINE, signal, clock: chat.clock };
  try {
    return await withDeadline(deadline, () => work(scope));
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal && error.code !== NO_ANSWER) return failed(error.message);
    return ifUnanswered("The library of memories did not answer");
  }
}

/** The chat's mode may have changed since the tool was offered. */
function change(turn: Turn, work: Work): ToolResult | Promise<ToolResult> {
  if (whyReadOnly(turn)) return failed("The call was not run: memories can only be read here now.");
  return inScope(turn, outcomeUnknown, work);
}

const Save = z.object({
  text: MemoryText.describe(
    `One fact that is clear without this chat, in at most ${MAX_MEMORY_LENGTH} characters`,
  ),
});

export const save: BuiltinTool<z.infer<typeof Save>> = {
  ...writes,
  name: "memory__save",
  description:
    "Keeps a lasting fact or preference for later chats. Never save a password or a key. If it corrects a memory, forget that one.",
  details: (_others, turn) =>
    scopeOf(turn)?.person === null
      ? "Everyone who uses this assistant can read it, so save nothing private."
      : "Only this person's chats get it.",
  input: Save,

  run: ({ text }, { turn }) =>
    change(turn, async (scope) => {
      const { chat, state } = turn;
      const memories = [{ text, actor: state.actor, chat_id: chat.config.id }];
      const [saved] = await askScope(chat.env, scope, "add", { scope, memories });
      return answered(`Saved as ${saved?.id}.`);
    }),
};

const Search = z.object({
  query: z.string().default("").describe("Words that it would contain. Blank gives the newest."),
});

export const search: BuiltinTool<z.infer<typeof Search>> = {
  ...common,
  name: "memory__search",
  description: "Searches what you have saved in earlier chats, by keywords.",
  input: Search,
  read_only: true,

  run: ({ query }, { turn }) =>
    inScope(turn, failed, async (scope) => {
      const { env } = turn.chat;
      const isBlank = query.trim() === "";
      const memories = isBlank
        ? await askScope(env, scope, "list", { limit: RESULTS })
        : await askScope(env, scope, "search", { query, limit: RESULTS });
      const none = isBlank ? "There are no memories." : "No memory matches. Try other words.";
      return answered(memories.map(lineOf).join("\n") || none);
    }),
};

const Forget = z.object({
  id: z.string().trim().describe("As it stands before the memory's text"),
});

export const forget: BuiltinTool<z.infer<typeof Forget>> = {
  ...writes,
  name: "memory__forget",
  description: "Deletes a memory that is wrong, or that you are asked to forget.",
  input: Forget,

  run: ({ id }, { turn }) =>
    change(turn, async (scope) => {
      const { assistant } = scope;
      return (await askScope(turn.chat.env, scope, "remove", { assistant, id })) > 0
        ? answered(`Deleted ${id}.`)
        : failed(`There is no memory ${preview(id)}. It may have been deleted already.`);
    }),
};
