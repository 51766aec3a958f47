import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseSettings, type Settings } from "../../schema/settings.ts";
import { LOCAL_NOTE, type LocalNote } from "../deployment.ts";
import { DEFAULT_ENV_FILE, readEnvFile } from "../env-file.ts";
import { openProject } from "../project.ts";
import { migrateLocally } from "../wrangler.ts";
import { ensureSecrets } from "./secrets.ts";
import { requireFreePort, serve } from "./serve.ts";

export interface DevOptions {
  port: number;
  state: string;
  envFile?: string;
  watch: boolean;
}

function checkSettings(envFile: string, variables: Record<string, unknown>): Settings {
  const parsed = parseSettings(variables);
  if ("problems" in parsed)
    throw new Error(`Fix the settings in ${envFile}:\n${parsed.problems.join("\n")}`);
  return parsed.settings;
}

function makeStateFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return resolve(path);
  } catch (cause) {
    throw new Error(`--state names ${path}, which cannot be used as a folder`, { cause });
  }
}

function announce(url: string, envFile: string, settings: Settings): void {
  const note: LocalNote = { url, env_file: resolve(envFile) };
  mkdirSync(dirname(LOCAL_NOTE), { recursive: true });
  writeFileSync(LOCAL_NOTE, JSON.stringify(note));
  console.log(`
Dunlin is serving at ${url}
  Sign in    ${url}/signin#token=${encodeURIComponent(settings.ADMIN_TOKEN)}
  Model      ${settings.MODEL}
  Admin key  ADMIN_TOKEN in ${envFile}
  Try it     npx dunlin chat "remember that the launch is on Friday"
`);
}

export async function dev(options: DevOptions): Promise<void> {
  const { port, watch } = options;
  const { config, vars } = await openProject();
  const envFile = options.envFile ?? DEFAULT_ENV_FILE;
  if (options.envFile === undefined) ensureSecrets(envFile);
  else if (!existsSync(envFile))
    throw new Error(`--env-file names ${envFile}, which does not exist.`);
  // The AI binding is always remote, and a local run has no account.
  const variables = { ...readEnvFile(envFile), WORKERS_AI: "off" };
  const settings = checkSettings(envFile, { ...vars, ...variables });
  await requireFreePort(port);

  const persist = makeStateFolder(options.state);
  await migrateLocally(config, persist);
  announce(await serve({ config, variables, port, persist, watch }), envFile, settings);
}
