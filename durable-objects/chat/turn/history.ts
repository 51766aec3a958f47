// Turns a stored transcript into a history that every provider takes.

import {
  type Attachment,
  type StoredMessage,
  type StoredPart,
  textOf,
} from "../../../schema/messages.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import type { AssistantPart, Entry, PastCall } from "./model.ts";

/** Ids that all three wire formats take. Kimi's own, such as `functions.read:0`, are among them. */
const LEGAL_CALL_ID = /^[\w.:-]{1,64}$/;
const NOT_BLANK = /\S/;

/** What a model gets of one file: words in its message's text, the file itself, or both. */
export interface ShownFile {
  note?: string;
  attachment?: Attachment;
}

export interface HistoryOptions {
  model: string;
  /** Provider-private blocks of messages up to this id stay behind. */
  noReplayThrough: number;
  /** Is asked about each message that may have files, newest first. */
  showFiles(message: StoredMessage): ShownFile[];
}

function withFiles(
  text: string,
  message: StoredMessage,
  options: HistoryOptions,
): { text: string; attachments: Attachment[] } {
  const files = options.showFiles(message);
  const whole = [text, ...files.map(({ note }) => note)].filter(Boolean).join("\n");
  const attachments = files.flatMap(({ attachment }) => attachment ?? []);
  // Providers refuse a text that is blank, even beside a file.
  return { text: NOT_BLANK.test(whole) ? whole : "(no text)", attachments };
}

const plainEntries = new WeakMap<StoredMessage, Entry>();

/** Most of a long history is bare text, which every model gets alike. Its entries are made once. */
function plainEntry(message: StoredMessage): Entry | undefined {
  const known = plainEntries.get(message);
  if (known) return known;
  const { role, parts } = message;
  const [part] = parts;
  if (parts.length > 1 || part?.type !== "text" || part.replay || !NOT_BLANK.test(part.text))
    return undefined;
  const entry: Entry =
    role === "user"
      ? { role, content: { text: part.text, attachments: [] } }
      : { role: "assistant", parts: [part] };
  plainEntries.set(message, entry);
  return entry;
}

/** Turns stored messages into entries, newest first so that the newest files are the ones loaded. */
class HistoryBuilder {
  readonly #results = new Map<string, ToolResult>();
  readonly entries: Entry[] = [];
  readonly calls: PastCall[] = [];
  #sawUser = false;

  constructor(private readonly options: HistoryOptions) {}

  add(message: StoredMessage): void {
    const [first] = message.parts;
    // The newest message of a person is always shown to `showFiles`, which notes what goes unread.
    const plain = this.#sawUser ? plainEntry(message) : undefined;
    if (plain) {
      this.entries.push(plain);
    } else if (message.role === "user") {
      this.#sawUser = true;
      this.entries.push({
        role: "user",
        content: withFiles(textOf(message.parts), message, this.options),
      });
    } else if (first?.type === "tool_result") {
      const content = withFiles(first.text, message, this.options);
      this.#results.set(first.call_id, { ...content, is_error: first.is_error });
    } else {
      const mayReplay =
        message.model === this.options.model && message.id > this.options.noReplayThrough;
      const parts = message.parts
        .map((part) => this.#assistantPart(mayReplay ? part : { ...part, replay: undefined }))
        .filter((part) => part !== null);
      // Providers refuse a reply that says nothing, and reasoning that nothing follows.
      while (parts.at(-1)?.type === "reasoning") parts.pop();
      if (parts.length > 0) this.entries.push({ role: "assistant", parts });
      this.calls.push(...parts.filter((part) => part.type === "tool_call").reverse());
    }
  }

  #assistantPart(part: StoredPart): AssistantPart | null {
    if (part.type === "text") return NOT_BLANK.test(part.text) ? part : null;
    if (part.type === "reasoning") return part.replay ? { ...part, replay: part.replay } : null;
    if (part.type !== "tool_call") return null;
    const result = this.#results.get(part.id) ?? {
      text: "This call has no result. Its outcome is unknown.",
      is_error: true,
    };
    return { ...part, wire_id: part.id, result };
  }
}

/** A model gets its own call ids back where they are legal and distinct. Any other call has ours. */
function restoreCallIds(calls: PastCall[]): void {
  const taken = new Set(calls.map(({ id }) => id));
  for (const call of calls) {
    const id = call.replay?.call_id;
    if (typeof id !== "string" || !LEGAL_CALL_ID.test(id) || taken.has(id)) continue;
    taken.add(id);
    call.wire_id = id;
  }
}

/**
 * The history for a model, valid whatever was stored: it opens with a user message, and each call
 * carries exactly one result, so that no later cut can part the two.
 */
export function buildHistory(messages: readonly StoredMessage[], options: HistoryOptions): Entry[] {
  const first = messages.findIndex(({ role }) => role === "user");
  if (first < 0) return [];
  const builder = new HistoryBuilder(options);
  for (const message of messages.slice(first).reverse()) builder.add(message);
  restoreCallIds(builder.calls.reverse());
  return builder.entries.reverse();
}
