import * as z from "zod";
import { cursorLike, NextCursor, PageQuery, Slug, Time } from "./common.ts";
import { FailedDelivery } from "./deliveries.ts";
import { Feedback, Rating } from "./feedback.ts";
import { Outcome } from "./servers.ts";
import { Source, WithheldTool } from "./tools.ts";
import { RunTrace } from "./traces.ts";

export const RunKind = z.enum(["chat_turn", "title_generation", "compaction", "replay"]);
export type RunKind = z.infer<typeof RunKind>;

export const RunStatus = z.enum(["in_progress", "completed", "error", "interrupted"]);
export type RunStatus = z.infer<typeof RunStatus>;

export const Usage = z.object({
  /** All input, cached or not. */
  input_tokens: z.number(),
  output_tokens: z.number(),
  cache_read_tokens: z.number(),
  cache_write_tokens: z.number(),
});
export type Usage = z.infer<typeof Usage>;

export function noUsage(): Usage {
  return { input_tokens: 0, output_tokens: 0, cache_read_tokens: 0, cache_write_tokens: 0 };
}

export const USAGE_FIELDS = Object.keys(noUsage()) as (keyof Usage)[];

export function addUsage(total: Usage, usage: Usage): void {
  for (const name of USAGE_FIELDS) total[name] += usage[name];
}

/** Why a turn failed. The message is for the person who asked, and says what to fix. */
export const TurnError = z.object({
  kind: z.enum([
    "model_auth",
    "model_not_found",
    "model_quota",
    "budget_exceeded",
    "model_unavailable",
    "model_refused",
    "declined",
    "not_allowed",
    "context_overflow",
    "preparation",
    "reply_limit",
    "step_limit",
    "invalid_output",
    "crash_loop",
    "imported",
    "internal",
  ]),
  message: z.string(),
});
export type TurnError = z.infer<typeof TurnError>;

/** One server's listing, as a turn met it. */
export const ConnectEntry = z.object({
  slug: z.string(),
  source: Source,
  outcome: Outcome,
  /** How long the listing took, whenever it was made. */
  duration_ms: z.number(),
  /** What it cost this turn. */
  waited_ms: z.number(),
  tool_count: z.number(),
  cached: z.boolean(),
  error: z.string().optional(),
  warning: z.string().optional(),
});
export type ConnectEntry = z.infer<typeof ConnectEntry>;

/** One bar of a run's timeline. */
export const Span = z.object({
  kind: z.enum([
    "queue",
    "preparation",
    "model",
    "backoff",
    "tool",
    "wait",
    "recovery",
    "compaction",
  ]),
  name: z.string(),
  /** Counted from the run's `started_at`. */
  start_ms: z.number(),
  duration_ms: z.number(),
  status: z.enum(["in_progress", "ok", "error", "timeout", "interrupted"]),
  step: z.number().optional(),
  error: z.string().optional(),
  first_token_ms: z.number().optional(),
  finish_reason: z.string().optional(),
  usage: Usage.optional(),
  /** Set where the provider has not reported `usage`. It counts once the span has ended. */
  estimated: z.boolean().optional(),
  tool_count: z.number().optional(),
  /** Set where the history was trimmed or shrunk to fit the model's window. */
  history_cut: z.boolean().optional(),
  /** What was changed for the next attempt, after this one was refused. */
  remedy: z.string().optional(),
  /** Set where the reply did not fit the output schema. `error` says how. */
  rejected: z.boolean().optional(),
  /** How many tools stood behind `find_tools`. */
  deferred_count: z.number().optional(),
  /** The run of its own that a compaction is. */
  run_id: z.string().optional(),
  call_id: z.string().optional(),
  server: z.string().optional(),
  source: Source.optional(),
  /** In a traced run: the revision of MCP that a call was made in, and how its request went. */
  protocol: z.string().optional(),
  outcome: z.string().optional(),
  /** The servers that held up a preparation. One without a duration did so until the span's end. */
  waits: z
    .array(
      z.object({ server: z.string(), start_ms: z.number(), duration_ms: z.number().optional() }),
    )
    .optional(),
});
export type Span = z.infer<typeof Span>;

/** A turn that waits this long for a server's listing counts as held up by it. */
export const NOTABLE_WAIT_MS = 100;

/** A share of a run's time. Each moment belongs to one cause. */
export const Cause = z.object({
  kind: z.enum([...Span.shape.kind.options, "connect", "gap"]),
  /** Such as "waiting for `jira` to connect". */
  phrase: z.string(),
  duration_ms: z.number(),
  failed: z.boolean(),
});
export type Cause = z.infer<typeof Cause>;

export const RunSummary = Usage.extend({
  first_message: z.string(),
  /** Where the time went, and what went wrong. Every run that the API gives has it. It is not stored. */
  explanation: z.string().optional(),
  step_count: z.number(),
  mcp_connect: z.array(ConnectEntry),
  mcp_connect_dropped: z.number(),
  withheld_tools: z.array(WithheldTool),
  withheld_tools_dropped: z.number(),
  timeline_dropped: z.number(),
  /** Set where a nearly full database has dropped the timeline, `mcp_connect` and `withheld_tools`. */
  detail_dropped: z.boolean().optional(),
  /** `detail` is for whoever debugs the run; the chat shows only `message`. */
  error: TurnError.extend({ detail: z.string().optional() }).optional(),
  /** Set on a run in progress whose tokens so far are in its owner's usage. */
  counted: z.boolean().optional(),
  /** Set where the run's `actor` retried someone else's message, and it ran with their rights. */
  rights_of: z.string().optional(),
  /** For a replay: the id of the original run. */
  replay_of: z.string().optional(),
  /** The chat's mode as the turn began, where it was not `normal`. */
  mode: z.string().optional(),
  /** The model that was down, where `FALLBACK_MODEL` took over. */
  fallback_from: z.string().optional(),
  /** The ways in which the requests were changed to suit the model. */
  adaptations: z.array(z.string()).optional(),
  /** How many replies did not fit the output schema. They do not count as steps. */
  rejected_replies: z.number().optional(),
  /** How many calls were not run because their step had too many. */
  dropped_calls: z.number().optional(),
  compacted: z.object({ messages: z.number(), through_message_id: z.number() }).optional(),
  /** The turn's sub-agents. Their tokens are in their own runs, and in this chat's `usage`. */
  agents: z
    .array(z.object({ chat_id: z.string(), run_id: z.string(), outcome: z.string(), usage: Usage }))
    .optional(),
  failed_deliveries: z.array(FailedDelivery).optional(),
  /** Set while tracing is on. */
  trace: RunTrace.optional(),
});
export type RunSummary = z.infer<typeof RunSummary>;

export const Run = z.object({
  id: z.string(),
  chat_id: z.string(),
  owner: z.string(),
  actor: z.string(),
  kind: RunKind,
  status: RunStatus,
  model: z.string(),
  /** Null in a chat without one. The version is also null where a turn could not read it. */
  assistant: z.string().nullish(),
  assistant_version: z.number().nullish(),
  /** When the message was accepted, so that time in the queue counts. */
  started_at: Time,
  duration_ms: z.number(),
  summary: RunSummary,
  timeline: z.array(Span),
  /** An entry for each person who has rated its reply. Left out where nobody has. */
  feedback: z.array(Feedback).optional(),
  /** What the explanation was made from, the largest first. It is not stored. */
  causes: z.array(Cause).optional(),
});
export type Run = z.infer<typeof Run>;

export const RunPage = z.object({
  runs: z.array(Run.omit({ timeline: true, causes: true })),
  next_cursor: NextCursor,
});
export type RunPage = z.infer<typeof RunPage>;

export const RunQuery = PageQuery.extend({
  cursor: cursorLike(/^[0-9a-z-]{9,64}$/),
  status: RunStatus.optional(),
  kind: RunKind.optional(),
  owner: z.string().min(1).max(400).optional(),
  /** The model that the run ended with, as `provider/model`. */
  model: z.string().min(1).max(400).optional(),
  assistant: Slug.optional(),
  assistant_version: z.coerce.number().int().min(1).optional(),
  /** Runs to which at least one person gave this rating. */
  feedback: Rating.optional(),
  /** Runs that had this server among their tools, or tried to. */
  server: Slug.optional(),
  /** Runs that called this server, or waited for its listing. */
  used_server: Slug.optional(),
  min_duration_ms: z.coerce.number().min(0).optional(),
  since: z.union([Time, z.iso.date()], "must be an ISO 8601 date or time").optional(),
});
export type RunQuery = z.infer<typeof RunQuery>;

/** One model attempt, as redacted JSON text that may be cut short. */
export const Body = z.object({
  attempt: z.number(),
  step: z.number(),
  request: z.string(),
  reply: z.string(),
});
export type Body = z.infer<typeof Body>;

export const RunBodies = z.object({ bodies: z.array(Body) });
