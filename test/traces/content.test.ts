import { expect, test } from "vitest";
import { collectionOf } from "../knowledge/support.ts";
import { sent } from "../support/files.ts";
import { startMcp } from "../support/mcp.ts";
import { named, TOKEN, unknownNames, useTracing } from "./support.ts";

const { world, traceOfRun } = useTracing();

/** A turn in which each piece of content is a word of its own. Gives those that were exported. */
async function exportedWords() {
  const { admin, model } = world;
  const { name } = await collectionOf(admin, { "guide.md": "plantedQuery: plantedPassage" });
  const assistant = `reader-of-${name}`;
  const definition = { system_prompt: "plantedPrompt", memory: "person", knowledge: [name] };
  await admin.ok("PUT", `/api/assistants/${assistant}`, definition);
  model.next({
    calls: [
      { name: "memory__save", input: { text: "plantedMemory" } },
      { name: "knowledge__search", input: { query: "plantedQuery" } },
      { name: "knowledge__read", input: { document: "plantedMissing.md" } },
      { name: "write_file", input: { name: "out.md", content: "plantedWritten" } },
    ],
  });
  model.next({ status: 400, error: "plantedRefusal" });
  const files = [sent("plantedName.txt", "plantedAttached")];
  const { run_id } = await admin.chat("plantedQuestion", { assistant, files });
  const spans = await traceOfRun(run_id);
  expect(spans.filter(({ name }) => name.startsWith("execute_tool"))).toHaveLength(4);
  const words = JSON.stringify(spans).matchAll(/planted(\w+)/g);
  return [...new Set(words.map(([, word]) => word))].sort();
}

test("no file, memory, search or error's text leaves unless content is asked for", async () => {
  expect(await exportedWords()).toEqual([]);
  await world.restartForTest({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "true" });
  expect((await exportedWords()).join(" ")).toBe(
    "Memory Missing Passage Query Question Refusal Written",
  );
});

test("with content asked for, each step has what it was given and what it said", async () => {
  await world.restartForTest({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "SPAN_ONLY" });
  await world.admin.addServer("crm", (await startMcp({ onCall: () => "Found" })).url);
  const text = `/call crm__echo {"key":"${TOKEN}"}`;
  const { run_id } = await world.admin.chat(text, { servers: ["crm"], model: "google/mock" });
  const spans = await traceOfRun(run_id);
  const id = named(spans, "execute_tool crm__echo").attributes["gen_ai.tool.call.id"];
  const said = spans
    .filter(({ name }) => name === "chat mock")
    .flatMap(({ attributes }) =>
      ["input", "output"].flatMap((way) => JSON.parse(attributes[`gen_ai.${way}.messages`])),
    );
  expect(said).toEqual([
    { role: "user", parts: [{ type: "text", content: '/call crm__echo {"key":"[redacted]"}' }] },
    {
      role: "assistant",
      parts: [{ type: "tool_call", id, name: "crm__echo", arguments: { key: "[redacted]" } }],
      finish_reason: "tool_call",
    },
    { role: "tool", parts: [{ type: "tool_call_response", id, response: "Found" }] },
    {
      role: "assistant",
      parts: [{ type: "text", content: "Results: Found" }],
      finish_reason: "stop",
    },
  ]);
  expect(unknownNames(spans)).toEqual([]);
});
