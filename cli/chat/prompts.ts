// Slash commands. The deployment is asked for its prompts only about a line that has a command's shape.

import { preview } from "../../lib/text/text.ts";
import { commandOf, readCommand, serverOfCommand } from "../../schema/prompt-commands.ts";
import { type ChatPrompts, formOf, type PromptRequest } from "../../schema/prompts.ts";
import { ApiError } from "../deployment.ts";
import type { Dialogue } from "./questions.ts";

export function describePrompts({ prompts, unavailable }: ChatPrompts): string[] {
  const lines = prompts.map((prompt) => {
    const names = prompt.arguments.map(({ name, required }) =>
      required ? `${name}=…` : `[${name}=…]`,
    );
    const usage = preview([commandOf(prompt), ...names].join(" "), 1000);
    return `${usage}  ${preview(prompt.description ?? prompt.title ?? "")}`.trimEnd();
  });
  if (lines.length === 0) lines.push("No server of this chat has prompts.");
  return [...lines, ...unavailable.map(({ error }) => `! ${error}`)];
}

/** What a line sends: a prompt if it names one, or else its text. A person is asked for missing arguments. */
export async function readLine(
  text: string,
  list: (server: string) => Promise<ChatPrompts>,
  dialogue?: Dialogue,
): Promise<{ text: string } | { prompt: PromptRequest }> {
  const server = serverOfCommand(text);
  if (server === undefined) return { text };
  const {
    prompts,
    unavailable: [failure],
  } = await list(server).catch((error: unknown): ChatPrompts => {
    // A visitor's token has no prompts, and nor has an older deployment.
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
    return { prompts: [], unavailable: [] };
  });
  if (failure) throw new Error(failure.error);
  const command = readCommand(text, prompts);
  if (!command) return { text };

  const { prompt, given } = command;
  const hasNone = Object.keys(given).length === 0;
  const wanted = prompt.arguments.filter(
    ({ name, required }) => hasNone || (required && !Object.hasOwn(given, name)),
  );
  const form = formOf({ ...prompt, arguments: wanted });
  const asked = dialogue && (await (await import("./questions.ts")).askFields(dialogue, form));
  return {
    prompt: {
      server: prompt.server,
      name: prompt.name,
      arguments: { ...given, ...(asked as typeof given) },
    },
  };
}
