import * as z from "zod";
import { NextCursor, Time } from "./common.ts";
import { Health } from "./servers.ts";

/** An OAuth server as one person sees it. */
export const Connection = z.object({
  slug: z.string(),
  scope: z.enum(["shared", "user"]),
  connected: z.boolean(),
  /** Whether there are tokens to erase. The server may have stopped taking them. */
  has_tokens: z.boolean(),
  /** False where the server is disabled or leaves the caller out. They can still disconnect. */
  may_connect: z.boolean(),
  health: Health.nullable(),
});
export type Connection = z.infer<typeof Connection>;

export const ConnectionList = z.object({ connections: z.array(Connection) });
export type ConnectionList = z.infer<typeof ConnectionList>;

export const ConnectLink = z.object({ url: z.string(), expires_at: Time });
export type ConnectLink = z.infer<typeof ConnectLink>;

/** An admin may name somebody else's connection. */
export const DisconnectQuery = z.strictObject({ actor: z.string().min(1).max(256).optional() });

export const HolderPage = z.object({
  actors: z.array(z.string()),
  /** Those of `actors` who have no live key, and so cannot erase their account themselves. */
  without_key: z.array(z.string()),
  next_cursor: NextCursor,
});
export type HolderPage = z.infer<typeof HolderPage>;
