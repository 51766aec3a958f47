// The MCP servers. Their unsafe tools are marked neither read-only nor idempotent.

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import * as z from "zod";
import { serve } from "../support/http.ts";
import { READ_ONLY, serveMcp, tool } from "../support/mcp.ts";
import type { Stage } from "./stage.ts";
import { receipt } from "./words.ts";

/** These go down and fall silent. */
export const FLAPPING = ["north", "south"];
/** The tools that take a person's yes. */
export const GUARDED = ["vault__write", "shop__buy"];

const TASK_MS = 400;

function noteEffect({ records }: Stage, name: string, { id, reply }: any) {
  records.effects.push({ id, tool: name, reply, at: Date.now() });
}

/** A 2025 server. `write` takes effect as its request is read. */
async function startPlainServer(stage: Stage, slug: string) {
  const { faults, killer } = stage;
  const outages = faults.outages("MCP server down", "MCP server silent");
  const mcp = await serveMcp({
    tools: [tool("read", READ_ONLY), tool("write")],
    intercept({ method, params, headers }, response) {
      mcp.requests.length = 0;
      const outage = FLAPPING.includes(slug) && outages({ work: method === "tools/call" });
      if (outage === "MCP server down") return response.writeHead(503).end("Down");
      if (outage === "MCP server silent") return true;
      if (method !== "tools/call") return false;
      if (faults.strikes("MCP sessions forgotten")) mcp.sessions.clear();
      if (params.name !== "write" || !mcp.sessions.has(String(headers["mcp-session-id"])))
        return false;

      noteEffect(stage, `${slug}__write`, params.arguments);
      if (killer.strikes("kill -9 mid-call", response)) return true;
      return faults.strikes("MCP call made, answer lost") && response.destroy();
    },
    onCall: () => sleep(50, "Done"),
  });
  return mcp;
}

/** A 2026 server of the official SDK. `buy` asks a question first, and `ship` is a task. */
async function startShop(stage: Stage) {
  const { faults, killer, records } = stage;
  const store = new InMemoryTaskStore();
  const unpolled = new Map<string, number>();
  const say = (text: string) => ({ content: [{ type: "text" as const, text }] });
  const takes = { inputSchema: z.object({ id: z.number(), reply: z.number() }) };
  const form = { message: "How many?", requestedSchema: z.object({ count: z.int() }) };
  const inputRequests = { amount: inputRequired.elicit(form) };

  function createServer() {
    const tasks = new TasksExtension(store, { defaultPollIntervalMs: TASK_MS / 2 });
    const server = new McpServer({ name: "shop", version: "1" }, { extensions: [tasks] });
    server.registerTool("buy", takes, (input, { mcpReq }) => {
      const amount: any = mcpReq.inputResponses?.amount;
      if (!amount) return inputRequired({ inputRequests });
      faults.count("answer reached the server that asked");
      if (amount.action !== "accept") return say("Not bought");
      noteEffect(stage, "shop__buy", input);
      return say("Bought");
    });
    server.registerTool("ship", takes, async (input, context) => {
      noteEffect(stage, "shop__ship", input);
      const task = await tasks.create(context);
      unpolled.set(task.taskId, input.id);
      const finish = () => store.handle(task.taskId).complete(say(receipt(input.id)));
      void stage.inBackground(sleep(TASK_MS).then(finish));
      return task;
    });
    return server;
  }

  function isHeld({ method, params }: any, response: ServerResponse) {
    if (params?.inputResponses) return killer.strikes("kill -9 mid-answer to a question", response);
    if (method !== "tasks/get") return false;
    if (unpolled.has(params.taskId)) records.polled.push(unpolled.get(params.taskId)!);
    unpolled.delete(params.taskId);
    return killer.strikes("kill -9 mid-poll of a task", response);
  }

  const handler = createMcpHandler(createServer, { legacy: "reject" });
  const server = await serve(async ({ method, url, headers }, response, body, text) => {
    const init = { method, headers: headers as any, body: text || undefined };
    const answer = await handler.fetch(new Request(`http://127.0.0.1${url}`, init));
    if (isHeld(body, response)) return;
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  });
  return { ...server, url: `${server.url}/mcp` };
}

/** Each with the settings that it is registered with. */
export async function startServers(stage: Stage) {
  const servers = [];
  for (const slug of [...FLAPPING, "vault"]) {
    const { url, close } = await startPlainServer(stage, slug);
    servers.push({ close, slug, url, approval: slug === "vault" ? "writes" : "never" });
  }
  const { url, close } = await startShop(stage);
  return [...servers, { close, slug: "shop", url, approval: "never" }];
}
