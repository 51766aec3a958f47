import * as z from "zod";
import {
  type Channel,
  chatIdFor,
  chatSetup,
  createApp,
  createMcpServer,
  followChat,
  hooks,
  type InternalServer,
  listedOnce,
  notes,
  route,
  schedule,
  slack,
  submit,
  textResult,
} from "../../workers/app.ts";

// The deployed entry, with an internal server and a channel such as a user would write.

/** Present only in chats with the label `probe`, whose value says how it behaves. */
const probe: InternalServer = {
  slug: "probe",
  async serverForChat(context) {
    const { chat, storage, actor, env } = context;
    const mode = chat.labels.probe;
    if (!mode) return null;
    const asked = (storage.get<number>("asked") ?? 0) + 1;
    storage.put("asked", asked);
    if (mode === "throw" || (mode === "throw-once" && asked === 1))
      throw new Error("the probe's fuse blew");
    if (mode === "hang") await new Promise(() => {});

    const server = createMcpServer("probe");
    const text = z.object({ text: z.string() });
    server.registerTool("facts", {}, ({ _meta }) => {
      return textResult(JSON.stringify({ chat, actor, asked, bindings: Object.keys(env), _meta }));
    });
    server.registerTool("hang", {}, () => new Promise(() => {}));
    server.registerTool("huge", {}, () => textResult("x".repeat(5_000_000)));
    server.registerTool("later", { inputSchema: text }, (input) => {
      storage.put("later", input.text);
      context.setTimer("later", new Date(Date.now() + 200));
      return textResult("set");
    });
    server.registerTool("ask", {}, async ({ _meta, sendNotification }) => {
      const properties = { colour: { type: "string", default: "blue" } } as const;
      const { content } = await server.server.elicitInput({
        message: "Which colour?",
        requestedSchema: { type: "object", properties },
      });
      const params = { progressToken: _meta!.progressToken!, progress: 1, message: "Painting" };
      await sendNotification({ method: "notifications/progress", params });
      return textResult(JSON.stringify(content));
    });
    server.registerPrompt("check", {}, () => ({
      messages: [{ role: "user", content: { type: "text", text: "Check the probe" } }],
    }));
    server.registerResource("manual", "probe://manual", {}, ({ href: uri }) => ({
      contents: [{ uri, text: "Hold it upright" }],
    }));
    return server;
  },
  onTimer: ({ storage, enqueue }, name) => enqueue(storage.get<string>(name)!, { key: name }),
};

let talliesMade = 0;

/** Present only in chats with the label `tally`, which names its tool. That says how often it was made. */
const tally: InternalServer = {
  slug: "tally",
  serverForChat: listedOnce(
    async ({ chat }) => {
      if (!chat.labels.tally) return null;
      if (chat.labels.making === "throw") throw new Error("the tally's fuse blew");
      if (chat.labels.making === "slow") await new Promise((resolve) => setTimeout(resolve, 500));
      talliesMade++;
      const server = createMcpServer("tally");
      server.registerTool(`made_${chat.labels.tally}`, {}, () => textResult(String(talliesMade)));
      return server;
    },
    ({ labels }) => labels.tally ?? "",
  ),
};

/** Starts a chat for each thread, and posts each output to the URL that came with it. */
const relay: Channel = {
  name: "relay",
  routes: [
    route({
      method: "POST",
      path: "/relay/:thread",
      access: "member",
      summary: "Send a message through the relay",
      body: z.object({ text: z.string(), url: z.string() }),
      async handle({ env, caller, params, body }) {
        const chatId = await chatIdFor("relay", caller.owner, params.thread);
        const setup = chatSetup({ channels: { relay: { url: body.url } } });
        await submit({ env, caller, chatId }, { setup, message: { text: body.text } });
        return { chat_id: chatId };
      },
    }),
    route({
      method: "GET",
      path: "/relay/:id/events",
      access: "member",
      summary: "Give a chat's events as lines, until it is idle",
      async handle({ env, caller, params }) {
        const events = await followChat({ env, caller, chatId: params.id }, { after: 0 });
        async function* lines() {
          for await (const event of events) {
            yield new TextEncoder().encode(`${JSON.stringify(event)}\n`);
            if (event.type === "status" && event.status === "waiting") return;
          }
        }
        const headers = { "content-encoding": "identity" };
        return new Response(ReadableStream.from(lines()), { headers });
      },
    }),
  ],
  async deliver(output, { data, storage }, { id, uncertain }) {
    const body = JSON.stringify({ id, uncertain, output, streamed: storage.get("streamed") });
    const { status } = await fetch(data.url as string, { method: "POST", body });
    if (status === 410) return { outcome: "failed", error: "The receiver is gone" };
    return status === 200
      ? { outcome: "delivered" }
      : { outcome: "retry", error: `HTTP ${status}`, after_ms: 50 };
  },
  onEvent(event, { storage }) {
    if (event.type === "delta") storage.put("streamed", true);
  },
};

const app = createApp({
  internalServers: [notes, schedule, probe, tally],
  channels: [slack, hooks, relay],
});

export const { Chat, Upstream, Workspace, Library, ToolRouter } = app;
export default app.handler;
