import { Readable } from "node:stream";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { freePort } from "./http.ts";
import { LOOPBACK_ONLY, startProcess } from "./process.ts";
import { serveForTest } from "./site.ts";

/** The MCP project's reference server, for the length of one test. */
export async function startEverything(transport: "streamableHttp" | "sse", port?: number) {
  const PORT = String(port ?? (await freePort()));
  const entry = "node_modules/@modelcontextprotocol/server-everything/dist/index.js";
  const server = startProcess([process.execPath, "--import", LOOPBACK_ONLY, entry, transport], {
    env: { PORT },
  });
  await server.prints(/(listening|running) on port/);
  return {
    ...server,
    port: Number(PORT),
    url: `http://127.0.0.1:${PORT}/${transport === "sse" ? "sse" : "mcp"}`,
  };
}

function modernServer() {
  const server = new McpServer({ name: "modern", version: "1" });
  const inputSchema = z.object({
    text: z.string(),
    region: z.string().meta({ "x-mcp-header": "Region" }).optional(),
  });
  server.registerTool("shout", { inputSchema }, ({ text }) => ({
    content: [{ type: "text", text: text.toUpperCase() }],
  }));
  return server;
}

/** The official 2.x server, speaking only 2026-07-28. `rewrite` may change each answer's text. */
export async function startModernOnly(rewrite = (text: string) => text) {
  const handler = createMcpHandler(modernServer, { legacy: "reject" });
  const requests: { method: string; headers: any }[] = [];
  const server = await serveForTest(async ({ method, url, headers }, response, body) => {
    requests.push({ method: body.method, headers });
    const init = { method, headers: headers as any, body: body ? JSON.stringify(body) : undefined };
    const answer = await handler.fetch(new Request(`http://127.0.0.1${url}`, init));
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    Readable.from(rewrite(await answer.text())).pipe(response);
  });
  return { requests, url: `${server.url}/mcp` };
}
