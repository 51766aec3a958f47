import { Argument, type Command, Option } from "commander";
import { deploymentOptions, parseSlug } from "../deployment.ts";
import type { ClientName } from "./configure.ts";
import type { McpOptions } from "./options.ts";

const CLIENTS: ClientName[] = ["claude-code", "cursor"];

function parseNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

export function defineMcp(program: Command): void {
  const mcp = deploymentOptions(program.command("mcp"))
    .description("serve Dunlin's tools, and report_task, to a coding agent over stdio")
    .option("--task <slug>", "offer report_task, for this task", parseSlug)
    .option("--workspace <name>", "the workspace that the task belongs to", parseSlug)
    .addOption(
      new Option("--agentapi-url <url>", "also watch this AgentAPI for the task's state").env(
        "DUNLIN_AGENTAPI_URL",
      ),
    )
    .option("--allowed-tools <a,b>", "offer only these tools", parseNames)
    .action(async (options: McpOptions) => (await import("./command.ts")).serveStdio(options));

  mcp
    .command("configure")
    .description("add that server, with these options, to a client's own config")
    .addArgument(new Argument("<client>").choices(CLIENTS))
    .configureHelp({ showGlobalOptions: true })
    .action(async (client: ClientName) =>
      (await import("./configure.ts")).configure(client, mcp.opts<McpOptions>()),
    );
}
