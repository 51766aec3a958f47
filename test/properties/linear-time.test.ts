// Outsiders write much of what these read, and an object does nothing else meanwhile.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { readOutput } from "../../durable-objects/chat/features/output/read.ts";
import { ThinkTags } from "../../durable-objects/chat/models/completions/think-tags.ts";
import { queryTerms, termsOf } from "../../durable-objects/library/search/terms.ts";
import { plainBase64 } from "../../lib/documents/media.ts";
import { splitPassages } from "../../lib/documents/passages.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { parseSkill } from "../../lib/library/skill-format.ts";
import { parseExactJson } from "../../lib/text/exact-json.ts";
import { plainName } from "../../schema/files.ts";
import { CheckedSchema } from "../../schema/json-schema.ts";
import { OutputSchema } from "../../schema/output.ts";
import { readCommand } from "../../schema/prompt-commands.ts";
import { readMessage } from "../../workers/slack/message-text.ts";
import { orRefusal, property, textOf } from "./check.ts";

/** At this length, linear work takes milliseconds, and work that grows with the square takes seconds. */
const LENGTH = 100_000;
const MAX_CPU_MS = 700;

/** CPU time, unlike the clock's, does not grow on a busy machine. */
async function expectQuick(read: () => unknown) {
  const before = process.threadCpuUsage();
  await orRefusal(read);
  expect(process.threadCpuUsage(before).user / 1000).toBeLessThan(MAX_CPU_MS);
}

const PROMPTS = [{ server: "s", name: "p", arguments: [{ name: "a" }] }];

/** Each reader, and the pieces that mean something to it. */
const READERS: Record<string, [read: (text: string) => unknown, pieces: string]> = {
  "a tagged reply": [(text) => new ThinkTags().push(text), "<think> </think </think> A"],
  "a reply's value": [(text) => readOutput([text], new CheckedSchema({})), '``` json [ " \\ud83d'],
  "a call's arguments": [(text) => parseExactJson(`[1${text}]`), "0 1 . e ,"],
  "a schema's pattern": [
    (text) => OutputSchema.safeParse({ pattern: text.slice(-30_000) }),
    "( ) [ ] \\ { + a",
  ],
  Markdown: [splitPassages, "# ``` === [ ]( a ."],
  "front matter": [(text) => readDocument("a.md", Buffer.from(`---\n${text}`), null), "--- a: - ["],
  HTML: [(text) => readDocument("a.html", Buffer.from(text), null), "<p> <pre> <h1> </b> < & a"],
  "a skill": [(text) => parseSkill(`---\n${text}`, "a", { parseDocument }), "--- a: - ["],
  "a text's terms": [termsOf, "a 1 - 語 's \u001b[ \u0301 \u0316"],
  "a query": [queryTerms, "a the ? 語"],
  base64: [plainBase64, "data: ;base64, A = ;"],
  "a file's name": [plainName, ". / a"],
  "a command": [(text) => readCommand(`/s:p ${text}`, PROMPTS), 'a= b= a = "'],
  "a Slack message": [
    (text) => readMessage({ text, blocks: [{ text }] } as any),
    "< > | <@ &amp; 1. a",
  ],
};

for (const [name, [read, pieces]] of Object.entries(READERS)) {
  const unit = textOf([...pieces.split(" "), " ", "\n"], 3, 1);
  property(
    `${name} is read in time that grows only with its length`,
    fc.tuple(unit, unit, unit),
    async ([first, second, end]) => {
      const half = (text: string) => text.repeat(LENGTH / 2 / text.length);
      await expectQuick(() => read(half(first) + half(second) + end));
    },
    8,
  );
}

test.for(["\u0301\u0316", "\u0301\uff9e"])("a letter under a heap of %j is read at once", (marks) =>
  expectQuick(() => expect(termsOf(`a${marks.repeat(LENGTH)} word`)).toContain("word")),
);
