import type { ServerResponse } from "node:http";
import { Client as McpClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";
import { Client } from "../support/client.ts";
import { LAUNCHER } from "../support/process.ts";
import { serveForTest } from "../support/site.ts";

export async function workspaceKey(admin: Client, workspace: string, owner = "ada") {
  const { token } = await admin.post("/api/keys", { owner, role: "workspace", workspace });
  return new Client(admin.url, token);
}

/** A task's statuses, each as `[state, summary, link]`. */
export async function statusesOf(client: Client, workspace: string, slug: string) {
  const { statuses } = await client.get(`/api/workspaces/${workspace}/tasks/${slug}`);
  return statuses.map(({ state, summary, link }) => [state, summary, link]);
}

/** Starts a stdio server as a coding agent does, with the SDK's client. */
export async function connectStdio(server: {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}) {
  const transport = new StdioClientTransport({ ...server, stderr: "pipe" });
  const client = new McpClient({ name: "agent", version: "1" });
  const agent = {
    client,
    stderr: "",
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    report: (state: string, summary: string, link?: string): Promise<any> =>
      client.callTool({ name: "report_task", arguments: { state, summary, link } }),
  };
  transport.stderr!.on("data", (chunk) => (agent.stderr += chunk));
  onTestFinished(() => client.close());
  await client.connect(transport);
  return agent;
}

export function startMcpCommand(args: string[], env: Record<string, string>) {
  return connectStdio({ command: process.execPath, args: ["--", LAUNCHER, "mcp", ...args], env });
}

/** AgentAPI's `/events`: each connection gets the messages so far and the status, then what follows. */
export async function startAgentApi({ status = "stable", port = 0 } = {}) {
  const messages = new Map<number, string>();
  const streams = new Set<ServerResponse>();
  const frame = (event: string, data: object) =>
    `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
  const statusFrame = () => frame("status_change", { status, agent_type: "claude" });
  const api = {
    connections: 0,
    write(text: string) {
      for (const stream of streams) stream.write(text);
    },
    message(id: number, role: "user" | "agent", time = new Date()) {
      messages.set(id, frame("message_update", { id, role, message: "text", time }));
      api.write(messages.get(id)!);
    },
    status(next: "running" | "stable") {
      status = next;
      api.write(statusFrame());
    },
    /** Ends the open streams, after what was written to them. */
    hangUp() {
      for (const stream of streams) stream.end();
      streams.clear();
    },
    connected: (count = 1) => expect.poll(() => api.connections).toBeGreaterThanOrEqual(count),
    /** Returns once the watcher has read all that was sent, which it shows by coming back. */
    async reconnect() {
      const count = api.connections;
      api.hangUp();
      await api.connected(count + 1);
    },
  };
  const server = await serveForTest((request, response) => {
    if (request.url !== "/events") return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write([...messages.values(), statusFrame()].join(""));
    streams.add(response);
    api.connections++;
  }, port);
  return Object.assign(api, server);
}
