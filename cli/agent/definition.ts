import { type Command, InvalidArgumentError } from "commander";
import { Slug } from "../../schema/common.ts";
import { deploymentOptions } from "../deployment.ts";
import type { AgentOptions } from "./command.ts";

function parseName(text: string): string {
  const problem = Slug.safeParse(text).error?.issues[0]?.message;
  if (problem) throw new InvalidArgumentError(`It ${problem}.`);
  return text;
}

export function defineAgent(program: Command): void {
  deploymentOptions(program.command("agent"))
    .description("serve a directory's MCP servers and plugins to chats")
    .requiredOption("--name <name>", "the workspace, as chats name it", parseName)
    .option("--dir <dir>", "the directory, whose config is run as trusted code", ".")
    .option("--data-dir <dir>", "where plugins keep their data; by default ~/.local/share/dunlin")
    .option("--mcp-config <file...>", "take servers from these files only")
    .action(async (options: AgentOptions) => (await import("./command.ts")).agent(options));
}
