import * as z from "zod";
import { ConnectEntry, type RunPage, RunSummary, Span } from "../../../schema/runs.ts";
import { WithheldTool } from "../../../schema/tools.ts";

// A run outlives the version that wrote it, so what is malformed or unknown in it is skipped.

export type ListedRun = RunPage["runs"][number];

/** The entries of `list` that have the shape of `entry`. */
function readable<Entry>(entry: z.ZodType<Entry>, list: unknown): Entry[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item) => {
    const parsed = entry.safeParse(item);
    return parsed.success ? [parsed.data] : [];
  });
}

function listOf<Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z
    .unknown()
    .optional()
    .transform((list) => readable(entry, list));
}

const Count = z.number().catch(0);

const Summary = z.object({
  first_message: z.string().catch(""),
  step_count: Count,
  input_tokens: Count,
  output_tokens: Count,
  cache_read_tokens: Count,
  mcp_connect: listOf(ConnectEntry),
  mcp_connect_dropped: Count,
  withheld_tools: listOf(WithheldTool),
  withheld_tools_dropped: Count,
  timeline_dropped: Count,
  detail_dropped: z.boolean().catch(false),
  error: z
    .object({ message: z.string(), detail: z.string().optional() })
    .optional()
    .catch(undefined),
  rights_of: RunSummary.shape.rights_of.catch(undefined),
  replay_of: RunSummary.shape.replay_of.catch(undefined),
  mode: RunSummary.shape.mode.catch(undefined),
  fallback_from: RunSummary.shape.fallback_from.catch(undefined),
  trace: RunSummary.shape.trace.catch(undefined),
  adaptations: listOf(z.string()),
  dropped_calls: Count,
  compacted: RunSummary.shape.compacted.catch(undefined),
  agents: listOf(RunSummary.shape.agents.unwrap().element),
  failed_deliveries: listOf(RunSummary.shape.failed_deliveries.unwrap().element),
});
export type Summary = z.infer<typeof Summary>;

export function readSummary({ summary }: { summary: unknown }): Summary {
  return Summary.safeParse(summary).data ?? Summary.parse({});
}

export function readTimeline({ timeline }: { timeline: unknown }): Span[] {
  return readable(Span, timeline).filter((span) => span.start_ms >= 0 && span.duration_ms >= 0);
}

export function labelOf({ first_message }: Summary): string {
  return first_message.trim() || "Untitled run";
}
