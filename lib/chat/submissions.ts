// Makes a chat or sends it a message, once for each idempotency key, for the API and `/mcp` alike.

import type { CreateChat } from "../../schema/chat-requests.ts";
import type { Chat } from "../../schema/chats.ts";
import type { PromptRequest } from "../../schema/prompts.ts";
import { sha256 } from "../crypto/hash.ts";
import { chatIdFor, randomChatId } from "../crypto/ids.ts";
import { idempotencyScope } from "../identity/visitors.ts";
import type { Acceptance, Submission } from "../runtime/chat-api.ts";
import { invalid } from "../runtime/refusal.ts";
import { canonicalJson } from "../text/text.ts";
import { type ChatAddress, submit } from "./client.ts";
import { type Asker, resolveSetup } from "./setup.ts";
import { takeUploads } from "./uploads.ts";

const MAX_KEY_LENGTH = 255;

type Said = NonNullable<Submission["message"]> & { prompt?: PromptRequest };

export const IDEMPOTENCY_HEADER = {
  "Idempotency-Key": "A repeat with this key starts nothing, and gets the first request's outcome.",
};

export function idempotencyKey({ headers }: Request): string | undefined {
  const key = headers.get("idempotency-key");
  if (key === null) return undefined;
  if (!key || key.length > MAX_KEY_LENGTH)
    throw invalid("Idempotency-Key", `must have 1 to ${MAX_KEY_LENGTH} characters`);
  return key;
}

/** `scope` keeps keys apart. A client that retries may write the same fields in another order. */
async function receiptFor(
  key: string | undefined,
  scope: string,
  { uploads, ...body }: Partial<Said>,
): Promise<Submission["receipt"]> {
  if (key === undefined) return undefined;
  const hashes = uploads?.map(async ({ name, bytes }) => [name, await sha256(bytes)]);
  const files = hashes && (await Promise.all(hashes));
  return { key: `${scope}/${key}`, request_hash: await sha256(canonicalJson({ ...body, files })) };
}

export async function createChat(
  asker: Asker,
  body: CreateChat,
  { entry, key }: { entry: "http" | "mcp"; key?: string },
): Promise<Acceptance & { chat: Chat }> {
  const { env, caller } = asker;
  const { text, prompt, files, ...options } = body;
  const uploads = takeUploads(files);
  const receipt = await receiptFor(key, "create", { ...options, text, prompt, uploads });
  const chatId = receipt
    ? await chatIdFor(entry, idempotencyScope(caller), receipt.key)
    : randomChatId();
  const address = { env, caller, chatId };
  const message = text === undefined && !uploads ? undefined : { text: text ?? "", uploads };
  const submission = { message, prompt, receipt };
  return resolveSetup(asker, options).then(
    (setup) => submit(address, { ...submission, setup }),
    // Options that were good when this key was first used may not be now, and a repeat still succeeds.
    (refusal: unknown) =>
      receipt
        ? submit(address, submission).catch(() => Promise.reject(refusal))
        : Promise.reject(refusal),
  );
}

export async function sendMessage(
  address: ChatAddress,
  said: Said,
  key: string | undefined,
  setup?: Submission["setup"],
): Promise<Acceptance & { chat: Chat }> {
  const receipt = await receiptFor(key, `message/${address.caller.actor}`, said);
  const { prompt, ...message } = said;
  return submit(address, { message, prompt, receipt, setup });
}
