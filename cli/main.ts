import { Command } from "commander";
import { VERSION } from "../lib/runtime/version.ts";
import { describeError } from "../lib/text/text.ts";
import { defineAgent } from "./agent/definition.ts";
import { defineChat } from "./chat/definition.ts";
import { defineDeploy } from "./deploy/definition.ts";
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

const commands = [
  defineDev,
  defineInit,
  defineDeploy,
  defineDoctor,
  defineChat,
  defineImport,
  defineAgent,
  defineMcp,
];
for (const define of commands) define(program);

try {
  await program.parseAsync(process.argv);
} catch (error) {
  console.error(`dunlin: ${plain(describeError(error))}`);
  process.exit(1);
}
