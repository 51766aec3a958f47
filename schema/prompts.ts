// The prompts that MCP servers offer, which people use as slash commands.

import * as z from "zod";
import { textUpTo } from "./common.ts";
import type { SentFile } from "./files.ts";
import { MAX_TEXT_BYTES } from "./limits.ts";
import type { Form } from "./questions.ts";

/** All of a server's are sent to a client at once. */
export const MAX_PROMPTS_PER_SERVER = 500;
/** A person waits for a menu, which goes without a server that is slower than this. */
export const PROMPT_LIST_TIMEOUT_MS = 3000;
/** For each request to the one server that a person has named. */
export const PROMPT_TIMEOUT_MS = 20_000;

const Words = z.string().optional().catch(undefined);

export const Prompt = z.object({
  name: z.string(),
  title: Words,
  description: Words,
  arguments: z
    .array(
      z.object({
        name: z.string(),
        description: Words,
        required: z.boolean().optional().catch(undefined),
      }),
    )
    .catch([]),
});
export type Prompt = z.infer<typeof Prompt>;

export const ServerPrompts = z.object({ prompts: z.array(Prompt) });

export const ChatPrompt = Prompt.extend({ server: z.string() });
export type ChatPrompt = z.infer<typeof ChatPrompt>;

export const ChatPrompts = z.object({
  prompts: z.array(ChatPrompt),
  /** The servers whose prompts could not be listed. */
  unavailable: z.array(z.object({ server: z.string(), error: z.string() })),
});
export type ChatPrompts = z.infer<typeof ChatPrompts>;

/** What a message has in place of text. */
export const PromptRequest = z.strictObject({
  server: z.string().min(1).max(200),
  name: z.string().min(1).max(1000),
  arguments: z.record(z.string(), textUpTo(MAX_TEXT_BYTES)).optional(),
});
export type PromptRequest = z.infer<typeof PromptRequest>;

/** All that a server's prompt can give to a message. */
export interface FetchedPrompt {
  text: string;
  files: SentFile[];
  untrusted_sources?: string[];
}

/** A prompt's arguments are asked for as a server's question is. */
export function formOf({ arguments: known }: Prompt): Form {
  return {
    type: "object",
    properties: Object.fromEntries(
      known.map(({ name, description }) => [name, { type: "string", description }]),
    ),
    required: known.filter(({ required }) => required).map(({ name }) => name),
  };
}
