import { type ChatEvent, cursorOf } from "../../schema/events.ts";

/** Proxies close a response that has been quiet for a minute or so. */
const KEEP_ALIVE_MS = 20_000;
/** A client that falls this far behind is cut off. It resumes from its last event id. */
const MAX_UNREAD_BYTES = 16_000_000;
const RECONNECT_MS = 1000;

const encoder = new TextEncoder();

function toFrame(json: string): string {
  const cursor = json.startsWith('{"type":"delta"')
    ? null
    : cursorOf(JSON.parse(json) as ChatEvent);
  return `${cursor === null ? "" : `id: ${cursor}\n`}data: ${json}\n\n`;
}

/**
 * Relays a chat's WebSocket as server-sent events. The chat itself only ever holds WebSockets,
 * so it can hibernate under either kind of client.
 */
export function relayAsEvents(socket: WebSocket): Response {
  let keepAlive: ReturnType<typeof setInterval> | null = null;
  const hangUp = (): void => {
    if (keepAlive !== null) clearInterval(keepAlive);
    keepAlive = null;
    if (socket.readyState === WebSocket.OPEN) socket.close(1000);
  };

  const start = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    const end = (): void => {
      if (keepAlive !== null) controller.close();
      hangUp();
    };
    const write = (text: string): void => {
      if (keepAlive === null) return;
      controller.enqueue(encoder.encode(text));
      if ((controller.desiredSize ?? 0) < 0) end();
    };
    keepAlive = setInterval(() => write(": keep-alive\n\n"), KEEP_ALIVE_MS);
    write(`retry: ${RECONNECT_MS}\n\n`);
    socket.addEventListener("message", ({ data }) => write(toFrame(data as string)));
    socket.addEventListener("close", end);
    socket.addEventListener("error", end);
    socket.accept();
  };

  const body = new ReadableStream(
    { start, cancel: hangUp },
    new ByteLengthQueuingStrategy({ highWaterMark: MAX_UNREAD_BYTES }),
  );
  // Compression would hold events back until it had a block's worth.
  const headers = {
    "content-type": "text/event-stream",
    "cache-control": "no-store, no-transform",
    "content-encoding": "identity",
  };
  return new Response(body, { headers });
}
