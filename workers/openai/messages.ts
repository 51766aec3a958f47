// Reads a request's messages, and refuses a history that no model would take.

import { takeUploads } from "../../lib/chat/uploads.ts";
import type { PastMessage } from "../../lib/runtime/exchange-api.ts";
import { invalid, Refusal } from "../../lib/runtime/refusal.ts";
import { readDataUrl } from "../../lib/text/base64.ts";
import { nestsDeeperThan, parseJson, wellFormedJson } from "../../lib/text/text.ts";
import { byteLength, isJsonObject, type JsonObject } from "../../schema/common.ts";
import type { CompletionMessage } from "../../schema/completions.ts";
import type { SentFile } from "../../schema/files.ts";
import { formatBytes, MAX_JSON_DEPTH, MAX_TEXT_BYTES } from "../../schema/limits.ts";

type Parts = NonNullable<CompletionMessage["content"]>;

function textIn(parts: Parts = []): string {
  const texts = parts.flatMap((part) => {
    if (part.type === "refusal") return part.refusal;
    return part.type === "text" ? part.text : [];
  });
  return texts.join("\n");
}

function withinLimit(field: string, text: string): string {
  if (byteLength(text) <= MAX_TEXT_BYTES) return text;
  const message = `${field} is longer than the limit of ${formatBytes(MAX_TEXT_BYTES)}`;
  throw new Refusal(413, "too_large", message);
}

function filesIn(parts: Parts): SentFile[] {
  return parts.flatMap((part, index) => {
    if (part.type !== "image_url" && part.type !== "file") return [];
    const data = part.type === "file" ? part.file.file_data : part.image_url.url;
    const media_type = readDataUrl(data)?.media_type;
    const ending = media_type?.split("/")[1];
    const unnamed = `${part.type === "file" ? "file" : "image"}-${index + 1}.${ending ?? "txt"}`;
    return { name: (part.type === "file" && part.file.filename) || unnamed, media_type, data };
  });
}

/** A model may once have written arguments that are no object, and its client keeps them. */
function inputOf(text: string): JsonObject {
  const value = parseJson(text);
  if (!isJsonObject(value) || nestsDeeperThan(value, MAX_JSON_DEPTH)) return {};
  return JSON.parse(wellFormedJson(JSON.stringify(value))) as JsonObject;
}

function readMessage(message: CompletionMessage, field: string): PastMessage {
  const text = textIn(message.content);
  if (message.role === "tool") return { role: "tool", call_id: message.tool_call_id, text };
  if (message.role !== "assistant") {
    const uploads = takeUploads(filesIn(message.content));
    return { role: "user", text: withinLimit(`${field}.content`, text), uploads };
  }
  const calls = (message.tool_calls ?? []).map(({ id, function: called }) => {
    const input = inputOf(called.arguments ?? "");
    return { type: "tool_call" as const, id, name: called.name, input };
  });
  return { role: "assistant", text: text || (message.refusal ?? ""), calls };
}

function checkAnswered(open: Set<string>): void {
  const [id] = open;
  if (id !== undefined)
    throw invalid("messages", `has no tool message right after the call ${JSON.stringify(id)}`);
}

/** `system` is all the system and developer messages, wherever they stand. */
export function readMessages(given: CompletionMessage[]): {
  system: string;
  messages: PastMessage[];
} {
  const system: string[] = [];
  const messages: PastMessage[] = [];
  let open = new Set<string>();
  // Taken out of the request, which would keep its files in memory for as long as the turn runs.
  for (const [index, each] of given.splice(0).entries()) {
    if (each.role === "system" || each.role === "developer") {
      system.push(textIn(each.content));
      continue;
    }
    const message = readMessage(each, `messages.${index}`);
    if (message.role !== "tool") checkAnswered(open);
    else if (!open.delete(message.call_id))
      throw invalid(`messages.${index}.tool_call_id`, "names no open call of the reply before it");
    if (message.role === "assistant") open = new Set(message.calls.map(({ id }) => id));
    messages.push(message);
  }
  checkAnswered(open);

  const last = messages.at(-1);
  if (!last || last.role === "assistant")
    throw invalid("messages", "must end with a user message or a tool message");
  if (last.role === "user" && !last.uploads && !last.text.trim())
    throw invalid("messages", "must not end with a blank message");
  const news = messages.slice(messages.findLastIndex(({ role }) => role !== "user") + 1);
  withinLimit("The text of the last user messages", news.map(({ text }) => text).join("\n\n"));
  const prompt = withinLimit("The system message", system.join("\n\n").trim());
  return { system: prompt.toWellFormed(), messages };
}
