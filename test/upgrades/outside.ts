// Everything that the deployment talks to. Stored data holds URLs, so these have names that stay
// the same from run to run. Miniflare hands every outgoing request to `answer`; none leaves.

import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import * as z from "zod";
import { serveMcp } from "../support/mcp.ts";
import { never, startModel } from "../support/model.ts";

export const SLACK = { team: "T0TEAM", channel: "C0OPS", user: "U0ADA", bot: "U0BOT" };

const said = (text: string) => ({ content: [{ type: "text" as const, text }] });

/** A 2026 server, on which `buy` asks a question and `ship` starts a task. It knows one task only. */
async function openShop() {
  const store = new InMemoryTaskStore({ createTaskId: () => "shipment-1" });
  const task = await store.create({ ttlMs: null, pollIntervalMs: 1000 });
  const shop = {
    shipments: 0,
    polls: 0,
    finish: () => store.handle(task.taskId).complete(said("Shipped")),
    handler: createMcpHandler(() => {
      const tasks = new TasksExtension(store, { defaultPollIntervalMs: 1000 });
      const server = new McpServer({ name: "shop", version: "1" }, { extensions: [tasks] });
      server.registerTool("buy", {}, ({ mcpReq }: any) => {
        const count = mcpReq.inputResponses?.amount.content.count;
        if (count) return said(`Bought ${count} for ${mcpReq.requestState()}`);
        const requestedSchema = z.object({ count: z.int() });
        const amount = inputRequired.elicit({ message: "How many?", requestedSchema });
        return inputRequired({ inputRequests: { amount }, requestState: "cart-7" });
      });
      server.registerTool("ship", {}, (context) => {
        shop.shipments++;
        return tasks.create(context);
      });
      return server;
    }),
  };
  return shop;
}

/** `grant` is the number of the one OAuth token that the wiki takes. */
export async function startOutside({ grant }: { grant: number }) {
  const model = await startModel();
  const mcp = await serveMcp({
    tools: ["whoami", "export", "launch"],
    onCall(name, _input, { headers, url }) {
      if (name === "export") {
        const picture = { type: "image", mimeType: "image/gif", data: btoa("GIF89a picture") };
        return { content: [{ type: "text", text: "Größe 語 😀" }, picture] };
      }
      // A result has its secrets redacted, so they are given back reversed.
      const credentials = `${headers.authorization} ${url}`;
      return name === "launch" ? never : credentials.split("").reverse().join("");
    },
  });
  const outside = {
    model,
    mcp,
    shop: await openShop(),
    /** What alerts have sent, and what was sent again after a receiver had refused it for good. */
    notices: [] as { url: string; headers: Record<string, string>; body: string }[],
    redelivered: [] as string[],
    takesRedeliveries: true,
    callbacks: [] as { id: string; headers: Record<string, string>; body: string }[],
    takesCallbacks: true,
    slackCalls: [] as Record<string, string>[],
    /** The model's last request for a message. Other chats go on meanwhile, and make their own. */
    requestWith: (text: string) =>
      model.requests.findLast(({ lastUser }) => lastUser.includes(text))!,
    answer,
    close: () => Promise.all([model.close(), mcp.close()]),
  };

  function slack(method: string, form: URLSearchParams) {
    outside.slackCalls.push({ method, ...Object.fromEntries(form) });
    const user = { id: SLACK.user, team_id: SLACK.team, name: "ada" };
    const bot = { user_id: SLACK.bot, team_id: SLACK.team };
    return Response.json({ ok: true, ...bot, user, ts: "1.000001", messages: [] });
  }

  function provider({ origin, pathname }: URL, body: string) {
    if (pathname === "/register")
      return Response.json({ ...JSON.parse(body), client_id: "client-1" });
    if (pathname !== "/token")
      return Response.json({
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        registration_endpoint: `${origin}/register`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
      });
    const form = new URLSearchParams(body);
    const isGood =
      form.get("client_id") === "client-1" &&
      (form.has("code") || form.get("refresh_token") === `refresh-${grant - 1}`);
    if (!isGood) return Response.json({ error: "invalid_grant" }, { status: 400 });
    const tokens = { access_token: `access-${grant}`, refresh_token: `refresh-${grant}` };
    return Response.json({ token_type: "Bearer", ...tokens });
  }

  async function answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const { host: _, "content-length": __, ...headers } = Object.fromEntries(request.headers);
    const body = await request.text();
    const passTo = ({ port }: { port: number }) =>
      fetch(`http://127.0.0.1:${port}${url.pathname}${url.search}`, {
        method: request.method,
        headers,
        body: body || undefined,
      });

    switch (url.hostname) {
      case "model.example":
        return passTo(model);
      case "crm.example":
        return passTo(mcp);
      case "wiki.example":
        if (url.pathname.startsWith("/.well-known/"))
          return Response.json({
            resource: `${url.origin}/mcp`,
            authorization_servers: ["https://login.example"],
          });
        return headers.authorization === `Bearer access-${grant}`
          ? passTo(mcp)
          : new Response(null, { status: 401, headers: { "www-authenticate": "Bearer" } });
      case "login.example":
        return provider(url, body);
      case "slack.example":
        return slack(url.pathname.slice(1), new URLSearchParams(body));
      case "receiver.example":
        outside.callbacks.push({ id: headers["webhook-id"], headers, body });
        return outside.takesCallbacks
          ? new Response()
          : new Response(null, { status: 503, headers: { "retry-after": "1800" } });
      case "shop.example":
        if (headers["mcp-method"] === "tasks/get") outside.shop.polls++;
        return outside.shop.handler.fetch(
          new Request(url, { method: request.method, headers, body: body || undefined }),
        );
      case "pager.example":
        outside.notices.push({ url: url.href, headers, body });
        return new Response();
      case "moved.example":
        if (!outside.takesRedeliveries) return new Response(null, { status: 410 });
        outside.redelivered.push(body);
        return new Response();
      default:
        return new Response(`There is no ${url.hostname}`, { status: 502 });
    }
  }

  return outside;
}

export type Outside = Awaited<ReturnType<typeof startOutside>>;
