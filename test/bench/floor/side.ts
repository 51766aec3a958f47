import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { startRuntime } from "../../support/runtime.ts";
import { post } from "../dunlin-side.ts";
import { toolsOf } from "../servers.ts";
import type { Chat, Side } from "../side.ts";

/** Like Dunlin's, a chat's first message is an HTTP request, and the later ones go over a socket. */
function newChat(url: string): Chat {
  const id = randomUUID();
  let socket: WebSocket | undefined;
  return {
    id,
    async say(text) {
      if (socket) {
        socket.send(text);
        return String((await once(socket, "message"))[0]);
      }
      const reply = await post({ url, token: "none" }, `/${id}`, text);
      socket = new WebSocket(`${url}/${id}`);
      await once(socket, "open");
      return reply;
    },
    close: () => socket?.close(),
  };
}

/** A bare object. What it takes is the runtime's time, which no tuning of Dunlin can save. */
export const floor: Side = {
  name: "floor",
  config: "test/bench/floor/wrangler.toml",
  entry: "test/bench/floor/worker.ts",
  async deploy(bundle, { modelUrl, servers }) {
    const tools = Object.keys(servers).flatMap((slug) =>
      toolsOf(slug).map(({ name, description, inputSchema: parameters }) => ({
        type: "function",
        function: { name: `${slug}__${name}`, description, parameters },
      })),
    );
    const settings = { MODEL_URL: modelUrl, TOOLS: JSON.stringify(tools) };
    const runtime = await startRuntime(bundle, settings, { inspectsObjects: false });
    return { runtime, newChat: () => newChat(runtime.url) };
  },
};
