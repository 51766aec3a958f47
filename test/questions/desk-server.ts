import { Readable } from "node:stream";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { PIXEL } from "../support/files.ts";
import { gate } from "../support/http.ts";
import { serveForTest } from "../support/site.ts";

const text = (words: string) => ({ type: "text", text: words }) as const;
const said = (...blocks: any[]) => ({
  messages: blocks.map((content) => ({ role: "user" as const, content })),
});

/**
 * A 2026 server with awkward prompts. Its tool `ask` asks the `questions` that it is given, and
 * `work` reports its `message` as progress and ends once `finish` is called.
 */
export async function startDesk() {
  const { opened, open } = gate();
  let hangs = false;
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "desk", version: "1" });
    server.registerTool("write", {}, () => ({ content: [text("Written")] }));
    server.registerTool(
      "ask",
      { inputSchema: z.object({ questions: z.array(z.any()) }) },
      ({ questions }, { mcpReq }) => {
        const requests = questions.map((params, at) => [
          at,
          { method: "elicitation/create", params },
        ]);
        return mcpReq.inputResponses
          ? { content: [text(JSON.stringify(Object.values(mcpReq.inputResponses)))] }
          : inputRequired({ inputRequests: Object.fromEntries(requests) });
      },
    );
    server.registerTool(
      "work",
      { inputSchema: z.object({ message: z.string() }) },
      async ({ message }, { mcpReq }) => {
        const params = {
          progressToken: mcpReq._meta!.progressToken!,
          progress: 2,
          total: 5,
          message,
        };
        await mcpReq.notify({ method: "notifications/progress", params });
        await opened;
        return { content: [text("Worked")] };
      },
    );
    server.registerPrompt(
      "say",
      {
        description: "Says it twice",
        argsSchema: z.object({ text: z.string().describe("What to say") }),
      },
      (given) => said(text(given.text + given.text)),
    );
    server.registerPrompt("look", {}, () =>
      said(text("What is this?"), { type: "image", mimeType: "image/png", data: PIXEL }),
    );
    server.registerPrompt("fail", {}, () => Promise.reject(new Error("Out of ink")));
    server.registerPrompt("ask", {}, () => {
      const page = inputRequired.elicitUrl({ message: "Sign", url: "https://desk.example/" });
      return inputRequired({ inputRequests: { page } });
    });
    return server;
  });
  const server = await serveForTest(async ({ method, url, headers }, response, _body, body) => {
    if (hangs) return;
    const init = { method, headers: headers as any, body: body || undefined };
    const answer = await handler.fetch(new Request(`http://127.0.0.1${url}`, init));
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    Readable.from(answer.body ?? []).pipe(response);
  });
  return { ...server, url: `${server.url}/mcp`, finish: open, hang: () => (hangs = true) };
}
