import { once } from "node:events";
import { beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";

export function listing(slug: string, tools = ["read", "write"], description = "") {
  const health = {
    outcome: "connected",
    checked_at: new Date().toISOString(),
    duration_ms: 7,
    tool_count: tools.length,
  };
  const define = (tool: string) => ({
    name: tool,
    description,
    input_schema: { type: "object", properties: {} },
    read_only: tool === "read",
    idempotent: false,
  });
  return { name: slug, identity: `${slug}-1`, health, tools: tools.map(define) };
}

/** A deployment with two members, and for each test a new workspace name and a scripted agent. */
export function useDesk() {
  const world = useDunlin({
    INLINE_MCP_SERVERS: "on",
    ALLOW_PRIVATE_URLS: "on",
    ACCESS_ADMINS: "x@example.org, *@Ops.example.com",
  });

  const desk = {} as { name: string; path: string; ada: Client; bob: Client };
  let serial = 0;
  beforeAll(async () => {
    [desk.ada, desk.bob] = await Promise.all([
      world.admin.member("ada"),
      world.admin.member("bob"),
    ]);
  });
  beforeEach(() => {
    desk.name = `desk-${++serial}`;
    desk.path = `/api/workspaces/${desk.name}`;
  });

  function dial(token: string, query = `agent=a${++serial}`) {
    const socket = new WebSocket(`${world.url}${desk.path}/socket?${query}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    onTestFinished(() => socket.terminate());
    return socket.on("error", () => {});
  }

  async function refusalOf(token: string, query?: string) {
    const [, response] = await once(dial(token, query), "unexpected-response");
    return response.statusCode;
  }

  /** Connects, reports the server `db`, and answers every call until it is told otherwise. */
  async function connectAgent({
    token = desk.ada.token,
    query = undefined as string | undefined,
  } = {}) {
    const socket = dial(token, query);
    const send = (message: object) => socket.send(JSON.stringify(message));
    const agent = {
      socket,
      requests: [] as any[],
      mode: "answer" as "answer" | "hold" | "dead",
      closed: new Promise((resolve) =>
        socket.on("close", (code, reason) => resolve([code, String(reason)])),
      ),
      /** Resolves once the deployment has the report. */
      async report(fields = {}) {
        const resources = [{ kind: "plugin", source: `report-${++serial}`, status: "ok" }];
        send({
          type: "report",
          report: { resources, starting: [], servers: [listing("db")], skills: [], ...fields },
        });
        await expect
          .poll(() => world.admin.get(desk.path))
          .toMatchObject({ online: true, resources });
      },
    };
    socket.on("message", (data: Buffer) => {
      const { type, id, request } =
        data.toString() === "pong" ? ({} as any) : JSON.parse(data.toString());
      if (type !== "request") return;
      agent.requests.push(request);
      if (agent.mode !== "dead") send({ type: "received", id });
      if (agent.mode === "answer")
        send({
          type: "answer",
          id,
          answer: { result: { text: `did ${request.tool}`, is_error: false } },
        });
    });
    await once(socket, "open");
    const heartbeat = setInterval(() => agent.mode !== "dead" && socket.send("ping"), 500);
    onTestFinished(() => clearInterval(heartbeat));
    await agent.report();
    return agent;
  }

  const chat = (client: Client, text: string, options = {}) =>
    client.chat(text, { workspace: desk.name, ...options });
  const statusOf = async (client: Client, method: string, body?: object) =>
    (await client.request(method, desk.path, body)).status;

  return { world, desk, refusalOf, connectAgent, chat, statusOf };
}
