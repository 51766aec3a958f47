import type { IncomingMessage, ServerResponse } from "node:http";
import { onTestFinished } from "vitest";
import type { Client } from "./client.ts";
import { sendJson, serve } from "./http.ts";

interface McpRequest {
  /** The JSON-RPC method, or the HTTP method of a request without one. */
  method: string;
  params: any;
  id: unknown;
  /** The body as it was sent. */
  text: string;
  url: string;
  headers: IncomingMessage["headers"];
  /** Whether Dunlin hung up before the answer was complete. */
  aborted: boolean;
}

export interface McpOptions {
  /** Names, or whole definitions. */
  tools?: any[];
  pageSize?: number;
  stateless?: boolean;
  port?: number;
  /** Gives a call's result, or its text. */
  onCall?: (name: string, input: any, request: McpRequest) => any;
  /** Sees each request first. It returns true where it has taken the request over. */
  intercept?: (request: McpRequest, response: ServerResponse) => unknown;
}

export const READ_ONLY = { annotations: { readOnlyHint: true } };

export function tool(name: string, rest = {}) {
  return { name, description: `The ${name} tool`, inputSchema: { type: "object" }, ...rest };
}

/** An `intercept` that accepts the given methods, or every request, and never answers. */
export function hangOn(...methods: string[]) {
  return ({ method }: McpRequest) => methods.length === 0 || methods.includes(method);
}

/** A 2025 Streamable HTTP server, whose faults can be switched on and off. */
export async function serveMcp(options: McpOptions = {}) {
  let serial = 0;
  const mcp = {
    tools: ["echo"],
    ...options,
    requests: [] as McpRequest[],
    sessions: new Set<string>(),
    seen: (method: string) => mcp.requests.filter((request) => request.method === method),
    /** The names of the tools that have been called. */
    called: (): string[] => mcp.seen("tools/call").map(({ params }) => params.name),
  };

  function page(cursor?: string) {
    const all = mcp.tools.map((entry) => (typeof entry === "string" ? tool(entry) : entry));
    // The second page's cursor is the empty string, which the protocol allows.
    const index = cursor === undefined ? 0 : cursor.length + 1;
    const size = mcp.pageSize ?? all.length;
    const more = (index + 1) * size < all.length;
    return {
      tools: all.slice(index * size, (index + 1) * size),
      nextCursor: more ? "x".repeat(index) : undefined,
    };
  }

  async function call(request: McpRequest) {
    const { params } = request;
    const result = await (mcp.onCall?.(params.name, params.arguments, request) ??
      `${params.name} got ${JSON.stringify(params.arguments)}`);
    return typeof result === "string" ? { content: [{ type: "text", text: result }] } : result;
  }

  const server = await serve(async ({ method: verb, url = "", headers }, response, body, text) => {
    const request = {
      text,
      method: body.method ?? verb,
      params: body.params,
      id: body.id,
      url,
      headers,
      aborted: false,
    };
    const { method, id } = request;
    mcp.requests.push(request);
    response.on("close", () => (request.aborted = !response.writableEnded));
    if (await mcp.intercept?.(request, response)) return;

    const answer = (result: unknown, extra = {}) =>
      sendJson(response, 200, { jsonrpc: "2.0", id, result }, extra);
    if (method === "server/discover")
      return sendJson(response, 400, {
        jsonrpc: "2.0",
        id,
        error: { code: -32000, message: "Not initialized" },
      });
    if (method === "initialize") {
      const session = `session-${++serial}`;
      mcp.sessions.add(session);
      const result = {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "mock", version: "1" },
      };
      return answer(result, mcp.stateless ? {} : { "mcp-session-id": session });
    }
    const session = String(headers["mcp-session-id"]);
    if (!mcp.stateless && !mcp.sessions.has(session))
      return response.writeHead(404).end("No such session");
    if (method === "DELETE") mcp.sessions.delete(session);
    if (method === "tools/list") return answer(page(request.params?.cursor));
    if (method === "tools/call") return answer(await call(request));
    response.writeHead(202).end();
  }, options.port);
  return Object.assign(mcp, server, { url: `${server.url}/mcp` });
}

/** The same for the length of one test. */
export async function startMcp(options: McpOptions = {}) {
  const mcp = await serveMcp(options);
  onTestFinished(mcp.close);
  return mcp;
}

/** Adds the server `repo`, with a tool that reads and two that write. It returns the calls so far. */
export async function addRepo(admin: Client, options = {}) {
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "push", "merge"] });
  await admin.addServer("repo", mcp.url, options);
  return mcp.called;
}

/** Names for that many tools, which sort in the order of their numbers. */
export function numbered(count: number) {
  return Array.from({ length: count }, (_, n) => `t${String(n).padStart(3, "0")}`);
}
