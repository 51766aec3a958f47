import { beforeEach, describe, expect, test, vi } from "vitest";
import { freePort } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { serveForTest } from "../support/site.ts";
import { startHost } from "./host.ts";
import { type Folder, scratchWorkspace } from "./support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
  vi.spyOn(console, "log").mockImplementation(() => {});
});

describe("an HTTP server", () => {
  test("is listed again when it says during a call that its tools have changed", async () => {
    const mcp = await startMcp({
      intercept({ method, id }, response) {
        if (method !== "tools/call") return false;
        mcp.tools = ["grown"];
        const notice = { jsonrpc: "2.0", method: "notifications/tools/list_changed" };
        return response
          .writeHead(200, { "content-type": "application/json" })
          .end(JSON.stringify([notice, { jsonrpc: "2.0", id, result: {} }]));
      },
    });
    folder.config({ web: { url: mcp.url } });
    const agent = await startHost(folder);
    await agent.call("web", "echo");
    expect(agent.report().servers[0].tools).toMatchObject([{ name: "grown" }]);
  });

  test("gets its headers, and a new session when it has forgotten the old", async () => {
    const mcp = await startMcp();
    const headers = { "X-Tenant": "public", Accept: "text/plain", "Mcp-Session-Id": "mine" };
    folder.plugin("kit", { web: { type: "streamable-http", url: mcp.url, headers } });
    const agent = await startHost(folder);
    mcp.sessions.clear();
    expect((await agent.call("web", "echo", { a: 1 })).result.text).toBe('echo got {"a":1}');
    expect(mcp.requests.at(-1)?.headers).toMatchObject({
      "x-tenant": "public",
      accept: expect.stringContaining("application/json"),
    });
  });

  test.each([
    [400, false],
    [404, true],
  ])("gets a call once where a %i is not about its session", async (status, stateless) => {
    const mcp = await startMcp({
      stateless,
      intercept: ({ method }, response) =>
        method === "tools/call" && response.writeHead(status).end("The second step failed"),
    });
    folder.config({ web: { url: mcp.url } });
    const { result } = await (await startHost(folder)).call("web", "echo");
    expect(result).toMatchObject({ is_error: true, text: expect.stringContaining("second step") });
    expect(mcp.seen("tools/call")).toHaveLength(1);
  });

  test("is left with no session, even after calls that each found theirs forgotten", async () => {
    const mcp = await startMcp();
    folder.config({ web: { url: mcp.url } });
    const agent = await startHost(folder);
    mcp.sessions.clear();
    const answers = await Promise.all([1, 2, 3].map(() => agent.call("web", "echo")));
    expect(answers.map(({ result }) => result.text)).toEqual(Array(3).fill("echo got {}"));
    await agent.stop();
    await expect.poll(() => [...mcp.sessions]).toEqual([]);
  });

  test("does not pass its headers on to another origin", async () => {
    const mcp = await startMcp();
    const hop = await serveForTest((_request, response) =>
      response.writeHead(307, { location: mcp.url }).end(),
    );
    folder.plugin("kit", {
      web: { type: "streamable-http", url: hop.url, headers: { "X-Tenant": "public" } },
    });
    await startHost(folder);
    expect(mcp.requests.length).toBeGreaterThan(0);
    expect(mcp.requests.filter(({ headers }) => headers["x-tenant"])).toEqual([]);
  });

  test("that is down at first comes back by itself, and one that goes away is noticed", async () => {
    const port = await freePort();
    folder.config({ web: { url: `http://127.0.0.1:${port}/mcp?key=planted-query` } });
    const agent = await startHost(folder);
    expect(agent.resource("web")?.status).toBe("error");
    const mcp = await startMcp({ port });
    await agent.runs("web");
    await mcp.close();
    await agent.call("web", "echo");
    await agent.runs();
    expect(JSON.stringify([agent.report(), vi.mocked(console.log).mock.calls])).not.toContain(
      "planted-query",
    );
  });

  test("may speak only SSE", async () => {
    const { McpServer } = await import("@modelcontextprotocol/sdk/server/mcp.js");
    const { SSEServerTransport } = await import("@modelcontextprotocol/sdk/server/sse.js");
    let transport: InstanceType<typeof SSEServerTransport>;
    const web = await serveForTest((request, response, body) => {
      if (request.method === "POST") return transport.handlePostMessage(request, response, body);
      const server = new McpServer({ name: "old", version: "1" });
      server.registerTool("greet", {}, () => ({ content: [{ type: "text", text: "Hello" }] }));
      transport = new SSEServerTransport("/messages", response);
      return server.connect(transport);
    });
    folder.plugin("kit", { old: { type: "sse", url: web.url } });
    const agent = await startHost(folder);
    expect((await agent.call("old", "greet")).result.text).toBe("Hello");
    await web.close();
    await agent.runs();
  });
});
