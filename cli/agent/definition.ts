import type { Command } from "commander";
import { deploymentOptions, parseSlug } from "../deployment.ts";
import type { AgentOptions } from "./command.ts";

export function defineAgent(program: Command): void {
  deploymentOptions(program.command("agent"))
    .description("serve a directory's MCP servers and plugins to chats")
    .requiredOption("--name <name>", "the workspace, as chats name it", parseSlug)
    .option("--dir <dir>", "the directory, whose config is run as trusted code", ".")
    .option("--data-dir <dir>", "where plugins keep their data; by default ~/.local/share/dunlin")
    .option("--mcp-config <file...>", "take servers from these files only")
    .action(async (options: AgentOptions) => (await import("./command.ts")).agent(options));
}
