import { expect, test } from "vitest";
import { createApp, notes } from "../../workers/app.ts";

test("a repeated or illegal slug fails at start-up", () => {
  expect(() => createApp({ internalServers: [notes, notes] })).toThrow(
    'The internal server slug "notes" is used twice',
  );
  expect(() =>
    createApp({ internalServers: [notes], channels: [{ name: "c", internalServers: [notes] }] }),
  ).toThrow("used twice");
  expect(() => createApp({ internalServers: [{ ...notes, slug: "my notes" }] })).toThrow(
    "must be 1 to 64 letters",
  );
  expect(() => createApp({ channels: [{ name: "c" }, { name: "c" }] })).toThrow(
    'The channel name "c" is used twice',
  );
});
