import { eq } from "drizzle-orm";
import type { InternalContext } from "../../../lib/chat/internal-server.ts";
import { askD1, database } from "../../../lib/db/database.ts";
import { holdsKey } from "../../../lib/db/keys.ts";
import { hooks } from "../../../schema/tables/d1/hooks.ts";
import { DAY_MS } from "../../../schema/time.ts";
import type { Schedule } from "./schedule-store.ts";

/** The holder of `ADMIN_TOKEN`, who has no key. */
const ADMIN = "key:admin";
const ACCESS_TRUST_DAYS = 30;

export type Verdict = "run" | "skip" | { stop: string };

/** A key that would let its owner send to this chat. */
function hasLiveKey({ env, chat }: InternalContext, owner: string): Promise<boolean> {
  return holdsKey(env, owner, owner === chat.owner ? ["admin", "member"] : ["admin"]);
}

async function checkHook({ env }: InternalContext, slug: string): Promise<Verdict> {
  const query = database(env)
    .select({ rules: hooks.rules })
    .from(hooks)
    .where(eq(hooks.slug, slug));
  const [hook] = await askD1(query);
  if (!hook) return { stop: `the hook ${slug} was deleted` };
  return hook.rules.paused ? "skip" : "run";
}

/** Someone who came through Cloudflare Access has no key, and Access cannot be asked about them. */
export async function trustedUntil(context: InternalContext): Promise<number | null> {
  const [, address] = /^key:(.+@.+)$/.exec(context.actor) ?? [];
  const viaAccess = address && context.env.ACCESS_AUD && !(await hasLiveKey(context, address));
  return viaAccess ? Date.now() + ACCESS_TRUST_DAYS * DAY_MS : null;
}

/** Whether whoever set the schedule could still send its prompt themselves. */
export async function checkActor(context: InternalContext, schedule: Schedule): Promise<Verdict> {
  const { actor, trusted_until } = schedule;
  if (actor === ADMIN || Date.now() < (trusted_until ?? 0)) return "run";
  const [kind, name = ""] = actor.split(":");
  if (kind === "hook") return checkHook(context, name);
  if (kind !== "key")
    return (await context.isAdmitted()) ? "run" : { stop: `${actor} may no longer use this chat` };
  if (await hasLiveKey(context, name)) return "run";
  return {
    stop: trusted_until
      ? `it was not set again within ${ACCESS_TRUST_DAYS} days`
      : `${name} has no live key for this chat`,
  };
}
