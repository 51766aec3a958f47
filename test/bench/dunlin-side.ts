import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocket } from "ws";
import { Client } from "../support/client.ts";
import { type Bundle, startRuntime } from "../support/runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "../support/settings.ts";
import type { Chat, Sending, Setup, Side } from "./side.ts";

/** A socket is closed after 200 frames. This client reconnects sooner, between two turns. */
const FRAMES_PER_SOCKET = 150;

/** Node's `fetch` would add a millisecond of its own, which a WebSocket is spared. */
export async function post(
  { url, token }: Pick<Client, "url" | "token">,
  path: string,
  body: unknown,
) {
  const headers = { authorization: `Bearer ${token}` };
  const posted = request(url + path, { method: "POST", headers });
  const [response] = await once(posted.end(JSON.stringify(body)), "response");
  assert.ok(response.statusCode < 300, `${path} answered ${response.statusCode}`);
  return json(response) as Promise<any>;
}

function newChat(admin: Client, { overHttp, assistant }: Sending = {}): Chat {
  let id = "";
  let socket: WebSocket | undefined;
  let turn = { text: "", ended: Promise.withResolvers<string>() };
  let [framesSent, lastMessageId] = [0, 0];

  function hear(event) {
    if (event.type === "delta") turn.text += event.text;
    if (event.type === "message") lastMessageId = event.message.id;
    // A stream that opens after a quick first turn has only its message.
    if (event.type === "message" && event.message.role === "assistant")
      turn.text ||= event.message.parts[0].text ?? "";
    if (event.type === "error" || event.type === "refused")
      turn.ended.reject(new Error(event.error.message));
    if (event.type === "status" && event.status === "waiting") turn.ended.resolve(turn.text);
  }

  async function connect() {
    socket?.removeAllListeners("message").close();
    const headers = { authorization: `Bearer ${admin.token}` };
    const url = `${admin.url}/api/chats/${id}/stream?after=${lastMessageId}`;
    socket = new WebSocket(url, { headers });
    socket.on("message", (data: Buffer) => hear(JSON.parse(data.toString())));
    framesSent = 0;
    await once(socket, "open");
  }

  async function send(text: string) {
    if (!id) {
      ({ id } = await post(admin, "/api/chats", { text, assistant }));
      return connect();
    }
    if (overHttp || socket?.readyState !== WebSocket.OPEN)
      return post(admin, `/api/chats/${id}/messages`, { text });
    framesSent++;
    socket.send(JSON.stringify({ type: "send", text }));
  }

  async function untilTurnEnds(begin: () => Promise<void>) {
    turn = { text: "", ended: Promise.withResolvers() };
    return (await Promise.all([turn.ended.promise, begin()]))[0];
  }

  return {
    get id() {
      return id;
    },
    async say(text) {
      const reply = await untilTurnEnds(() => send(text));
      if (framesSent === FRAMES_PER_SOCKET) await untilTurnEnds(connect);
      return reply;
    },
    close: () => socket?.close(),
  };
}

export async function deployDunlin(
  bundle: Bundle,
  { modelUrl, servers, settings }: Setup,
  inspectorPort?: number,
) {
  const runtime = await startRuntime(
    bundle,
    {
      ...TEST_SETTINGS,
      MODEL: "compatible/mock",
      COMPATIBLE_BASE_URL: modelUrl,
      // Like the peer, it sends every tool and the whole history.
      TOOL_SEARCH: "off",
      CONTEXT_WINDOW: "10000000",
      ...settings,
    },
    { inspectorPort, inspectsObjects: inspectorPort !== undefined },
  );
  const admin = new Client(runtime.url, ADMIN_TOKEN);
  const refresh = (slug: string) => admin.post(`/api/servers/${slug}/refresh`);
  await Promise.all(
    Object.entries(servers).map(async ([slug, url]) => {
      await admin.post("/api/servers", { slug, url });
      await refresh(slug);
    }),
  );
  return {
    runtime,
    admin,
    newChat: (sending?: Sending) => newChat(admin, sending),
    recheck: (slug: string) => void refresh(slug).catch(() => {}),
  };
}

export const dunlin: Side = {
  name: "dunlin",
  config: "wrangler.toml",
  entry: "workers/index.ts",
  countedEntry: "test/bench/counted/dunlin.ts",
  deploy: deployDunlin,
};
