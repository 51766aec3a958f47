import * as z from "zod";
import { Check } from "./checks.ts";

/** W3C Trace Context, under the names that it has in HTTP headers and in MCP's `_meta` alike. */
export const TraceContext = z.object({
  traceparent: z.string(),
  tracestate: z.string().optional(),
});
export type TraceContext = z.infer<typeof TraceContext>;

/** The span that asked for a turn. Where a turn answers several events, `others` are the rest. */
export type CallerTrace = TraceContext & { others?: TraceContext[] };

const SpanIds = z.object({ trace_id: z.string(), span_id: z.string() });

/** A run's place in a trace. `span_id` is that of the span which stands for the whole run. */
export const RunTrace = SpanIds.extend({
  parent_span_id: z.string().optional(),
  /** W3C's trace flags. The run is exported if the lowest bit is set. */
  flags: z.number(),
  tracestate: z.string().optional(),
  /** The spans of the other events that the turn answers. */
  links: z.array(SpanIds).optional(),
});
export type RunTrace = z.infer<typeof RunTrace>;

export const TracingStatus = z.object({
  /** Where traces go, without the URL's query. Null while tracing is off. */
  endpoint: z.string().nullable(),
  service_name: z.string(),
  /** Whether spans hold messages, arguments, results and the texts of errors. */
  content: z.boolean(),
  /** What came of asking the collector just now. */
  collector: Check,
});
export type TracingStatus = z.infer<typeof TracingStatus>;
