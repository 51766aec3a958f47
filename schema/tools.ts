import * as z from "zod";
import type { JsonObject } from "./common.ts";
import type { Upload } from "./files.ts";
import type { Content } from "./messages.ts";
import type { Suspension } from "./questions.ts";

/** In order of precedence: the first holder of a name keeps it. */
export const SOURCES = ["builtin", "internal", "admin", "workspace", "inline", "caller"] as const;
export const Source = z.enum(SOURCES);
export type Source = z.infer<typeof Source>;

/** A tool as its server lists it, with a schema that every provider takes. */
export interface ToolDefinition {
  name: string;
  description: string;
  input_schema: JsonObject;
  read_only: boolean;
  idempotent: boolean;
  /** Set where a 2025 server runs it as a task on request. A later one decides for itself. */
  as_task?: boolean;
  /** Set on a tool of the Worker's own that only works on what an earlier call has left. */
  is_follow_up?: boolean;
}

/** A server's rules on tools let its resources through, or keep them back, under this name. */
export const READ_RESOURCE = "read_resource";

export const OfferMethod = z.enum([
  "resources/list",
  "resources/read",
  "prompts/list",
  "prompts/get",
]);

/** A tool as a model is offered it. `name` is the model's name for it. */
export interface Tool extends ToolDefinition {
  source: Source;
  /** The slug of its server; null for built-in tools and caller functions. */
  server: string | null;
  /** The server's own name for it. */
  server_name: string;
  /** Set where it is no tool, and stands for a request that travels as a call does. */
  method?: z.infer<typeof OfferMethod>;
}

/** A tool that exists but that the model was not offered. */
export const WithheldTool = z.object({
  name: z.string(),
  source: Source,
  server: z.string().nullable(),
  reason: z.enum([
    "name_taken",
    "too_many_tools",
    "refused_by_provider",
    "mode",
    "assistant",
    "visitor",
    "client",
  ]),
  detail: z.string().optional(),
});
export type WithheldTool = z.infer<typeof WithheldTool>;

export interface ToolResult extends Content {
  is_error: boolean;
  /** The names of the untrusted servers or collections that it came from. */
  untrusted_sources?: string[];
  /** Files for the person. Its attachments are for the model. */
  written?: Upload[];
  /** Set in place of all the rest, where the call has not ended. */
  suspension?: Suspension;
  /** Tells a task's result from a poll that failed. */
  ends_task?: boolean;
}
