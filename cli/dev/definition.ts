import { type Command, InvalidArgumentError } from "commander";
import type { DevOptions } from "./command.ts";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be a number from 0 to 65535.");
  return Number(text);
}

export function defineDev(program: Command): void {
  program
    .command("dev")
    .description("build, migrate and serve the project in this directory on 127.0.0.1")
    .option("--port <number>", "the port; 0 picks a free one", parsePort, 8787)
    .option("--state <dir>", "where chats and the database are kept", ".wrangler/state")
    .option("--env-file <file>", "the settings; without it, .dev.vars, which is made if missing")
    .option("--no-watch", "do not reload when the source changes")
    .action(async (options: DevOptions) => (await import("./command.ts")).dev(options));
}
