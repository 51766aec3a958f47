import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../../lib/text.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { Conversation } from "./conversation.ts";

export interface ChatOptions extends DeploymentOptions {
  chat?: string;
  model?: string;
  json?: boolean;
}

const INTERRUPTED = 130;

async function readPipe(): Promise<string> {
  const text = decodeText(await buffer(process.stdin));
  if (text === null) throw new Error("Standard input is neither UTF-8 nor UTF-16.");
  if (!text.trim()) throw new Error("Give a message as an argument or on standard input.");
  return text.replace(/\r\n?/g, "\n").trimEnd();
}

/** Ctrl-C stops a running turn, and otherwise leaves. */
async function converse(conversation: Conversation): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: "> " });
  let open = true;
  terminal.on("close", () => (open = false));
  terminal.on("SIGINT", () =>
    conversation.busy ? void conversation.interrupt() : terminal.close(),
  );
  terminal.prompt();
  for await (const line of terminal) {
    if (line.trim())
      await conversation.say(line).catch((error: unknown) => conversation.complain(error));
    if (open) terminal.prompt();
  }
  conversation.sayHowToResume();
}

export async function chat(text: string, options: ChatOptions): Promise<void> {
  if (options.chat && options.model)
    throw new Error("--model is for a new chat, so it cannot go with --chat.");
  const conversation = new Conversation(new Deployment(options), options);
  if (!text && process.stdin.isTTY) return converse(conversation);

  const message = text || (await readPipe());
  process.once(
    "SIGINT",
    () => void conversation.interrupt().finally(() => process.exit(INTERRUPTED)),
  );
  const failed = (await conversation.say(message)) === "error";
  if (failed) process.exitCode = 1;
}
