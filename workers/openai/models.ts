// Assistants as OpenAI's models.

import { filterAsync } from "../../lib/async/fan-out.ts";
import { findAssistant, readAssistants, toAssistant } from "../../lib/db/assistants.ts";
import { isWithinKey, mayUseAssistant } from "../../lib/identity/assistants.ts";
import type { Env } from "../../lib/runtime/env.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import type { Assistant } from "../../schema/assistants.ts";
import { Slug } from "../../schema/common.ts";
import type { ListedModel } from "../../schema/completions.ts";
import type { Caller } from "../../schema/keys.ts";

/** The model that stands for no assistant. */
const PLAIN = "dunlin";

export function listed(assistant: Assistant | null): ListedModel {
  const id = assistant?.slug ?? PLAIN;
  const created = assistant ? Math.floor(Date.parse(assistant.created_at) / 1000) : 0;
  return { id, object: "model", created, owned_by: "dunlin", name: assistant?.name || id };
}

export async function listModels(env: Env, caller: Caller): Promise<ListedModel[]> {
  const all = (await readAssistants(env)).map(toAssistant).filter(({ slug }) => slug !== PLAIN);
  const usable = await filterAsync(all, (assistant) => mayUseAssistant(env, assistant, caller));
  return [...(isWithinKey(caller, null) ? [null] : []), ...usable].map(listed);
}

/** Null for the plain model. One that the caller may not use looks like one that does not exist. */
export async function assistantOf(env: Env, caller: Caller, id: string): Promise<Assistant | null> {
  if (id === PLAIN && isWithinKey(caller, null)) return null;
  const assistant = id !== PLAIN && Slug.safeParse(id).success && (await findAssistant(env, id));
  if (assistant && (await mayUseAssistant(env, assistant, caller))) return assistant;
  const message = `There is no model ${JSON.stringify(id)} that you can use. GET /v1/models lists them.`;
  throw new Refusal(404, "model_not_found", message);
}
