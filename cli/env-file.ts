import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { decodeText } from "../lib/text/text.ts";

export const DEFAULT_ENV_FILE = ".dev.vars";

export function parseEnvText(text: string): Record<string, string> {
  return parseEnv(text.replace(/\r\n?/g, "\n")) as Record<string, string>;
}

/** Reads `NAME=value` lines, however the file was saved. */
export function readEnvFile(path: string): Record<string, string> {
  const text = decodeText(readFileSync(path));
  if (text === null) throw new Error(`${path} is neither UTF-8 nor UTF-16. Save it as UTF-8.`);
  return parseEnvText(text);
}
