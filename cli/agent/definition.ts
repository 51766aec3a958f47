import type { Command } from "commander";

export function defineAgent(_program: Command): void {}
