import { createHash, randomUUID } from "node:crypto";
import { Client } from "../support/client.ts";

export const CALLBACK = "https://app.example/callback";

export async function register(url: string, metadata = {}) {
  return new Client(url, "").post(
    "/oauth/register",
    {
      client_name: "Test app",
      redirect_uris: [CALLBACK],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
      ...metadata,
    },
    { "content-type": "application/json" },
  );
}

/** An OAuth client by hand, for what the SDKs' would never send. */
export async function oauthApp(url: string, id?: string) {
  const client_id: string = id ?? (await register(url)).client_id;
  const code_verifier = randomUUID() + randomUUID();

  /** The query for `/authorize`. A change to undefined leaves the parameter out. */
  function request(changes = {}) {
    const parameters = {
      response_type: "code",
      client_id,
      redirect_uri: CALLBACK,
      state: "a b&c",
      resource: `${url}/mcp`,
      code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
      code_challenge_method: "S256",
      ...changes,
    };
    return new URLSearchParams(JSON.parse(JSON.stringify(parameters))).toString();
  }

  function token(form: Record<string, string>) {
    const body = new URLSearchParams({ client_id, ...form }).toString();
    return new Client(url, "").request("POST", "/oauth/token", body, {
      "content-type": "application/x-www-form-urlencoded",
    });
  }

  function exchange(redirectTo: string, changes = {}) {
    const code = new URL(redirectTo).searchParams.get("code") ?? "";
    const form = { code, code_verifier, redirect_uri: CALLBACK, ...changes };
    return token({ grant_type: "authorization_code", ...form });
  }

  /** The whole flow, with consent from that key. */
  async function connect(person: Client, changes = {}, decision = "allow", headers = {}) {
    const answer = { request: request(changes), decision };
    const { redirect_to } = await person.post("/api/consent", answer, headers);
    const { body } = await exchange(redirect_to);
    return {
      tokens: body,
      bearer: new Client(url, body.access_token),
      refresh: (form = {}) =>
        token({ grant_type: "refresh_token", refresh_token: body.refresh_token, ...form }),
    };
  }

  return { request, token, exchange, connect };
}

export function ping(bearer: Client, path = "/mcp") {
  const message = { jsonrpc: "2.0", id: 1, method: "ping" };
  return bearer.request("POST", path, message, { "content-type": "application/json" });
}
