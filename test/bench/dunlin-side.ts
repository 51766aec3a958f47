import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { WebSocket } from "ws";
import { Client } from "../support/client.ts";
import { type Bundle, startRuntime } from "../support/runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "../support/settings.ts";
import type { Chat, Setup, Side } from "./side.ts";

/** Node's `fetch` would add a millisecond of its own, which the peer's WebSocket is spared. */
async function send({ url, token }: Client, chatId: string, text: string) {
  const headers = { authorization: `Bearer ${token}` };
  const posted = request(`${url}/api/chats/${chatId}/messages`, { method: "POST", headers });
  const [response] = await once(posted.end(JSON.stringify({ text })), "response");
  assert.equal(response.resume().statusCode, 202);
}

function newChat(admin: Client): Chat {
  let id = "";
  let socket: WebSocket | undefined;
  let turn = { text: "", ended: Promise.withResolvers<string>() };

  function hear(event) {
    if (event.type === "delta") turn.text += event.text;
    // A stream that opens after a quick first turn has only its message.
    if (event.type === "message" && event.message.role === "assistant")
      turn.text ||= event.message.parts[0].text ?? "";
    if (event.type === "error") turn.ended.reject(new Error(event.error.message));
    if (event.type === "status" && event.status === "waiting") turn.ended.resolve(turn.text);
  }

  async function create(text: string) {
    ({ id } = await admin.start(text));
    const headers = { authorization: `Bearer ${admin.token}` };
    socket = new WebSocket(`${admin.url}/api/chats/${id}/stream?after=0`, { headers });
    socket.on("message", (data: Buffer) => hear(JSON.parse(data.toString())));
    await once(socket, "open");
  }

  return {
    get id() {
      return id;
    },
    async say(text) {
      turn = { text: "", ended: Promise.withResolvers() };
      const sent = id ? send(admin, id, text) : create(text);
      return (await Promise.all([turn.ended.promise, sent]))[0];
    },
    close: () => socket?.close(),
  };
}

export async function deployDunlin(
  bundle: Bundle,
  { modelUrl, servers }: Setup,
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
    },
    { inspectorPort },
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
    newChat: () => newChat(admin),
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
