// A chat as text for another model to read. These bounds keep one chat from filling its context.

import type { CallerContext } from "../../lib/http/route.ts";
import { clip } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import { MAX_PAGE_SIZE } from "../../schema/limits.ts";
import type { Message, Part } from "../../schema/messages.ts";
import { readApi } from "./api.ts";

const MAX_PART_BYTES = 64 * 1024;
const MAX_TOOL_BYTES = 2048;
const MAX_TRANSCRIPT_BYTES = 256 * 1024;

const SPEAKERS = { user: "User", assistant: "Assistant", tool: "Tool" };

function partText(part: Part): string {
  switch (part.type) {
    case "text":
      return clip(part.text, MAX_PART_BYTES);
    case "reasoning":
      return "";
    case "file":
      return `[File: ${part.name ?? part.media_type}, ${part.size} bytes]`;
    case "tool_call":
      return `[Call ${part.id}] ${part.name} ${clip(JSON.stringify(part.input), MAX_TOOL_BYTES)}`;
    case "tool_result":
      return `[${part.is_error ? "Error" : "Result"} of ${part.call_id}] ${clip(part.text, MAX_TOOL_BYTES)}`;
  }
}

export function messageText({ parts, interrupted }: Message): string {
  const text = [...parts.map(partText), interrupted && "[Interrupted]"].filter(Boolean).join("\n");
  return clip(text, MAX_TRANSCRIPT_BYTES / 2);
}

/** The whole chat, or as much of its end as fits. */
export async function readTranscript(
  context: CallerContext,
  id: string,
): Promise<{ text: string; truncated: boolean }> {
  const entries: string[] = [];
  let bytes = 0;
  let cursor: string | undefined;
  do {
    const query = { limit: MAX_PAGE_SIZE, cursor };
    const page = await readApi(context, "/api/chats/:id/messages", { params: { id }, query });
    for (const message of page.messages.toReversed()) {
      const entry = `## ${SPEAKERS[message.role]}, ${message.created_at}\n${messageText(message)}`;
      bytes += byteLength(entry);
      if (bytes > MAX_TRANSCRIPT_BYTES)
        return {
          text: ["[Earlier messages are left out.]", ...entries].join("\n\n"),
          truncated: true,
        };
      entries.unshift(entry);
    }
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return { text: entries.join("\n\n") || "[No messages yet.]", truncated: false };
}
