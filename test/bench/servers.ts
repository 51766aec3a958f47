import { setTimeout as sleep } from "node:timers/promises";
import { sendJson, serve } from "../support/http.ts";

export const TOOLS_PER_SERVER = 20;
const REQUEST_MS = 50;

export function toolsOf(slug: string) {
  return Array.from({ length: TOOLS_PER_SERVER }, (_, index) => ({
    name: `op_${index}`,
    description: `Operation ${index} of ${slug}: finds the records that match a query.`,
    inputSchema: {
      type: "object",
      properties: {
        query: { type: "string", description: "What to look for" },
        limit: { type: "number", description: "How many records to give" },
        exact: { type: "boolean", description: "Whether the match must be exact" },
      },
      required: ["query"],
    },
  }));
}

export function resultOf(slug: string, method: string) {
  if (method === "tools/list") return { tools: toolsOf(slug) };
  if (method === "tools/call") return { content: [{ type: "text", text: "One record matches." }] };
  if (method !== "initialize") return undefined;
  const serverInfo = { name: slug, version: "1" };
  return { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo };
}

/** Any number of MCP servers on one port. A request takes 50 ms, but for a call, which is instant. */
export async function startServers() {
  /** These accept a request and never answer. */
  const dead = new Set<string>();
  let calls = 0;
  const server = await serve(async (request, response, { id, method }) => {
    const slug = request.url!.slice(1);
    if (dead.has(slug)) return;
    if (method === "tools/call") calls++;
    else await sleep(REQUEST_MS);
    if (request.method !== "POST") return response.writeHead(405).end();
    if (id === undefined) return response.writeHead(202).end();
    const result = resultOf(slug, method);
    const error = result ? undefined : { code: -32601, message: "Method not found" };
    sendJson(response, 200, { jsonrpc: "2.0", id, result, error });
  });
  return {
    dead,
    calls: () => calls,
    /** The URL of each of `count` servers, by its slug. */
    urls: (count: number): Record<string, string> =>
      Object.fromEntries(
        Array.from({ length: count }, (_, index) => [`s${index}`, `${server.url}/s${index}`]),
      ),
    close: server.close,
  };
}
