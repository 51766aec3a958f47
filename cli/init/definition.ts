import type { Command } from "commander";

export function defineInit(program: Command): void {
  program
    .command("init")
    .description(
      "make a project that imports Dunlin, for internal servers and channels of your own",
    )
    .argument("<dir>", "where; no file that is there is overwritten")
    .action(async (directory: string) => (await import("./command.ts")).init(directory));
}
