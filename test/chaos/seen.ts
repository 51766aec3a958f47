// The evidence that the counters are worked out from, and the look-ups that they share.

import type { Records, Sent, Tokens } from "./records.ts";
import { idsIn } from "./words.ts";

/** A message of a transcript. */
export interface Line {
  chat_id: string;
  run_id: string;
  role: string;
  text: string;
  calls: { id: string; name: string; input: { id: number; reply: number } }[];
  /** The contents of its files, as they were downloaded. */
  files: string[];
  /** For a result that is no error, the id of its call. */
  succeeded?: string;
}

export interface Run {
  id: string;
  chat_id: string;
  status: string;
  started_at: string;
  duration_ms: number;
  summary: Tokens & { error?: { kind: string } };
}

/** The run's own records, and what the API and Slack show at the end. */
export interface Evidence extends Records {
  transcripts: Line[];
  /** The bot's messages in threads, as they stand. */
  posts: { chat_id: string; text: string; unfinished: boolean }[];
  /** The chat of each thread that the bot has opened. */
  opened: string[];
  /** As they were listed, before anything woke them. */
  chats: { id: string; status: string; queue: unknown[]; parent_id?: string | null }[];
  hooks: { slug: string; backlog: number }[];
  runs: Run[];
  audit: { action: string; target: string; detail: Record<string, string> }[];
  /** The totals of `GET /api/usage`, for each month that the run was in. */
  usage: Tokens[];
}

/** The values that occur more than once, each with how often. */
export function repeats<T>(values: T[]) {
  return [...Map.groupBy(values, (value) => value)]
    .filter(([, all]) => all.length > 1)
    .map(([value, all]) => ({ value, times: all.length }));
}

/** By a message's id, the line of a transcript that asks it. */
export function askings({ transcripts }: Pick<Evidence, "transcripts">) {
  const asked = transcripts.filter(({ role }) => role === "user");
  return new Map(asked.flatMap((line) => idsIn(line.text, "ask").map((id) => [id, line] as const)));
}

export const isOwn = ({ entry }: Sent) => entry === "sub-agent" || entry === "schedule";

/** Those of the `times` that fall within a run. */
export function during({ started_at, duration_ms }: Run, times: number[]) {
  const start = Date.parse(started_at);
  return times.filter((at) => at >= start && at <= start + duration_ms);
}
