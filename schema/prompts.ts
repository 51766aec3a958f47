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

/** A workspace's server may have any name, and a command needs one word. */
export function wordOf(server: string): string {
  return server.replace(/[\s:/]+/g, "-");
}

export function commandOf({ server, name }: Pick<PromptRequest, "server" | "name">): string {
  return `/${wordOf(server)}:${name}`;
}

/** The server's word in a text, if it has the shape of a command. */
export function serverOfCommand(text: string): string | undefined {
  return /^\/([^\s:/]{1,200}):\S/.exec(text)?.[1];
}

/** A value runs up to the next argument's name, and the last takes any further lines. */
function readArguments({ arguments: known }: Prompt, text: string): Record<string, string> {
  const names = known.map(({ name }) => name);
  const [line = ""] = text.split("\n", 1);
  const starts = [...line.matchAll(/(?<!\S)([^\s=]+)=/g)].filter(
    // A first word that looks like a name counts as one, so that a misspelt name is refused.
    ({ 1: name = "", index }) =>
      names.includes(name) || (/^[\w-]+$/.test(name) && index === line.search(/\S/)),
  );
  const named = starts.map(({ 0: { length }, 1: name = "", index }, at) => [
    name,
    text.slice(index + length, starts[at + 1]?.index).trim(),
  ]);
  const lead = text.slice(0, starts[0]?.index).trim();
  // Words that no argument is left for keep a name that the deployment refuses, and are not dropped.
  const free = names.find((name) => !named.some(([given]) => given === name)) ?? lead;
  return Object.fromEntries(lead ? [[free, lead], ...named] : named);
}

/**
 * Null for a text that is no command of these prompts.
 *
 * @example readCommand("/shop:complain order=7 reason=It came late", prompts)
 */
export function readCommand(
  text: string,
  prompts: ChatPrompt[],
): { prompt: ChatPrompt; given: Record<string, string> } | null {
  const restOf = (prompt: ChatPrompt): string => text.slice(commandOf(prompt).length);
  const [prompt] = prompts
    .filter((each) => text.startsWith(commandOf(each)) && !/^\S/.test(restOf(each)))
    .sort((a, b) => b.name.length - a.name.length);
  return prompt ? { prompt, given: readArguments(prompt, restOf(prompt)) } : null;
}

/**
 * What `readCommand` reads back. A command has no quotes, so only its last value can have several
 * lines, and no value can hold a word that starts with an argument's name and `=`.
 */
export function writeCommand(request: PromptRequest): string {
  const pairs = Object.entries(request.arguments ?? {})
    .map(([name, value]) => `${name}=${value}`)
    .sort((a, b) => Number(a.includes("\n")) - Number(b.includes("\n")));
  return [commandOf(request), ...pairs].join(" ");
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
