// Fits a history into a model's window. Sizes are estimated in bytes. Where an estimate is too low
// the provider says so, and the turn tries again with a smaller window.

import { clip } from "../../../lib/text/text.ts";
import { byteLength } from "../../../schema/common.ts";
import { MAX_SHOWN_RESULT_BYTES } from "../../../schema/limits.ts";
import type { Attachment, Content } from "../../../schema/messages.ts";
import type { Tool } from "../../../schema/tools.ts";
import { excerpt } from "../store/excerpt.ts";
import type { AssistantPart, Entry } from "./model.ts";

export const BYTES_PER_TOKEN = 3.5;
export const IMAGE_TOKENS = 1600;
/** The role, ids and punctuation around a text. */
const FRAME_BYTES = 32;
/** Enough for the note that says how to read the rest. */
const SMALLEST_TEXT_BYTES = 256;

const FILES_CUT = "\n[A file of this result no longer fits here.]";

const toolSizes = new WeakMap<Tool, number>();

export function toolSize(tool: Tool): number {
  const size =
    toolSizes.get(tool) ??
    FRAME_BYTES + byteLength(tool.name + tool.description + JSON.stringify(tool.input_schema));
  toolSizes.set(tool, size);
  return size;
}

export function toolsSize(tools: readonly Tool[]): number {
  return tools.reduce((sum, tool) => sum + toolSize(tool), 0);
}

export function tokensIn(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

function fileSize({ tokens = IMAGE_TOKENS }: Attachment): number {
  return tokens * BYTES_PER_TOKEN;
}

function contentSize({ text, attachments = [] }: Content): number {
  return attachments.reduce((sum, file) => sum + fileSize(file), FRAME_BYTES + byteLength(text));
}

function partSize(part: AssistantPart): number {
  if (part.type !== "tool_call") return contentSize(part);
  return (
    FRAME_BYTES +
    part.name.length +
    byteLength(JSON.stringify(part.input)) +
    contentSize(part.result)
  );
}

const entrySizes = new WeakMap<Entry, number>();

function entrySize(entry: Entry): number {
  const known = entrySizes.get(entry);
  if (known !== undefined) return known;
  const size =
    entry.role === "user"
      ? contentSize(entry.content)
      : entry.parts.reduce((sum, part) => sum + partSize(part), 0);
  entrySizes.set(entry, size);
  return size;
}

export function historySize(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + entrySize(entry), 0);
}

function shrinkPart(part: AssistantPart, maxBytes: number): AssistantPart {
  if (part.type === "text") return { ...part, text: clip(part.text, maxBytes) };
  if (part.type === "reasoning") return part;
  const json = JSON.stringify(part.input);
  const input = byteLength(json) > maxBytes ? { shortened: clip(json, maxBytes) } : part.input;
  const attachments = part.result.attachments?.filter((file) => fileSize(file) <= maxBytes);
  const note = attachments?.length === part.result.attachments?.length ? "" : FILES_CUT;
  const text = excerpt({ callId: part.id, text: part.result.text, offset: 0, maxBytes }) + note;
  const input_json = input === part.input ? part.input_json : undefined;
  return { ...part, input, input_json, result: { ...part.result, text, attachments } };
}

/** The user's own words give way last: they may take half of the room. */
function shrink(entry: Entry, maxBytes: number, room: number): Entry {
  if (entry.role === "assistant")
    return { ...entry, parts: entry.parts.map((part) => shrinkPart(part, maxBytes)) };
  const text = clip(entry.content.text, Math.floor(Math.max(maxBytes, room / 2)));
  if (text === entry.content.text) return entry;
  return {
    ...entry,
    content: { ...entry.content, text: `${text}\n[The rest of this message did not fit.]` },
  };
}

/** Shortens every long text in `entries` alike, until they fit or can be no shorter. */
function shrinkAll(entries: Entry[], room: number): Entry[] {
  let fitted = entries;
  let maxBytes = Math.max(room, MAX_SHOWN_RESULT_BYTES);
  for (; maxBytes >= SMALLEST_TEXT_BYTES && historySize(fitted) > room; maxBytes *= 0.75) {
    fitted = entries.map((entry) => shrink(entry, Math.floor(maxBytes), room));
  }
  return fitted;
}

/** Fits one turn. Its latest step may take half of the room; older ones are shortened, then dropped. */
function fitTurn(entries: Entry[], room: number): Entry[] {
  if (entries.length === 1) return shrinkAll(entries, room);
  const earlier = entries.slice(0, -1);
  const latest = shrinkAll(entries.slice(-1), Math.max(room / 2, room - historySize(earlier)));
  const rest = room - historySize(latest);
  const [first, ...steps] = shrinkAll(earlier, rest);
  if (first?.role !== "user") return entries;

  let dropped = 0;
  while (dropped < steps.length && historySize([first, ...steps.slice(dropped)]) > rest) dropped++;
  const note =
    dropped > 0
      ? `\n[You have made ${dropped} steps on this that no longer fit here. Their calls were run.]`
      : "";
  return [
    { ...first, content: { ...first.content, text: first.content.text + note } },
    ...steps.slice(dropped),
    ...latest,
  ];
}

/** Fits a history into `room` bytes. Whole turns go first, oldest first; the last always stays. */
export function fitHistory(entries: Entry[], room: number): Entry[] {
  let size = historySize(entries);
  const lastTurn = entries.findLastIndex(({ role }) => role === "user");
  for (const [index, entry] of entries.entries()) {
    if (index === lastTurn) break;
    if (entry.role === "user" && size <= room) return entries.slice(index);
    size -= entrySize(entry);
  }
  return fitTurn(entries.slice(lastTurn), room);
}
