import type { Grant as StoredGrant } from "@cloudflare/workers-oauth-provider";
import * as z from "zod";
import { fanOut } from "../../../lib/async/fan-out.ts";
import { announce } from "../../../lib/db/audit.ts";
import { paginate } from "../../../lib/db/database.ts";
import type { CallerContext, RequestContext } from "../../../lib/http/route.ts";
import { namesInOAuthStore } from "../../../lib/identity/connector-grants.ts";
import { visibleOwner } from "../../../lib/identity/roles.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { compareText } from "../../../lib/text/text.ts";
import type { PageQuery } from "../../../schema/common.ts";
import type { Grant, GrantPage } from "../../../schema/grants.ts";
import { isoTime } from "../../../schema/time.ts";
import { Grantor, holderOf } from "./grantor.ts";
import { kvOf } from "./kv.ts";
import { IDLE_SECONDS, oauthApi, requireOAuth, resourcesOf, WRITE } from "./provider.ts";

/** What Dunlin keeps in a grant's `metadata`. */
const GrantNote = z.object({
  client_name: z.string(),
  redirect_host: z.string(),
  grantor: Grantor,
});
export type GrantNote = z.infer<typeof GrantNote>;

type GrantName = Pick<Grant, "id" | "owner">;

/**
 * The grants that the caller may see, by id. The library lists only one owner's, and an admin sees
 * all, so this file reads its keys, which are named `grant:OWNER:ID`.
 */
async function visibleGrants({ env, caller }: CallerContext): Promise<GrantName[]> {
  const only = visibleOwner(caller);
  const prefix = only === undefined ? "grant:" : `grant:${only}:`;
  const names = (await namesInOAuthStore(env, prefix)).map((name) => {
    const [, owner = "", id = ""] = name.split(":");
    return { owner, id };
  });
  return names.sort((a, b) => compareText(a.id, b.id));
}

function stateOf(context: RequestContext, { resource, expiresAt }: StoredGrant): Grant["state"] {
  // Without PUBLIC_URL, each of a deployment's addresses takes the tokens that it gave.
  const isForHere = Object.values(resourcesOf(context)).includes(String(resource));
  if (context.settings.PUBLIC_URL && !isForHere) return "moved";
  return expiresAt === undefined ? "unfinished" : "connected";
}

/** Null for a grant that has ended, by itself or with its key. */
async function readGrant(context: RequestContext, { owner, id }: GrantName): Promise<Grant | null> {
  const stored = await kvOf(context.env).get<StoredGrant>(`grant:${owner}:${id}`, "json");
  if (!stored) return null;
  const { grantor, ...client } = GrantNote.parse(stored.metadata);
  if (!(await holderOf(context, grantor))) return null;
  return {
    id: stored.id,
    owner: stored.userId,
    ...client,
    may_write: stored.scope.includes(WRITE),
    created_at: isoTime(stored.createdAt * 1000),
    state: stateOf(context, stored),
    resource: String(stored.resource),
    // Each new token moves the grant's end, so the time costs no write of its own.
    renewed_at: stored.expiresAt ? isoTime((stored.expiresAt - IDLE_SECONDS) * 1000) : null,
  };
}

export async function listGrants(
  context: CallerContext,
  { limit, cursor = "" }: PageQuery,
): Promise<GrantPage> {
  requireOAuth(context);
  const rest = (await visibleGrants(context)).filter(({ id }) => id > cursor);
  const { page, next_cursor } = paginate(rest, limit, ({ id }) => id);
  const grants = await fanOut(page, (name) => readGrant(context, name));
  return { grants: grants.filter((grant) => grant !== null), next_cursor };
}

export async function revokeGrant(context: CallerContext, id: string): Promise<void> {
  const oauth = oauthApi(context);
  const grant = (await visibleGrants(context)).find((name) => name.id === id);
  if (!grant) throw notFound("grant");
  await announce(context, { action: "grant.delete", target: id, detail: { owner: grant.owner } });
  await oauth.revokeGrant(id, grant.owner);
}
