import type { OAuthClientMetadata } from "@modelcontextprotocol/client";
import type { ConnectLink } from "../../schema/connections.ts";
import type { Settings } from "../../schema/settings.ts";
import { isoTime, MINUTE_MS } from "../../schema/time.ts";
import { seal, unseal } from "../crypto/seal.ts";
import type { ServerConfig } from "../db/servers.ts";
import { Refusal } from "../runtime/refusal.ts";

export const CONNECT_PATH = "/oauth/connect";
export const LINK_MS = 10 * MINUTE_MS;
/** How long a person may stay on the provider's pages. */
export const CONSENT_MS = 15 * MINUTE_MS;

/** Who is to hold a token. */
export interface Person {
  actor: string;
  /** What people call them, where the actor does not say. */
  name?: string;
}

/** What a connect link says. It is sealed, so making one stores nothing. */
export interface Invitation extends Person {
  slug: string;
  upstream: string;
  issued_at: number;
}

export function spentLink(): Refusal {
  return new Refusal(
    410,
    "link_spent",
    "This link has expired or has been used. Ask for a new one.",
  );
}

export async function makeConnectLink(
  { settings, base }: { settings: Settings; base: string },
  { slug, upstream }: ServerConfig,
  { actor, name }: Person,
): Promise<ConnectLink> {
  const invitation: Invitation = { slug, upstream, actor, name, issued_at: Date.now() };
  const link = encodeURIComponent(await seal(settings, { invitation }));
  return {
    url: `${base}${CONNECT_PATH}/start?link=${link}`,
    expires_at: isoTime(invitation.issued_at + LINK_MS),
  };
}

export async function readConnectLink(settings: Settings, link: string): Promise<Invitation> {
  const { invitation } = (await unseal<{ invitation?: Invitation }>(settings, link)) ?? {};
  if (!invitation || invitation.issued_at + LINK_MS <= Date.now()) throw spentLink();
  return invitation;
}

export function redirectUrl(base: string): string {
  return `${base}${CONNECT_PATH}/callback`;
}

/** Some providers take this address as the client's id, and read `clientMetadata` there. */
export function clientDocumentUrl(base: string): string {
  return `${base}${CONNECT_PATH}/client.json`;
}

export function clientMetadata(base: string): OAuthClientMetadata {
  return {
    client_name: "Dunlin",
    redirect_uris: [redirectUrl(base)],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: "none",
  };
}
