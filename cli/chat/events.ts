import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { type ChatEvent, cursorOf } from "../../schema/events.ts";
import { ApiError, type Deployment } from "../deployment.ts";

const RECONNECT_MS = 1000;
const MAX_RECONNECTS = 30;

/** What a reconnect looks like to the reader: the text of the reply so far is about to come again. */
const RECONNECTING: ChatEvent = {
  type: "retry",
  attempt: 1,
  delay_ms: RECONNECT_MS,
  reason: "The connection was lost",
};

/** A chat's events after a message id, with none missed across a lost connection. */
export async function* followChat(
  deployment: Deployment,
  chatId: string,
  after: number,
): AsyncGenerator<ChatEvent> {
  let cursor = after;
  for (let failures = 0; ; failures++) {
    try {
      const { body } = await deployment.fetch(`/api/chats/${chatId}/stream?after=${cursor}`);
      for await (const { data } of body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream()) ?? []) {
        const event = JSON.parse(data) as ChatEvent;
        cursor = cursorOf(event) ?? cursor;
        failures = 0;
        yield event;
      }
    } catch (error) {
      if (failures >= MAX_RECONNECTS || (error instanceof ApiError && error.status < 500))
        throw error;
    }
    if (failures === 0) yield RECONNECTING;
    await sleep(RECONNECT_MS);
  }
}
