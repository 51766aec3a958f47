import * as z from "zod";
import { NextCursor, Time } from "./common.ts";

/** A client's standing permission to use `/mcp` as its owner. */
export const Grant = z.object({
  id: z.string(),
  owner: z.string(),
  client_name: z.string(),
  redirect_host: z.string(),
  may_write: z.boolean(),
  created_at: Time,
  /**
   * `unfinished`: the app has not fetched its token. `moved`: its token is for an address that
   * `PUBLIC_URL` has replaced, so its calls get 401.
   */
  state: z.enum(["connected", "unfinished", "moved"]),
  /** The address that its token is for. */
  resource: z.string(),
  /** When the app last got a token. One that is in use gets another every hour. */
  renewed_at: Time.nullable(),
});
export type Grant = z.infer<typeof Grant>;

export const GrantPage = z.object({ grants: z.array(Grant), next_cursor: NextCursor });
export type GrantPage = z.infer<typeof GrantPage>;

/** `request` is the query string with which the client sent the browser to `/authorize`. */
export const ConsentQuery = z.strictObject({ request: z.string().max(8192) });

/** What a person must know before they decide. */
export const Consent = z.object({
  client_name: z.string(),
  /** Where the client's metadata document is. Null if it registered itself, under any name. */
  client_domain: z.string().nullable(),
  redirect_uri: z.string(),
  redirect_host: z.string(),
  redirects_to_loopback: z.boolean(),
  asks_to_write: z.boolean(),
});
export type Consent = z.infer<typeof Consent>;

export const ConsentDecision = ConsentQuery.extend({
  decision: z.enum(["allow", "allow_reading", "deny"]),
});
export type ConsentDecision = z.infer<typeof ConsentDecision>;

export const Decided = z.object({ redirect_to: z.string() });
export type Decided = z.infer<typeof Decided>;
