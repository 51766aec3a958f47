import { findKey } from "../../lib/db/keys.ts";
import { isSameSecret } from "../../lib/hash.ts";
import type { Access, RequestContext } from "../../lib/http/route.ts";
import { Refusal } from "../../lib/refusal.ts";
import type { Caller, Role } from "../../schema/keys.ts";

function keyCaller(owner: string, role: Role): Caller {
  return { owner, role, actor: `key:${owner}` };
}

function unauthorized(message: string): Refusal {
  return new Refusal(401, "unauthorized", message);
}

async function authenticate({ request, env, settings }: RequestContext): Promise<Caller> {
  const [, token] = /^Bearer\s+(.+)$/i.exec(request.headers.get("authorization") ?? "") ?? [];
  if (!token) throw unauthorized("Send a key in the header `Authorization: Bearer KEY`.");
  if (isSameSecret(token, settings.ADMIN_TOKEN)) return keyCaller("admin", "admin");

  const key = await findKey(env, token);
  if (!key) throw unauthorized("The key is not valid.");
  if (key.expires_at !== null && Date.parse(key.expires_at) <= Date.now())
    throw unauthorized("The key has expired.");
  return { ...keyCaller(key.owner, key.role), workspace: key.workspace ?? undefined };
}

export async function authorize(context: RequestContext, access: Access): Promise<Caller | null> {
  if (access === "open") return null;
  const caller = await authenticate(context);
  if (access === "admin" && caller.role !== "admin")
    throw new Refusal(403, "forbidden", "This needs an admin key.");
  if (access === "member" && caller.role === "workspace") {
    throw new Refusal(
      403,
      "forbidden",
      "A workspace key is good only for its workspace's socket and tasks.",
    );
  }
  return caller;
}
