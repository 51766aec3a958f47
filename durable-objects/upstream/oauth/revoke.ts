import { selectClientAuthMethod } from "@modelcontextprotocol/client";
import { withDeadline } from "../../../lib/async/deadline.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import type { Target } from "../../../schema/servers.ts";
import type { Grant } from "./keyring.ts";
import { openLine } from "./provider.ts";

const REVOKE_MS = 3000;

/** Asks the provider to end a grant (RFC 7009), where it offers that. It never throws. */
export async function revokeGrant(env: Env, target: Target, grant: Grant): Promise<void> {
  const metadata = grant.discovery.authorizationServerMetadata;
  const url = metadata && "revocation_endpoint" in metadata && metadata.revocation_endpoint;
  if (typeof url !== "string") return;

  const revoked = await withDeadline({ ms: REVOKE_MS, what: "Revoking" }, async (signal) => {
    const { fetchFn, client = grant.client } = await openLine(env, target, signal);
    const { client_id, client_secret = "" } = client;
    const method = selectClientAuthMethod(
      client,
      metadata?.token_endpoint_auth_methods_supported ?? [],
    );
    const body = new URLSearchParams({
      token: grant.tokens.refresh_token ?? grant.tokens.access_token,
    });
    const headers = new Headers();
    if (method === "client_secret_basic")
      headers.set("authorization", `Basic ${btoa(`${client_id}:${client_secret}`)}`);
    else body.set("client_id", client_id);
    if (method === "client_secret_post") body.set("client_secret", client_secret);
    const response = await fetchFn(url, { method: "POST", headers, body });
    await response.body?.cancel();
    return response.ok;
  }).catch(() => false);
  if (!revoked) log("warn", "OAuth revocation failed", { server: target.slug });
}
