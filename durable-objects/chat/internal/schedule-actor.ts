import { and, eq, gt, inArray, isNull, or } from "drizzle-orm";
import { askD1, database } from "../../../lib/db/database.ts";
import type { InternalContext } from "../../../lib/interfaces/internal-server.ts";
import type { Role } from "../../../schema/keys.ts";
import { hooks } from "../../../schema/tables/d1/hooks.ts";
import { keys } from "../../../schema/tables/d1/keys.ts";
import type { Schedule } from "./schedule-store.ts";
import { DAY_MS } from "./schedule-times.ts";

/** The holder of `ADMIN_TOKEN`, who has no key. */
const ADMIN = "key:admin";
const ACCESS_TRUST_DAYS = 30;

export type Verdict = "run" | "skip" | { stop: string };

/** A key that would let its owner send to this chat. Never cached: revoking must hold at once. */
async function hasLiveKey({ env, chat }: InternalContext, owner: string): Promise<boolean> {
  const roles: Role[] = owner === chat.owner ? ["admin", "member"] : ["admin"];
  const live = or(isNull(keys.expires_at), gt(keys.expires_at, Date.now()));
  const query = database(env)
    .select({ id: keys.id })
    .from(keys)
    .where(and(eq(keys.owner, owner), inArray(keys.role, roles), live))
    .limit(1);
  return (await askD1(query)).length > 0;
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
