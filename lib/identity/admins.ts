import { holdsAdminKey } from "../db/keys.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { matchesAny } from "../text/glob.ts";
import { ADMIN_OWNER, parseActor } from "./actor.ts";

/** The holder of `ADMIN_TOKEN`, an admin of Cloudflare Access, or the owner of an admin key. */
export async function isAdmin(env: Env, actor: string): Promise<boolean> {
  const parsed = parseActor(actor);
  if (parsed.kind !== "key") return false;
  const { owner } = parsed;
  return (
    owner === ADMIN_OWNER ||
    (owner.includes("@") && matchesAny(settingsOf(env).ACCESS_ADMINS, owner)) ||
    holdsAdminKey(env, owner)
  );
}
