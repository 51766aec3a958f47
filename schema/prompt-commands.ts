// A server's prompt as a person types it: `/server:name argument=value`.

import type { ChatPrompt, Prompt, PromptRequest } from "./prompts.ts";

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
