// The standard tools that read chats, runs and servers.

import * as z from "zod";
import { ChatQuery } from "../../schema/chat-requests.ts";
import { ChatPage } from "../../schema/chats.ts";
import { MAX_PAGE_SIZE } from "../../schema/limits.ts";
import { ChatId, ChatReading, ServerHealthPage } from "../../schema/mcp.ts";
import { Run, RunPage, RunQuery } from "../../schema/runs.ts";
import { readApi } from "./api.ts";
import { dashboardLink, READS, tool } from "./tool.ts";
import { messageText } from "./transcript.ts";

/** Pages are shorter than over HTTP, since they go into a model's context. */
const Page = z.strictObject({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(20),
  cursor: z.string().optional().describe("The next_cursor of the page before"),
});

export const readingTools = [
  tool({
    name: "list_chats",
    title: "List chats",
    description:
      "Lists chats, the most recently active first. Each word of `q` must begin a word of the title, the labels or the first message. `label` is `key` or `key:value`.",
    input: Page.extend({
      ...ChatQuery.pick({ q: true, status: true, label: true, owner: true }).shape,
      archived: z.boolean().optional(),
    }),
    output: ChatPage,
    annotations: READS,
    run: (context, query) => readApi(context, "/api/chats", { query }),
  }),

  tool({
    name: "read_chat",
    title: "Read a chat",
    description:
      "Gives a chat's state and its newest messages, oldest first. Long tool calls and results are cut. `next_cursor` leads to earlier messages.",
    input: Page.extend(ChatId.shape),
    output: ChatReading,
    annotations: READS,
    async run(context, { chat_id: id, ...query }) {
      const [chat, { messages, next_cursor }] = await Promise.all([
        readApi(context, "/api/chats/:id", { params: { id } }),
        readApi(context, "/api/chats/:id/messages", { params: { id }, query }),
      ]);
      return {
        chat: { ...chat, url: dashboardLink(context, "chats", id) },
        messages: messages.map((message) => ({ ...message, text: messageText(message) })),
        next_cursor,
      };
    },
  }),

  tool({
    name: "list_runs",
    title: "List runs",
    description:
      "Lists runs, newest first. A run is the record of one turn: its status, time, tokens, and how each MCP server answered. Use it to find slow or failed turns.",
    input: Page.extend({
      ...ChatId.partial().shape,
      ...RunQuery.pick({
        status: true,
        kind: true,
        assistant: true,
        owner: true,
        model: true,
        server: true,
      }).shape,
      min_duration_ms: z.number().min(0).optional(),
      since: z.string().optional().describe("An ISO 8601 date or time"),
    }),
    output: RunPage,
    annotations: READS,
    run: (context, { chat_id: id, ...query }) =>
      id === undefined
        ? readApi(context, "/api/runs", { query })
        : readApi(context, "/api/chats/:id/runs", { params: { id }, query }),
  }),

  tool({
    name: "read_run",
    title: "Read a run",
    description:
      "Gives a run with its timeline, which shows where a turn's time went and what failed.",
    input: z.strictObject({ run_id: z.string().max(200) }),
    output: Run.extend({ url: z.string() }),
    annotations: READS,
    async run(context, { run_id: id }) {
      const run = await readApi(context, "/api/runs/:id", { params: { id } });
      return { ...run, url: dashboardLink(context, "runs", id) };
    },
  }),

  tool({
    name: "list_servers",
    title: "List servers' health",
    description:
      "Lists the MCP servers that chats use, with how their last listing and recent calls went. It needs an admin key; anyone can see in a run how the servers answered in that turn.",
    input: Page,
    output: ServerHealthPage,
    annotations: READS,
    run: (context, query) => readApi(context, "/api/servers", { query }),
  }),
];
