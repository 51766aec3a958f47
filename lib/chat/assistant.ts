// Checks a chat's options against the assistant that it names. Its turns keep to the assistant's
// rules whatever the options are, so these checks only turn a silent limit into a clear error.

import type { Assistant } from "../../schema/assistants.ts";
import type { ChatOptions, UpdateChat } from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Planned } from "../config/section.ts";
import { findAssistant } from "../db/assistants.ts";
import { serverCatalog } from "../db/servers.ts";
import { isAmongUsers, mayOverrideAssistant, mayUseAssistant } from "../identity/assistants.ts";
import { isWithinServers } from "../identity/servers.ts";
import { checkWithinKey } from "../identity/visitors.ts";
import type { Env } from "../runtime/env.ts";
import { forbidden, invalid, Refusal } from "../runtime/refusal.ts";
import { effectiveMode, type ModeState } from "./effective.ts";

const ADMINS_ONLY = ["system_prompt", "model", "inline_servers"] as const;

/** An assistant that the caller may not use looks like one that does not exist. */
export async function assistantFor(
  {
    env,
    caller,
    onBehalf,
    planned,
  }: { env: Env; caller: Caller; onBehalf?: boolean; planned?: Planned },
  slug: string,
  field = "assistant",
): Promise<Assistant> {
  checkWithinKey(caller, slug);
  const assistant = planned ? planned.assistants.get(slug) : await findAssistant(env, slug);
  if (!assistant || !(await mayUseAssistant(env, assistant, caller)))
    throw invalid(field, `names ${slug}, which is not an assistant that you can use`);
  if (onBehalf && !(await isAmongUsers(env, assistant, caller.actor)))
    throw invalid(field, `names ${slug}, whose actors leave out ${caller.actor}`);
  return assistant;
}

export function checkOverrides(caller: Caller, options: ChatOptions): void {
  const field = ADMINS_ONLY.find((name) => options[name] !== undefined);
  if (field && !mayOverrideAssistant(caller))
    throw forbidden(`Only an admin may give ${field} beside assistant.`);
}

function tooWide(problem: string): Refusal {
  return new Refusal(403, "wider_than_assistant", problem);
}

export async function checkNarrows(
  env: Env,
  assistant: Assistant,
  wanted: UpdateChat & Partial<ModeState>,
  planned?: Planned,
): Promise<void> {
  const { slug } = assistant;
  const { servers, mode } = wanted;
  if (mode && effectiveMode({ ...wanted, mode }, assistant) !== mode)
    throw tooWide(
      `mode cannot be ${mode}, because the assistant ${slug} is in ${assistant.mode} mode.`,
    );
  if (!servers?.length) return;
  const outsider = (planned?.servers ?? (await serverCatalog(env))).find(
    (server) => servers.includes(server.slug) && !isWithinServers(assistant.servers, server),
  );
  if (outsider)
    throw tooWide(`servers names ${outsider.slug}, which the assistant ${slug} does not have.`);
}

/** Goes by the current version, since the chat's copy is only as new as its last turn. */
export async function checkUpdate(env: Env, chat: ChatSetup, changes: UpdateChat): Promise<void> {
  if (!chat.assistant || !(changes.mode ?? changes.servers)) return;
  const assistant = await findAssistant(env, chat.assistant).catch(() => null);
  const { plan_approved, assistant_copy } = chat;
  if (assistant) await checkNarrows(env, assistant, { ...changes, plan_approved, assistant_copy });
}
