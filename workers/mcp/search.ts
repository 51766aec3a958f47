import * as z from "zod";
import { parseInput } from "../../lib/http/input.ts";
import type { CallerContext } from "../../lib/http/route.ts";
import { mayInspectServers } from "../../lib/identity/roles.ts";
import { PageQuery } from "../../schema/common.ts";
import { MAX_PAGE_SIZE } from "../../schema/limits.ts";
import { SearchResult } from "../../schema/mcp.ts";
import { Outcome, type Server } from "../../schema/servers.ts";
import { readApi } from "./api.ts";
import { chatResult, runResult, serverResult } from "./reports.ts";
import { parseSearchQuery, type SearchQuery } from "./search-query.ts";
import { READS, tool } from "./tool.ts";

const DEFAULT_LIMIT = 20;

/** ChatGPT may read no other description, so this one teaches the whole grammar. */
const DESCRIPTION = `Searches Dunlin: a team's AI chats, their runs (the record of each turn) and their MCP servers. Pass a result's id to fetch for the full text.

The query is one of:
- Plain words, such as "deploy failure". This finds chats whose title, labels or first message hold every word, so use a few keywords and not a sentence.
- "chats", "runs" or "servers", which lists them, the newest chats and runs first.
- One of those three, then "/" and key:value filters with spaces between them, such as "runs/status:error server:jira".

Filters:
- chats/ status:waiting|running|requires_action|error, label:KEY or label:KEY:VALUE, owner:NAME, archived:true. Plain words may follow.
- runs/ status:in_progress|completed|error|interrupted, server:SLUG (had it), used_server:SLUG (called it or waited for it), owner:NAME, model:PROVIDER/MODEL, kind:chat_turn|title_generation|compaction, since:2026-01-31, min_duration_ms:5000, chat:ID.
- servers/ status:${Outcome.options.join("|")}. Plain words match the slug. Only admins see servers.
- Any of them: limit:N (${DEFAULT_LIMIT} unless given, at most ${MAX_PAGE_SIZE}).

Put a value with spaces in double quotes.`;

const ServerFilters = PageQuery.pick({ limit: true }).extend({ status: Outcome.optional() });

async function searchServers(
  context: CallerContext,
  { filters, words }: SearchQuery,
): Promise<Server[]> {
  const { status, limit } = parseInput(ServerFilters, { limit: DEFAULT_LIMIT, ...filters });
  if (!mayInspectServers(context.caller)) return [];
  const matches = ({ slug, health }: Server): boolean =>
    (!status || health?.outcome === status) &&
    words.every((word) => slug.toLowerCase().includes(word.toLowerCase()));

  const found: Server[] = [];
  let cursor: string | undefined;
  do {
    const page = await readApi(context, "/api/servers", { query: { cursor } });
    found.push(...page.servers.filter(matches));
    cursor = page.next_cursor ?? undefined;
  } while (cursor && found.length < limit);
  return found.slice(0, limit);
}

async function search(context: CallerContext, asked: SearchQuery): Promise<SearchResult[]> {
  const { chat, ...filters } = asked.filters;
  const query = { limit: DEFAULT_LIMIT, ...filters };
  switch (asked.kind) {
    case "chats": {
      const q = asked.words.join(" ") || undefined;
      const { chats } = await readApi(context, "/api/chats", { query: { ...query, q } });
      return chats.map((found) => chatResult(context, found));
    }
    case "runs": {
      const { runs } = await (chat
        ? readApi(context, "/api/chats/:id/runs", {
            params: { id: chat.replace(/^chat:/, "") },
            query,
          })
        : readApi(context, "/api/runs", { query }));
      return runs.map((run) => runResult(context, run));
    }
    case "servers":
      return (await searchServers(context, asked)).map((server) => serverResult(context, server));
  }
}

export const searchTool = tool({
  name: "search",
  title: "Search chats, runs and servers",
  description: DESCRIPTION,
  input: z.object({
    query: z.string().max(1000).describe('Such as "billing" or "runs/status:error"'),
  }),
  output: z.object({ results: z.array(SearchResult) }),
  annotations: READS,
  run: async (context, { query }) => ({ results: await search(context, parseSearchQuery(query)) }),
});
