// Where discovery looks.

import { relative } from "node:path";
import { isInside } from "../../paths.ts";

/** Every path is absolute. */
export interface Sources {
  workspace: string;
  dir: string;
  dataDir: string;
  /** From `--mcp-config`. With it, nothing else gives servers. */
  configFiles?: string[];
  /** What placeholders in config files read. */
  env: Record<string, string>;
}

export function shownPath({ dir }: Sources, path: string): string {
  return isInside(dir, path) ? relative(dir, path) || "." : path;
}
