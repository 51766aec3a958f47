// People in Slack have no key, so they see and delete their memories with a few words to the bot.
// Only the writer sees the answer, and the model sees neither.

import { announce } from "../../../lib/db/audit.ts";
import { readScopes } from "../../../lib/db/memory-scopes.ts";
import { slackUserOf } from "../../../lib/identity/actor.ts";
import {
  deleteFromScopes,
  deleteMemory,
  deletionOf,
  findMemory,
  listMemories,
} from "../../../lib/library/memories.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { MAX_ASSISTANTS } from "../../../schema/assistants.ts";
import { MEMORY_ID, type Memory } from "../../../schema/memories.ts";
import { nullIfRefused } from "../failures.ts";
import { withoutOpeningMention } from "../markup.ts";
import { postEphemeral } from "../outbound/ephemeral.ts";
import type { ThreadContext } from "../thread.ts";

/** Slack cuts a message at 40,000 characters. */
const PAGE_SIZE = 10;
/** An assistant has had at most a personal and a shared scope, unless it was deleted just now. */
const MAX_SCOPES = 4 * MAX_ASSISTANTS;

const LIST = /^(?:my )?memories(?: ([1-9]\d{0,2}))?$/;
const FORGET = new RegExp(`^forget (${MEMORY_ID}|all memories)$`);

type MemoryCommand = { page: number } | { forget: string };

export function memoryCommandIn(text: string, botId: string): MemoryCommand | null {
  // What is copied from the bot's answer brings its backticks along.
  const words = withoutOpeningMention(text, botId)
    .replaceAll("`", "")
    .replace(/\s+/g, " ")
    .replace(/[.!?]? ?$/, "")
    .trim()
    .toLowerCase();
  const [, forget] = FORGET.exec(words) ?? [];
  const [isList, page = "1"] = LIST.exec(words) ?? [];
  if (forget) return { forget };
  return isList ? { page: Number(page) } : null;
}

function entryOf({ id, assistant, scope, text }: Memory): string {
  const where = scope === "shared" ? `${assistant}, shared with all who use it` : assistant;
  return `• ${text.replace(/\s+/g, " ")}\n    ${where} · \`forget ${id}\``;
}

async function list(env: Env, actor: string, page: number): Promise<string> {
  const { memories, next_cursor } = await listMemories(env, { actor, limit: page * PAGE_SIZE });
  const shown = memories.slice((page - 1) * PAGE_SIZE);
  if (shown.length === 0)
    return page === 1 ? "No assistant keeps a memory from your chats." : "There are no more.";
  const more = next_cursor ? ` For more, write \`memories ${page + 1}\`.` : "";
  return [
    "Assistants keep these memories from your chats:",
    ...shown.map(entryOf),
    `To delete one, write the words under it. To delete all, write \`forget all memories\`.${more}`,
  ].join("\n");
}

async function forgetAll(env: Env, actor: string): Promise<string> {
  const scopes = await readScopes(env, { actor, limit: MAX_SCOPES });
  const deed = { action: "memory.delete", target: "*", detail: { on_behalf_of: actor } } as const;
  await announce({ env, caller: { actor } }, deed);
  const count = await deleteFromScopes(env, scopes, { actor });
  return count === 1 ? "Deleted your one memory." : `Deleted your ${count} memories.`;
}

async function answer(env: Env, actor: string, command: MemoryCommand): Promise<string> {
  if ("page" in command) return list(env, actor, command.page);
  if (command.forget === "all memories") return forgetAll(env, actor);
  const memory = await findMemory(env, command.forget);
  if (memory?.actor !== actor) return "You have no such memory. Write `memories` to see yours.";
  await announce({ env, caller: { actor } }, deletionOf(memory));
  await deleteMemory(env, memory);
  return "Deleted that memory.";
}

/** `thread_ts` is the message's own, which a first one lacks. */
export async function runMemoryCommand(
  { api, context, thread }: ThreadContext,
  { actor, thread_ts }: { actor: string; thread_ts?: string },
  command: MemoryCommand,
): Promise<void> {
  // A retry would hold up the thread's later messages for as long as the Library is down.
  const text = await answer(context.env, actor, command).catch((error: unknown) => {
    if (error instanceof Refusal) return error.message;
    throw error;
  });
  const to = { channel: thread.channel, thread_ts, user: slackUserOf(actor) ?? "" };
  await postEphemeral(api, { ...to, text }).catch(nullIfRefused);
}
