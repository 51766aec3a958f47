// Sends a chat's export in as many requests as it takes. Cloudflare refuses one of over 100 MB.

import { createReadStream } from "node:fs";
import { ArchiveReader } from "../../lib/crypto/archive.ts";
import type { ArchiveEnd, ImportedChat } from "../../schema/backup.ts";
import type { Deployment } from "../deployment.ts";
import { patiently } from "../retries.ts";

/** Several chats are sent at once, and each holds one part in memory. */
const PART_LENGTH = 8_000_000;

interface Terms {
  query: Record<string, string>;
  /** With it, a chat that got through before is not refused as being there already. */
  key: string;
}

async function sendParts(
  deployment: Deployment,
  file: ArchiveReader,
  { query, key }: Terms,
): Promise<ImportedChat> {
  let { head } = file;
  let rows: string[] = [];
  let length = 0;
  async function send(end: ArchiveEnd): Promise<Partial<ImportedChat>> {
    const body = `${JSON.stringify(head).slice(0, -1)},"rows":[${rows.join()}],${JSON.stringify(end).slice(1)}`;
    [head, rows, length] = [{ ...head, follows: end.sha256 }, [], 0];
    const response = await deployment.fetch(
      `/api/chats/import?${new URLSearchParams(query).toString()}`,
      {
        method: "POST",
        headers: { "content-type": "application/json", "idempotency-key": key },
        body,
      },
    );
    return (await response.json()) as Partial<ImportedChat>;
  }

  // A part is sent only when another row has come, so the last row goes with the signature.
  let { sha256 } = file;
  for await (const row of file.rows()) {
    const answer = length >= PART_LENGTH && (await send({ sha256, signature: null }));
    if (answer && answer.id) return answer as ImportedChat;
    const text = JSON.stringify(row);
    rows.push(text);
    length += text.length;
    sha256 = file.sha256;
  }
  return (await send({ sha256, signature: file.signature })) as ImportedChat;
}

/** After a passing fault it starts again from the first part. */
export function sendChat(
  deployment: Deployment,
  path: string,
  terms: Terms,
): Promise<ImportedChat> {
  return patiently(async () => {
    const stream = createReadStream(path);
    try {
      return await sendParts(deployment, await ArchiveReader.open(stream, "dunlin-chat"), terms);
    } finally {
      stream.destroy();
    }
  });
}
