import type { Command } from "commander";
import type { DeployOptions } from "./command.ts";

export function defineDeploy(program: Command): void {
  program
    .command("deploy")
    .description("deploy the project in this directory to Cloudflare, through wrangler")
    .option("--dry-run", "build, say what would happen, and change nothing")
    .action(async (options: DeployOptions) => (await import("./command.ts")).deploy(options));
}
