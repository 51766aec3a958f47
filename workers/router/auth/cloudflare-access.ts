import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import { Recent } from "../../../lib/async/recent.ts";
import { fingerprint } from "../../../lib/crypto/hash.ts";
import { auditEvent, storeEvent } from "../../../lib/db/audit.ts";
import { askD1 } from "../../../lib/db/database.ts";
import { type RequestContext } from "../../../lib/http/route.ts";
import { formatActor } from "../../../lib/identity/actor.ts";
import { accessRole } from "../../../lib/identity/roles.ts";
import { log } from "../../../lib/runtime/log.ts";
import { Refusal, unauthorized } from "../../../lib/runtime/refusal.ts";
import { describeError } from "../../../lib/text/text.ts";
import type { Session } from "../../../schema/session.ts";
import type { Settings } from "../../../schema/settings.ts";
import { isoTime } from "../../../schema/time.ts";

const CLOCK_TOLERANCE_SECONDS = 30;
/** An owner travels in actors and headers, so it is printable ASCII without a colon. */
const ADDRESS = /^[!-9;-~]{1,64}@[a-z0-9.-]{1,255}$/;

/** jose keeps a team's keys, and fetches them again when it meets a new one. */
const keySets = new Map<string, JWTVerifyGetKey>();
/** The sign-ins that this isolate has put in the audit trail. */
const recorded = new Recent<true>(5000);

export function usesAccess({ ACCESS_TEAM_DOMAIN, ACCESS_AUD }: Settings): boolean {
  return ACCESS_TEAM_DOMAIN !== undefined || ACCESS_AUD !== undefined;
}

function listOf(text = ""): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** People write the team as `acme`, as `acme.cloudflareaccess.com` or as a URL. */
function issuerOf(team: string): string | undefined {
  const host = /^[\w-]+$/.test(team) ? `${team}.cloudflareaccess.com` : team;
  const url = URL.parse(host.includes("://") ? host : `https://${host}`);
  return url?.protocol === "https:" || url?.hostname === "127.0.0.1" ? url.origin : undefined;
}

function keysOf(issuer: string): JWTVerifyGetKey {
  const keys = keySets.get(issuer) ?? createRemoteJWKSet(new URL("/cdn-cgi/access/certs", issuer));
  keySets.set(issuer, keys);
  return async (header, token) => {
    try {
      return await keys(header, token);
    } catch (error) {
      const aboutToken = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys];
      if (aboutToken.some((kind) => error instanceof kind)) throw error;
      log("warn", "Access keys unavailable", { issuer, error: describeError(error) });
      throw new Refusal(
        503,
        "access_unavailable",
        "Cloudflare Access's signing keys could not be fetched. Check ACCESS_TEAM_DOMAIN, or try again shortly.",
      );
    }
  };
}

function refused(problem: string): Refusal {
  return unauthorized(`The Cloudflare Access token ${problem}.`);
}

async function verify(settings: Settings, token: string): Promise<JWTPayload> {
  const issuer = issuerOf(settings.ACCESS_TEAM_DOMAIN ?? "");
  const audience = listOf(settings.ACCESS_AUD);
  if (!issuer || audience.length === 0) {
    throw new Refusal(
      503,
      "bad_settings",
      "Cloudflare Access needs both ACCESS_TEAM_DOMAIN, such as acme.cloudflareaccess.com, and ACCESS_AUD, the application's audience tag.",
    );
  }
  try {
    const { payload } = await jwtVerify(token, keysOf(issuer), {
      issuer,
      audience,
      algorithms: ["RS256"],
      requiredClaims: ["exp"],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    return payload;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof errors.JWTExpired) throw refused("has expired");
    const claim = error instanceof errors.JWTClaimValidationFailed && error.claim;
    if (claim === "aud") throw refused("is for another application than ACCESS_AUD");
    if (claim === "iss") throw refused("is from another team than ACCESS_TEAM_DOMAIN");
    throw refused("is not valid");
  }
}

/** Access signs people in without Dunlin, so a token's first use here stands for its sign-in. */
async function recordSignIn(
  { env }: RequestContext,
  { owner, role }: Session,
  at: number,
): Promise<void> {
  const actor = formatActor({ kind: "key", owner });
  const detail = { via: "access", role };
  const event = auditEvent(
    actor,
    { action: "session.create", target: actor, detail },
    { at, key: fingerprint(actor) },
  );
  if (recorded.get(event.id)) return;
  await askD1(storeEvent(env, event));
  recorded.set(event.id, true);
}

/** The person whom Cloudflare Access vouches for with this token. */
export async function accessSession(context: RequestContext, token: string): Promise<Session> {
  const { settings } = context;
  const { email, exp = 0, iat = exp } = await verify(settings, token);
  // Only ASCII is folded: the Kelvin sign would otherwise become the `k` of an admin's address.
  const owner = String(email).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  if (typeof email !== "string" || !ADDRESS.test(owner))
    throw refused("names no usable email address. A service needs a key of its own");
  const session: Session = {
    owner,
    role: accessRole(settings, owner),
    via: "access",
    expires_at: isoTime(exp * 1000),
  };
  await recordSignIn(context, session, iat * 1000);
  return session;
}
