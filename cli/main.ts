import { Command, InvalidArgumentError } from "commander";
import { describeError } from "../lib/text.ts";
import { VERSION } from "../lib/version.ts";
import { defineAgent } from "./agent/definition.ts";
import type { ChatOptions } from "./chat/command.ts";
import { defineDeploy } from "./deploy/definition.ts";
import { deploymentOptions } from "./deployment.ts";
import type { DevOptions } from "./dev/command.ts";
import { defineDoctor } from "./doctor/definition.ts";
import { defineImport } from "./import/definition.ts";
import { defineInit } from "./init/definition.ts";
import { defineMcp } from "./mcp/definition.ts";
import { plain } from "./terminal.ts";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be a number from 0 to 65535.");
  return Number(text);
}

// Each command is imported when it runs, so that none pays for another's dependencies.
const program = new Command("dunlin")
  .description("Durable AI chats with MCP tools on Cloudflare Workers")
  .version(VERSION);

program
  .command("dev")
  .description("build, migrate and serve the project in this directory on 127.0.0.1")
  .option("--port <number>", "the port; 0 picks a free one", parsePort, 8787)
  .option("--state <dir>", "where chats and the database are kept", ".wrangler/state")
  .option("--env-file <file>", "the settings; without it, .dev.vars, which is made if missing")
  .option("--no-watch", "do not reload when the source changes")
  .action(async (options: DevOptions) => (await import("./dev/command.ts")).dev(options));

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

for (const define of [defineInit, defineDeploy, defineDoctor, defineImport, defineAgent, defineMcp])
  define(program);

try {
  await program.parseAsync(process.argv);
} catch (error) {
  console.error(`dunlin: ${plain(describeError(error))}`);
  process.exit(1);
}
