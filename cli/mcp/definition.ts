import type { Command } from "commander";

export function defineMcp(_program: Command): void {}
