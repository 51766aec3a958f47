import type { Caller } from "../../schema/keys.ts";
import { filterAsync } from "../async/fan-out.ts";
import { readAssistants, toAssistant } from "../db/assistants.ts";
import type { Env } from "../runtime/env.ts";
import { mayUseAssistant } from "./assistants.ts";

/** Whoever may use an assistant may open the documents that it can cite. */
export async function mayReadCollection(env: Env, caller: Caller, name: string): Promise<boolean> {
  if (caller.role === "admin") return true;
  const citing = (await readAssistants(env))
    .map(toAssistant)
    .filter(({ knowledge }) => knowledge.includes(name));
  const usable = await filterAsync(citing, (assistant) => mayUseAssistant(env, assistant, caller));
  return usable.length > 0;
}
