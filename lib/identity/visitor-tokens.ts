// A visitor's token is sealed, so making one stores nothing and its holder can read nothing in it.
// It names the key that made it, which is looked up at each use.

import type { Caller } from "../../schema/keys.ts";
import { isoTime } from "../../schema/time.ts";
import type { CreateToken, NewToken } from "../../schema/visitors.ts";
import { seal, unseal } from "../crypto/seal.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { type Refusal, unauthorized } from "../runtime/refusal.ts";
import { fromBase64, toBase64 } from "../text/base64.ts";
import { formatActor } from "./actor.ts";
import { adminTokenHash, findHolder, hasExpired } from "./keys.ts";
import { refuseSuspended } from "./people.ts";

const PREFIX = "dunlin-visitor.";

interface Claims {
  id: string;
  assistant: string;
  key_hash: string;
  expires_at: number;
}

/** Uses only characters that a URL carries as they are. */
function toToken(sealed: string): string {
  return PREFIX + sealed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null unless `toToken` would write exactly this. Base64 has several spellings of the same bytes. */
function fromToken(token: string): string | null {
  const [, , ...parts] = token.replaceAll("-", "+").replaceAll("_", "/").split(".");
  try {
    const sealed = ["v1", ...parts.slice(0, 2).map((part) => toBase64(fromBase64(part)))].join(".");
    return toToken(sealed) === token ? sealed : null;
  } catch {
    return null;
  }
}

export function isVisitorToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

function refused(problem: string): Refusal {
  return unauthorized(`The visitor's token ${problem}.`);
}

/** `maker` came with a key, or else with `ADMIN_TOKEN`. The token expires no later than that does. */
export async function makeVisitorToken(
  env: Env,
  maker: Caller,
  { assistant, visitor: id, expires_in_seconds }: CreateToken,
): Promise<NewToken> {
  const key_hash = maker.key_hash ?? (await adminTokenHash(env));
  const keyExpiry = (await findHolder(env, key_hash))?.expires_at;
  const expires_at = Math.min(
    Date.now() + expires_in_seconds * 1000,
    keyExpiry ? Date.parse(keyExpiry) : Infinity,
  );
  const visitor: Claims = { id, assistant, key_hash, expires_at };
  const token = toToken(await seal(settingsOf(env), { visitor }));
  return { token, expires_at: isoTime(expires_at) };
}

/** Who holds a token. It refuses one that has run out, or whose key has ended. */
export async function visitorWith(env: Env, token: string): Promise<Caller> {
  const sealed = fromToken(token);
  const opened = sealed ? await unseal<{ visitor?: Claims }>(settingsOf(env), sealed) : null;
  if (!opened?.visitor) throw refused("is not valid");
  const { id, assistant, key_hash, expires_at } = opened.visitor;
  if (expires_at <= Date.now()) throw refused("has expired");
  const key = await findHolder(env, key_hash);
  if (!key || hasExpired(key)) throw refused("has ended with the key that made it");
  const { owner, role: key_role } = key;
  const actor = formatActor({ kind: "visitor", owner, id });
  await refuseSuspended(env, actor, 401);
  return { owner, actor, role: "member", key_hash, visitor: { id, assistant, key_role } };
}
