import { createParser, type EventSourceMessage } from "eventsource-parser";
import { parseExactJson } from "../../../lib/text/exact-json.ts";
import { isJsonObject } from "../../../schema/common.ts";
import { ProviderError, tooLong } from "./failures.ts";

/** The last event of a Responses stream holds the whole reply. This is for one that never ends. */
const MAX_EVENT_LENGTH = 16_000_000;

function parseEvent({ event, data }: EventSourceMessage): unknown {
  const value = parseExactJson(data);
  if (!isJsonObject(value)) throw new ProviderError("The stream has an event that is not JSON");
  if (event !== "error" && !value.error) return value;
  throw new ProviderError("The stream ended in an error", { body: value });
}

/** The events of a provider's stream. It throws for one that reports an error. */
export async function* eventsOf<Event>({ body }: Response): AsyncGenerator<Event> {
  if (!body) return;
  const reader = (body as ReadableStream<Uint8Array>).getReader();
  const decoder = new TextDecoder();
  const messages: EventSourceMessage[] = [];
  const parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw tooLong("An event of the stream does not end");
    },
    onEvent: (message) => void messages.push(message),
  });
  try {
    for (let ended = false; !ended; ) {
      const { done, value } = await reader.read();
      ended = done;
      // Some servers leave out the blank line after their last event.
      parser.feed(done ? "\n\n" : decoder.decode(value, { stream: true }));
      for (const message of messages.splice(0)) {
        if (message.data === "[DONE]") return;
        if (message.data) yield parseEvent(message) as Event;
      }
    }
  } finally {
    void reader.cancel().catch(() => {});
  }
}
