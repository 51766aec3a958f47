// What comes of importing an MCP client's list of servers, such as a .mcp.json.

import * as z from "zod";
import { Transport } from "./servers.ts";

export const ImportQuery = z.strictObject({
  dry_run: z.stringbool("must be true or false").default(false),
});

export const ImportedServer = z.object({
  slug: z.string(),
  /** Its name in the file. */
  name: z.string(),
  /** Without its query and user info. */
  url: z.string(),
  /** Null where it will be detected. */
  transport: Transport.nullable(),
  enabled: z.boolean(),
  header_names: z.array(z.string()),
  /** What the import did, or in a dry run what it would do. */
  action: z.enum(["created", "updated", "unchanged"]),
});
export type ImportedServer = z.infer<typeof ImportedServer>;

export const SkippedServer = z.object({ name: z.string(), reason: z.string() });
export type SkippedServer = z.infer<typeof SkippedServer>;

export const ImportResult = z.object({
  dry_run: z.boolean(),
  imported: z.array(ImportedServer),
  skipped: z.array(SkippedServer),
  warnings: z.array(z.string()),
});
export type ImportResult = z.infer<typeof ImportResult>;
