import { Readable } from "node:stream";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import * as z from "zod";
import { freePort, serve } from "./http.ts";
import { startProcess } from "./process.ts";

/** server-everything listens on every interface, and has no setting for the host. */
const PIN_TO_LOOPBACK = `
  import { Server } from "node:net";
  const listen = Server.prototype.listen;
  Server.prototype.listen = function (port, ...rest) { return listen.call(this, port, "127.0.0.1", ...rest); };`;

/** The MCP project's reference server, for the length of one test. */
export async function startEverything(transport: "streamableHttp" | "sse", port?: number) {
  const PORT = String(port ?? (await freePort()));
  const preload = `data:text/javascript,${encodeURIComponent(PIN_TO_LOOPBACK)}`;
  const entry = "node_modules/@modelcontextprotocol/server-everything/dist/index.js";
  const server = startProcess([process.execPath, "--import", preload, entry, transport], {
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
  const server = await serve(async ({ method, url, headers }, response, body) => {
    requests.push({ method: body.method, headers });
    const init = { method, headers: headers as any, body: body ? JSON.stringify(body) : undefined };
    const answer = await handler.fetch(new Request(`http://127.0.0.1${url}`, init));
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    Readable.from(rewrite(await answer.text())).pipe(response);
  });
  onTestFinished(server.close);
  return { requests, url: `${server.url}/mcp` };
}
