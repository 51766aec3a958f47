import { existsSync, writeFileSync } from "node:fs";
import { randomHex } from "../../lib/crypto/hash.ts";
import { REQUIRED_SECRETS } from "../../schema/settings.ts";
import { readEnvFile } from "../env-file.ts";
import { appendText } from "../text-file.ts";

const HEADER = `# Settings for local runs. Keep this file out of git.
# For a real model, add one of these and start again:
# ANTHROPIC_API_KEY=
# OPENAI_API_KEY=
# GEMINI_API_KEY=
`;

function freshLines(names: readonly string[]): string {
  return names.map((name) => `${name}=${randomHex(24)}\n`).join("");
}

/** Makes the file, or adds the secrets that it lacks. One that is there is never replaced. */
export function ensureSecrets(path: string): void {
  if (!existsSync(path))
    return writeFileSync(path, HEADER + freshLines(REQUIRED_SECRETS), { mode: 0o600, flag: "wx" });
  const present = readEnvFile(path);
  const missing = REQUIRED_SECRETS.filter((name) => !present[name]);
  if (missing.length > 0) appendText(path, `\n${freshLines(missing)}`);
}
