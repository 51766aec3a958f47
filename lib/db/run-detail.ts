// A run's detail is the part that only serves to debug it. It is most of a run, and no query looks
// inside it, so it is stored deflated.

import type { Run, RunSummary } from "../../schema/runs.ts";
import { packJson, unpackJson } from "../text/packed-json.ts";

export type Detail = Pick<Run, "timeline"> & Pick<RunSummary, "mcp_connect" | "withheld_tools">;

/**
 * Deflate shortens only what it has seen before, and one run is too short to repeat itself much.
 * These are the phrases that most runs have. Never change them: stored runs cannot be read without.
 */
const dictionary = new TextEncoder().encode(
  [
    '"history_cut":true,"remedy":"","rejected":true,"estimated":true,"deferred_count":',
    '"kind":"queue","kind":"backoff","kind":"recovery","kind":"compaction","run_id":"',
    '"kind":"wait","name":"approval","name":"budget","name":"memory","name":"skills"',
    '"status":"in_progress","status":"interrupted","status":"timeout","status":"error","error":"',
    '"outcome":"needs_auth","outcome":"timeout","warning":"","waits":[{"server":"","protocol":"',
    '"source":"builtin","source":"workspace","source":"inline","source":"caller","reason":"',
    '"name":"anthropic/claude-","name":"openai/gpt-","name":"google/gemini-","name":"compatible/',
    '{"withheld_tools":[],"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,',
    '"tool_count":3,"outcome":"connected","waited_ms":0,"cached":false},',
    '{"slug":"schedule","source":"internal","duration_ms":0,',
    '"tool_count":4,"outcome":"connected","waited_ms":0,"cached":false},',
    '{"slug":"","source":"admin","outcome":"connected","duration_ms":0,',
    '"tool_count":0,"cached":true,"waited_ms":0}],"timeline":[',
    '{"start_ms":0,"duration_ms":0,"status":"ok","kind":"preparation","name":"tools","step":1,',
    '"tool_count":0},{"start_ms":0,"duration_ms":0,"status":"ok","kind":"model","name":"",',
    '"step":1,"tool_count":0,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,',
    '"cache_write_tokens":0},"first_token_ms":0,"finish_reason":"tool_calls"},',
    '{"start_ms":0,"duration_ms":0,"status":"ok","kind":"tool","name":"","step":1,"call_id":"",',
    '"source":"admin","server":""},{"start_ms":0,"finish_reason":"stop"}]}',
  ].join(""),
);

export function packDetail(detail: Detail): string {
  return packJson(detail, dictionary);
}

export function unpackDetail(packed: string): Detail {
  return unpackJson(packed, dictionary);
}
