import type { Command } from "commander";
import { deploymentOptions } from "../deployment.ts";
import type { ImportOptions } from "./command.ts";

export function defineImport(program: Command): void {
  deploymentOptions(program.command("import"))
    .description("add the remote servers of an MCP config file to a deployment")
    .argument(
      "<file>",
      "the file of Claude, Cursor, VS Code, Codex or the like; - is standard input",
    )
    .option("--dry-run", "say what would happen, and change nothing")
    .option("--json", "print the result as one JSON object")
    .action(async (file: string, options: ImportOptions) =>
      (await import("./command.ts")).importFile(file, options),
    );
}
