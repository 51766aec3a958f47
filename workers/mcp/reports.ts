// Chats, runs and servers in words. `search` gives the short form, and `fetch` adds the details.

import type { CallerContext } from "../../lib/http/route.ts";
import { preview } from "../../lib/text/text.ts";
import type { ChatSummary } from "../../schema/chats.ts";
import type { SearchResult } from "../../schema/mcp.ts";
import type { ConnectEntry, Run, Span } from "../../schema/runs.ts";
import type { Server } from "../../schema/servers.ts";
import { dashboardLink } from "./tool.ts";

type Line = string | false | null | undefined;

export function lines(...all: Line[]): string {
  return all.filter(Boolean).join("\n");
}

function section(heading: string, items: string[]): Line {
  return items.length > 0 && `\n## ${heading}\n${items.map((item) => `- ${item}`).join("\n")}`;
}

function withCause(text: string, cause: string | undefined): string {
  return cause ? `${text} (${cause})` : text;
}

export function chatResult(context: CallerContext, chat: ChatSummary): SearchResult {
  const { id, status, owner, updated_at, error, task, first_message } = chat;
  const labels = Object.entries(chat.labels).map(([key, value]) => `${key}:${value}`);
  return {
    id: `chat:${id}`,
    title: chat.title ?? "Untitled chat",
    text: lines(
      `Status: ${status}. Owner: ${owner}. Last active: ${updated_at}.`,
      chat.assistant && `Assistant: ${chat.assistant}.`,
      error && `Error: ${error.message}`,
      task && withCause(`Task: ${task.state}, ${task.summary}`, task.link ?? undefined),
      labels.length > 0 && `Labels: ${labels.join(", ")}`,
      first_message && `First message: ${preview(first_message, 500)}`,
    ),
    url: dashboardLink(context, "chats", id),
  };
}

export function runResult(context: CallerContext, run: Omit<Run, "timeline">): SearchResult {
  const { id, kind, status, model, summary } = run;
  const version = run.assistant_version ? `version ${run.assistant_version}` : undefined;
  return {
    id: `run:${id}`,
    title: `Run (${status}): ${summary.first_message || kind}`,
    text: lines(
      `Status: ${status}. Kind: ${kind}. Model: ${model}. Started: ${run.started_at}. Took: ${run.duration_ms} ms.`,
      run.assistant && `Assistant: ${withCause(run.assistant, version)}.`,
      summary.explanation && `Explanation: ${summary.explanation}`,
      summary.error && `Error: ${withCause(summary.error.message, summary.error.detail)}`,
      summary.replay_of ? `Replay of: run:${summary.replay_of}` : `Chat: chat:${run.chat_id}`,
    ),
    url: dashboardLink(context, "runs", id),
  };
}

function connectLine({ slug, outcome, tool_count, waited_ms, error }: ConnectEntry): string {
  return withCause(
    `${slug}: ${outcome}, ${tool_count} tools, the turn waited ${waited_ms} ms`,
    error,
  );
}

function spanLine({ start_ms, kind, name, status, duration_ms, error }: Span): string {
  return withCause(`At ${start_ms} ms, ${kind} ${name}: ${status}, ${duration_ms} ms`, error);
}

export function runDetails({ summary, timeline }: Run): string {
  const {
    step_count,
    input_tokens,
    output_tokens,
    timeline_dropped,
    failed_deliveries = [],
  } = summary;
  return lines(
    `Steps: ${step_count}. Tokens: ${input_tokens} in, ${output_tokens} out.`,
    section("MCP servers", summary.mcp_connect.map(connectLine)),
    section("Timeline", timeline.map(spanLine)),
    timeline_dropped > 0 && `[${timeline_dropped} entries were not kept.]`,
    section(
      "Failed deliveries",
      failed_deliveries.map(({ channel, error }) => `${channel}: ${error}`),
    ),
  );
}

export function serverResult(context: CallerContext, server: Server): SearchResult {
  const { slug, health, enabled, availability } = server;
  return {
    id: `server:${slug}`,
    title: `MCP server ${slug}`,
    text: lines(
      health
        ? `Status: ${health.outcome}. Tools: ${health.tool_count}. Checked: ${health.checked_at}, in ${health.duration_ms} ms.`
        : "It has not been listed yet.",
      health?.error && `Error: ${health.error}`,
      enabled ? `Availability: ${availability}.` : "It is disabled.",
    ),
    url: dashboardLink(context, "servers", slug),
  };
}

export function serverDetails({ url, health, calls, last_error, tools }: Server): string {
  const offered = tools.filter(({ allowed }) => allowed);
  return lines(
    `Address: ${url}`,
    health?.warning && `Warning: ${health.warning}`,
    calls &&
      `Recent calls: ${calls.count}, of which ${calls.errors} failed. Median: ${calls.p50_ms} ms. 95th percentile: ${calls.p95_ms} ms.`,
    last_error &&
      `Last error, in a ${last_error.during} at ${last_error.at}: ${last_error.message}`,
    section(
      "Tools",
      offered.map(({ name, description }) => withCause(name, preview(description))),
    ),
  );
}
