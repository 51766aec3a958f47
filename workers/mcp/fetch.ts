import * as z from "zod";
import type { CallerContext } from "../../lib/http/route.ts";
import { invalid } from "../../lib/runtime/refusal.ts";
import { Fetched } from "../../schema/mcp.ts";
import { readApi } from "./api.ts";
import {
  chatResult,
  lines,
  runDetails,
  runResult,
  serverDetails,
  serverResult,
} from "./reports.ts";
import { READS, tool } from "./tool.ts";
import { readTranscript } from "./transcript.ts";

async function fetchChat(context: CallerContext, id: string): Promise<Fetched> {
  const chat = await readApi(context, "/api/chats/:id", { params: { id } });
  const { text, truncated } = await readTranscript(context, id);
  const { status, owner, model, labels, created_at, updated_at } = chat;
  const result = chatResult(context, chat);
  return {
    ...result,
    text: `${result.text}\n\n${text}`,
    metadata: { status, owner, model, labels, created_at, updated_at, truncated },
  };
}

async function fetchRun(context: CallerContext, id: string): Promise<Fetched> {
  const run = await readApi(context, "/api/runs/:id", { params: { id } });
  const { status, kind, chat_id, owner, model, started_at, duration_ms } = run;
  const result = runResult(context, run);
  return {
    ...result,
    text: lines(result.text, runDetails(run)),
    metadata: { status, kind, chat_id, owner, model, started_at, duration_ms },
  };
}

async function fetchServer(context: CallerContext, slug: string): Promise<Fetched> {
  const server = await readApi(context, "/api/servers/:slug", { params: { slug } });
  const { health, enabled, availability } = server;
  const result = serverResult(context, server);
  return {
    ...result,
    text: lines(result.text, serverDetails(server)),
    metadata: { status: health?.outcome ?? null, enabled, availability },
  };
}

const FETCHERS = new Map([
  ["chat", fetchChat],
  ["run", fetchRun],
  ["server", fetchServer],
]);

export const fetchTool = tool({
  name: "fetch",
  title: "Fetch a chat, run or server",
  description:
    "Gives the full text of a search result: a chat's transcript, a run's report with its timeline, or a server's health and tools.",
  input: z.object({
    id: z.string().max(200).describe("An id from search: chat:ID, run:ID or server:SLUG"),
  }),
  output: Fetched,
  annotations: READS,
  async run(context, { id }) {
    const [, kind = "", key = ""] = /^(\w+):(.+)$/.exec(id) ?? [];
    const fetcher = FETCHERS.get(kind);
    if (!fetcher) throw invalid("id", "must be chat:ID, run:ID or server:SLUG, as search gives it");
    return fetcher(context, key);
  },
});
