// The SDK's HTTP transports drop a message that is not quite to the protocol before anyone else
// sees it. This shows each message to the connection first, so that a call's result is never lost.

import type { FetchLike } from "@modelcontextprotocol/client";
import { createParser } from "eventsource-parser";
import { parseJson } from "../text/text.ts";
import type { Connection } from "./connection.ts";

function interceptEvents(connection: Connection): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  let output = "";
  const parser = createParser({
    onRetry(ms) {
      output += `retry: ${ms}\n\n`;
    },
    onEvent({ id, event, data }) {
      const message = connection.awaitsResult ? parseJson(data) : undefined;
      const passed = connection.intercept(message);
      const text = passed === message ? data : JSON.stringify(passed);
      if (id !== undefined) output += `id: ${id}\n`;
      if (event !== undefined) output += `event: ${event}\n`;
      output += `data: ${text.replaceAll("\n", "\ndata: ")}\n\n`;
    },
  });
  const feed = (text: string, controller: TransformStreamDefaultController<Uint8Array>): void => {
    parser.feed(text);
    if (output) controller.enqueue(encoder.encode(output));
    output = "";
  };
  return new TransformStream({
    transform: (chunk, controller) => feed(decoder.decode(chunk, { stream: true }), controller),
    // Some servers end the stream without the blank line that ends its last event.
    flush: (controller) => feed("\n\n", controller),
  });
}

/** The body is read as JSON whatever its label says. */
async function interceptJson(response: Response, connection: Connection): Promise<Response> {
  const body = parseJson(await response.text());
  if (body === undefined) throw new Error("The server's answer is not JSON");
  const messages = [body].flat().map((message) => connection.intercept(message));
  const headers = new Headers(response.headers);
  headers.set("content-type", "application/json");
  return new Response(JSON.stringify(messages), { headers });
}

export function intercepting(
  fetch: FetchLike,
  connection: Connection,
  kind: "http" | "sse",
): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init);
    // An SSE connection's one stream opens before any call, and carries the answers to all.
    const mayHoldResult = kind === "sse" ? init?.method !== "POST" : connection.awaitsResult;
    if (!mayHoldResult || response.status !== 200 || !response.body) return response;
    if (/^\s*text\/event-stream/i.test(response.headers.get("content-type") ?? ""))
      return new Response(response.body.pipeThrough(interceptEvents(connection)), response);
    return kind === "http" ? interceptJson(response, connection) : response;
  };
}
