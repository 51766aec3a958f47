import { expect, test } from "vitest";
import { EventStream } from "../../durable-objects/chat/core/stream.ts";
import { FakeClock } from "./desk.ts";

/** Each chat writes a token every 20 ms for ten seconds. It gives each one's frames. */
async function framesOf(chatCount: number) {
  const clock = new FakeClock();
  const frames = Array.from({ length: chatCount }, (): string[] => []);
  const streams = frames.map(
    (own) => new EventStream({ getWebSockets: () => [] }, clock, ({ text }: any) => own.push(text)),
  );
  for (let token = 0; token < 500; token++) {
    for (const stream of streams) stream.addText("a");
    await clock.advance(20);
  }
  for (const stream of streams) stream.takePartial();
  return frames;
}

test.each([
  [1, 100],
  [20, 100],
  [100, 20],
])(
  "each of %i chats sends its first token alone, and all its text in about %i frames",
  async (chats, count) => {
    for (const own of await framesOf(chats)) {
      expect([own[0], own.join("").length]).toEqual(["a", 500]);
      expect(Math.abs(own.length - count)).toBeLessThanOrEqual(3);
    }
  },
);
