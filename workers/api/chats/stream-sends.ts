// Takes messages over a chat's WebSocket. Each frame becomes a request to the route that sends one,
// with the credentials that opened the socket. So it meets every check of HTTP, at that moment.

import { hangUp } from "../../../lib/chat/events.ts";
import { bodyTooLarge, parseInput, parseJsonBody } from "../../../lib/http/input.ts";
import { outlastClient, type RequestContext } from "../../../lib/http/route.ts";
import { invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import type { Accepted } from "../../../schema/chats.ts";
import { byteLength, type JsonObject } from "../../../schema/common.ts";
import { type SendAnswer, SendFrame } from "../../../schema/events.ts";
import { formatBytes, MAX_BODY_BYTES } from "../../../schema/limits.ts";
import { explain, resultOf } from "../../router/router.ts";
import { TRY_AGAIN } from "./relay.ts";
import { sendRoute } from "./turns.ts";

/** A socket is one invocation, whose calls to objects are limited. Its checks of the key need the rest. */
const MAX_FRAMES = 200;
/** These were about the request that opened the socket, and not about a message. */
const OPENING_HEADERS = ["content-type", "idempotency-key", "traceparent", "tracestate"];

type Opening = RequestContext & {
  params: { id: string };
  query: { token?: string };
};

async function post(opening: Opening, body: JsonObject, key?: string): Promise<Accepted> {
  const { request: opened, params, query } = opening;
  const headers = new Headers(opened.headers);
  for (const name of OPENING_HEADERS) headers.delete(name);
  if (query.token) headers.set("authorization", `Bearer ${query.token}`);
  if (key !== undefined) headers.set("idempotency-key", key);
  const url = new URL("messages", opened.url);
  const request = Object.assign(new Request(url, { method: "POST", headers }), { params });
  const accepted = await resultOf(sendRoute, { ...opening, request }, (_schema, maxBytes) => {
    // As in a request, the files have a limit of their own.
    if (byteLength(JSON.stringify({ ...body, files: undefined })) > maxBytes)
      throw bodyTooLarge(maxBytes);
    return body;
  });
  return accepted as Accepted;
}

async function answerTo(opening: Opening, frame: string | Refusal): Promise<SendAnswer> {
  let key: string | undefined;
  try {
    if (frame instanceof Refusal) throw frame;
    const { type: _, idempotency_key, ...body } = parseInput(SendFrame, parseJsonBody(frame));
    key = idempotency_key;
    return { type: "accepted", idempotency_key, ...(await post(opening, body, key)) };
  } catch (error) {
    const { status, code, message } = explain(error, opening.request, opening.env);
    return { type: "refused", idempotency_key: key, status, error: { code, message } };
  }
}

/** Frames wait in the isolate's memory, so together they have the limit of one request. */
function admit(frame: unknown, waitingLength: number): string | Refusal {
  if (typeof frame !== "string") return invalid("A frame", "must be JSON text, and not binary");
  if (waitingLength + frame.length <= MAX_BODY_BYTES) return frame;
  const message = `The frames that wait for an answer are larger than the limit of ${formatBytes(MAX_BODY_BYTES)}.`;
  return new Refusal(413, "too_large", message);
}

/** What takes a socket's frames. It stores and answers them one by one, in the order they came. */
export function takeSends(opening: Opening): (frame: unknown, client: WebSocket) => void {
  let count = 0;
  let waitingLength = 0;
  let pending = Promise.resolve();
  return (sent, client) => {
    const number = ++count;
    if (number > MAX_FRAMES) return;
    const frame = admit(sent, waitingLength);
    const length = typeof frame === "string" ? frame.length : 0;
    waitingLength += length;
    pending = pending.then(async () => {
      const answer = await answerTo(opening, frame);
      waitingLength -= length;
      if (client.readyState === WebSocket.OPEN) client.send(JSON.stringify(answer));
      if (number === MAX_FRAMES) hangUp(client, TRY_AGAIN, "Reconnect to send more");
    });
    void outlastClient(opening.ctx, pending);
  };
}
