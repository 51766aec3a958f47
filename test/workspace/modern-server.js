// A stdio MCP server that speaks only 2026-07-28.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

function createServer() {
  const server = new McpServer({ name: "modern", version: "1" });
  server.registerTool("greet", {}, () => ({ content: [{ type: "text", text: "Hello" }] }));
  return server;
}

serveStdio(createServer, { legacy: "reject" });
