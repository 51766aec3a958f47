import { expect, test } from "vitest";
import { eventsOf } from "../../durable-objects/chat/models/events.ts";
import { readFailure } from "../../durable-objects/chat/models/failures.ts";

function read(pieces: Iterable<Uint8Array>) {
  return Array.fromAsync(eventsOf(new Response(ReadableStream.from(pieces))));
}

const whole = (text: string) => [Buffer.from(text)];
const byteByByte = (text: string) => Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte));

test.for([
  ['data: {"a":"é🐦"}\n\ndata: {"b":1}\n\ndata: [DONE]\n\ndata: {"late":1}\n\n'],
  ['\uFEFF: keep-alive\r\n\r\ndata:{"a":"é🐦"}\r\n\r\nevent: x\r\ndata: {"b":1}\r\n\r\n'],
  ['data: {"a":"é🐦"}\n\ndata:\n\ndata: {"b":1}'],
])("%j gives the same events however it is cut", async ([stream]) => {
  for (const cut of [whole, byteByByte])
    expect(await read(cut(stream))).toEqual([{ a: "é🐦" }, { b: 1 }]);
});

test.for([
  ['data: {"error":{"message":"Overloaded"}}\n\n', "transient", "Overloaded"],
  ['event: error\ndata: {"message":"No","code":"invalid_prompt"}\n\n', "refused", "No"],
  ['data: {"choi', "transient", "The stream has an event that is not JSON"],
])("%j is a failure of the right kind", async ([stream, kind, message]) => {
  const error = await read(whole(stream)).catch((thrown) => thrown);
  expect(readFailure(error, { error: String } as any)).toMatchObject({ kind, message });
});

test("an event that never ends is given up, and its stream with it", async () => {
  let cancelled = false;
  function* endless() {
    try {
      yield Buffer.from("data: ");
      for (;;) yield Buffer.alloc(1_000_000, "x");
    } finally {
      cancelled = true;
    }
  }
  await expect(read(endless())).rejects.toThrow("does not end");
  await expect.poll(() => cancelled).toBe(true);
});
