// Claude's hosted connector, from the address that its user types to a revoked grant. The client's
// metadata is what third parties have recorded of claude.ai: its document, and its registration.

import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { oauthApp, ping } from "./oauth-client.ts";

const PUBLIC_URL = "https://chat.example.com";
const redirect_uri = "https://claude.ai/api/mcp/auth_callback";
const DOCUMENT = {
  client_id: "https://claude.ai/oauth/mcp-oauth-client-metadata",
  client_name: "Claude",
  client_uri: "https://claude.ai",
  redirect_uris: [redirect_uri],
  grant_types: [
    "authorization_code",
    "refresh_token",
    "urn:ietf:params:oauth:grant-type:jwt-bearer",
  ],
  response_types: ["code"],
  token_endpoint_auth_method: "none",
};
const REGISTRATION = {
  client_name: "claudeai",
  grant_types: ["authorization_code", "refresh_token"],
  response_types: ["code"],
  token_endpoint_auth_method: "client_secret_post",
  scope: "claudeai",
  redirect_uris: [redirect_uri],
};

// Every request of the Worker's is answered here, so none leaves the machine.
const outboundService = ({ url }: Request) =>
  url === DOCUMENT.client_id ? Response.json(DOCUMENT) : new Response(null, { status: 404 });
const world = useDunlin({ PUBLIC_URL }, () => ({ outboundService }));

const pathOf = (url: string) => url.replace(PUBLIC_URL, "");

test.for(["document", "registration"])(
  "a connector that comes with its %s is listed in its true state at each step",
  async (way) => {
    const stranger = new Client(world.url, "");
    const ann = await world.admin.member(`ann-${way}`);
    const grants = async () => (await ann.get("/api/grants")).grants;

    const typed = `${(await ann.get("/api/status")).public_url}/mcp`;
    const challenge = (await ping(stranger, pathOf(typed))).headers.get("www-authenticate")!;
    const [, metadataUrl, scope] = /resource_metadata="(.+?)", scope="(.+?)"/.exec(challenge)!;
    const { resource, authorization_servers } = await stranger.get(pathOf(metadataUrl));
    expect([resource, authorization_servers]).toEqual([typed, [PUBLIC_URL]]);
    const server = await stranger.get("/.well-known/oauth-authorization-server");
    const { client_id, client_secret, client_name } =
      way === "document"
        ? DOCUMENT
        : await stranger.post(pathOf(server.registration_endpoint), REGISTRATION, {
            "content-type": "application/json",
          });
    const proof = { resource, ...(client_secret && { client_secret }) };

    const app = await oauthApp(world.url, client_id);
    const request = app.request({ redirect_uri, resource, scope });
    expect(
      await ann.get(`/api/consent?${new URLSearchParams({ request }).toString()}`),
    ).toMatchObject({
      client_name,
      client_domain: way === "document" ? "claude.ai" : null,
      redirect_host: "claude.ai",
      asks_to_write: true,
    });
    const { redirect_to } = await ann.post("/api/consent", { request, decision: "allow" });
    expect(await grants()).toMatchObject([{ client_name, state: "unfinished", renewed_at: null }]);

    const first = (await app.exchange(redirect_to, { redirect_uri, ...proof })).body;
    const form = { grant_type: "refresh_token", refresh_token: first.refresh_token, ...proof };
    const claude = new Client(world.url, (await app.token(form)).body.access_token);
    expect((await ping(claude)).status).toBe(200);
    const [grant] = await grants();
    expect(grant).toMatchObject({ state: "connected", resource, may_write: true });
    expect(Math.abs(Date.now() - Date.parse(grant.renewed_at))).toBeLessThan(60_000);

    await world.restart({ PUBLIC_URL: "https://moved.example.com" });
    expect((await ping(claude)).status).toBe(401);
    expect(await grants()).toMatchObject([{ state: "moved", resource }]);

    await world.restart();
    expect((await ping(claude)).status).toBe(200);
    await ann.ok("DELETE", `/api/grants/${grant.id}`);
    expect((await ping(claude)).status).toBe(401);
    expect(await grants()).toEqual([]);
  },
);
