import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { startRuntime } from "../support/runtime.ts";
import type { Chat, Side } from "./side.ts";

/** Speaks the Agents SDK's own protocol. Unlike its React client, it sends just the new message. */
function newChat(url: string): Chat {
  const id = randomUUID();
  let socket: WebSocket | undefined;
  let transcript: unknown[] = [];
  let turn = { id: "", text: "", ended: Promise.withResolvers<string>() };

  function hear(frame) {
    if (frame.type !== "cf_agent_use_chat_response" || frame.id !== turn.id) return;
    if (frame.error) return turn.ended.reject(new Error(frame.body));
    const chunk = frame.body ? JSON.parse(frame.body) : {};
    if (chunk.type === "text-delta") turn.text += chunk.delta;
    if (frame.done) turn.ended.resolve(turn.text);
  }

  return {
    id,
    async say(text) {
      if (!socket) {
        socket = new WebSocket(`${url}/agents/chat/${id}`);
        socket.on("message", (data: Buffer) => hear(JSON.parse(data.toString())));
        await once(socket, "open");
      }
      turn = { id: randomUUID(), text: "", ended: Promise.withResolvers() };
      const message = { id: randomUUID(), role: "user", parts: [{ type: "text", text }] };
      const messages = [...transcript.splice(0), message];
      const init = { method: "POST", body: JSON.stringify({ messages }) };
      socket.send(JSON.stringify({ type: "cf_agent_use_chat_request", id: turn.id, init }));
      return turn.ended.promise;
    },
    async loadTranscript() {
      transcript = await (await fetch(`${url}/agents/chat/${id}/get-messages`)).json();
    },
    close: () => socket?.close(),
  };
}

export const PEER_FOLDER = "test/bench/peer";

export const peer: Side = {
  name: "peer",
  config: `${PEER_FOLDER}/wrangler.toml`,
  entry: `${PEER_FOLDER}/worker.ts`,
  countedEntry: "test/bench/counted/peer.ts",
  async deploy(bundle, { modelUrl, servers }) {
    const settings = { MODEL_URL: modelUrl, SERVERS: JSON.stringify(servers) };
    const runtime = await startRuntime(bundle, settings, { inspectsObjects: false });
    return { runtime, newChat: () => newChat(runtime.url) };
  },
};
