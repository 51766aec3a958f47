import { expect, test } from "vitest";
import { argumentsOf } from "../../workers/dashboard/chats/arguments.ts";

const texts = (call: Parameters<typeof argumentsOf>[0]) =>
  argumentsOf(call).map(({ text }) => text);

test("a string is shown as it reads, and any other value as JSON", () => {
  expect(texts({ input: { body: 'Say "hi"\nBye', blank: "", to: ["a"], n: null } })).toEqual([
    'Say "hi"\nBye',
    '""',
    '["a"]',
    "null",
  ]);
});

test("a number keeps every digit that will be sent", () => {
  const input_json = '{"id":12345678901234567891,"ids":[9007199254740993]}';
  expect(texts({ input: JSON.parse(input_json), input_json })).toEqual([
    "12345678901234567891",
    "[9007199254740993]",
  ]);
});

test("characters that hide or reorder text are spelt out", () => {
  expect(texts({ input: { file: "a\u202etxt.exe\u{e0041}", who: "👩‍💻" } })).toEqual([
    "a\\u{202e}txt.exe\\u{e0041}",
    "👩‍💻",
  ]);
});
