import { Command } from "commander";
import { describeError } from "../lib/text.ts";
import { VERSION } from "../lib/version.ts";
import { defineAgent } from "./agent/definition.ts";
import type { ChatOptions } from "./chat/command.ts";
import { defineDeploy } from "./deploy/definition.ts";
import { deploymentOptions } from "./deployment.ts";
import { defineDev } from "./dev/definition.ts";
import { defineDoctor } from "./doctor/definition.ts";
import { defineImport } from "./import/definition.ts";
import { defineInit } from "./init/definition.ts";
import { defineMcp } from "./mcp/definition.ts";
import { plain } from "./terminal.ts";

// Each command is imported when it runs, so that none pays for another's dependencies.
const program = new Command("dunlin")
  .description("Durable AI chats with MCP tools on Cloudflare Workers")
  .version(VERSION);

for (const define of [defineDev, defineInit, defineDeploy, defineDoctor]) define(program);

deploymentOptions(program.command("chat"))
  .description("talk to a deployment from a terminal or a pipe")
  .argument(
    "[text...]",
    "the message; a last word of - adds standard input. Without it, standard input or a prompt",
  )
  .option("--chat <id>", "go on with this chat")
  .option("--model <provider/model>", "the model of a new chat")
  .option("--json", "print one JSON object for each reply")
  .action(async (words: string[], options: ChatOptions) =>
    (await import("./chat/command.ts")).chat(words.join(" "), options),
  );

for (const define of [defineImport, defineAgent, defineMcp]) define(program);

try {
  await program.parseAsync(process.argv);
} catch (error) {
  console.error(`dunlin: ${plain(describeError(error))}`);
  process.exit(1);
}
