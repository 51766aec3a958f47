// Reads the text and the files of a user message that `useChat` has sent.

import { bodyTooLarge, parseInput } from "../../../lib/http/input.ts";
import { invalid } from "../../../lib/runtime/refusal.ts";
import { decodedSize, readDataUrl } from "../../../lib/text/base64.ts";
import { SendMessage } from "../../../schema/chat-requests.ts";
import { byteLength } from "../../../schema/common.ts";
import { plainName, type SentFile } from "../../../schema/files.ts";
import type { Caller } from "../../../schema/keys.ts";
import { type FilePart, filesOf, type Message, textOf } from "../../../schema/messages.ts";
import type { SentUserMessage } from "../../../schema/ui-chat.ts";
import { MAX_VISITOR_BODY_BYTES } from "../../../schema/visitors.ts";
import { filePath } from "./view.ts";

type UiFilePart = SentUserMessage["parts"][number] & { type: "file" };

function sentFiles({ parts }: SentUserMessage): UiFilePart[] {
  return parts.filter((part) => part.type === "file");
}

function sentText({ parts }: SentUserMessage): string {
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
}

function decode({ url, filename = "file", mediaType }: UiFilePart): SentFile & { data: string } {
  const inline = readDataUrl(url);
  if (!inline)
    throw invalid(
      `The file ${JSON.stringify(filename)}`,
      "must be a data URL in base64. Dunlin fetches no other URL",
    );
  return { name: filename, media_type: mediaType, data: inline.data };
}

/** With the limits that any message has. */
export function contentOf(
  sent: SentUserMessage,
  { visitor }: Caller,
): { text: string; files?: SentFile[] } {
  const text = sentText(sent);
  if (visitor && byteLength(text) > MAX_VISITOR_BODY_BYTES)
    throw bodyTooLarge(MAX_VISITOR_BODY_BYTES);
  const { files } = parseInput(SendMessage, { text, files: sentFiles(sent).map(decode) });
  return { text, files };
}

/** A client has a stored file as its link, or else as the data URL that it once sent. */
function isSameFile(sent: UiFilePart, stored: FilePart, chatId: string): boolean {
  if (!readDataUrl(sent.url)) return sent.url.endsWith(filePath(chatId, stored.id));
  const { name, data } = decode(sent);
  return plainName(name) === stored.name && decodedSize(data) === stored.size;
}

/** How the sent message differs from the stored one, or null if it does not. */
export function changeOf(
  sent: SentUserMessage,
  stored: Message,
  chatId: string,
): { text: string; remove_files: string[] } | null {
  const left = filesOf(stored.parts);
  for (const file of sentFiles(sent)) {
    const index = left.findIndex((each) => isSameFile(file, each, chatId));
    if (index < 0) throw invalid("An edit", "cannot add a file. Send it in a new message");
    left.splice(index, 1);
  }
  const text = sentText(sent).toWellFormed();
  const isSame = left.length === 0 && text === textOf(stored.parts);
  return isSame ? null : { text, remove_files: left.map(({ id }) => id) };
}
