import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { devNull } from "node:os";
import { dirname, resolve } from "node:path";
import { unstable_startWorker } from "wrangler";
import { parseSettings, type Settings } from "../../schema/settings.ts";
import { LOCAL_NOTE, type LocalNote } from "../deployment.ts";
import { DEFAULT_ENV_FILE, readEnvFile } from "../env-file.ts";
import { openProject } from "../project.ts";
import { runWrangler } from "../wrangler.ts";
import { ensureSecrets } from "./secrets.ts";

const HOST = "127.0.0.1";

export interface DevOptions {
  port: number;
  state: string;
  envFile?: string;
  watch: boolean;
}

async function requireFreePort(port: number): Promise<void> {
  const probe = createServer().listen(port, HOST);
  await once(probe, "listening").catch(() => {
    throw new Error(
      `Port ${port} is taken. Choose another with --port, and for a second copy, another --state too.`,
    );
  });
  await once(probe.close(), "close");
}

function checkSettings(envFile: string, variables: Record<string, unknown>): Settings {
  const parsed = parseSettings(variables);
  if ("problems" in parsed)
    throw new Error(`Fix the settings in ${envFile}:\n${parsed.problems.join("\n")}`);
  return parsed.settings;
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
  const { config, stock, vars } = await openProject();
  if (stock) console.log("This directory has no wrangler.toml, so Dunlin runs as it is shipped.");
  const envFile = options.envFile ?? DEFAULT_ENV_FILE;
  if (options.envFile === undefined) ensureSecrets(envFile);
  else if (!existsSync(envFile))
    throw new Error(`--env-file names ${envFile}, which does not exist.`);
  // The AI binding is always remote, and a local run has no account.
  const variables = { ...readEnvFile(envFile), WORKERS_AI: "off" };
  const settings = checkSettings(envFile, { ...vars, ...variables });
  await requireFreePort(options.port);

  const persist = resolve(options.state);
  await runWrangler([
    "d1",
    "migrations",
    "apply",
    "DB",
    "--local",
    "--persist-to",
    persist,
    "--config",
    config,
  ]);
  // wrangler's local inspectors would show every chat to whoever reaches the port, without a key.
  Object.assign(process.env, { X_LOCAL_EXPLORER: "false", X_LOCAL_OBSERVABILITY: "false" });
  // Its notices are about bindings and accounts that a local run does not use. The option
  // `logLevel` would miss those of the runtime.
  process.env.WRANGLER_LOG ??= "error";
  const worker = await unstable_startWorker({
    config,
    envFiles: [devNull],
    bindings: Object.fromEntries(
      Object.entries(variables).map(([name, value]) => [name, { type: "secret_text", value }]),
    ),
    dev: {
      server: { hostname: HOST, port: options.port },
      persist,
      inspector: false,
      remote: false,
      watch: options.watch,
      structuredLogsHandler: ({ message }: { message: string }) => console.log(message),
    },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void worker.dispose().finally(() => process.exit(0)));
  }
  const [failure] = await Promise.race([
    worker.fetch(`http://${HOST}/healthz`).then(() => []),
    once(worker.raw, "buildFailed"),
  ]);
  if (failure) throw new Error("The Worker could not be built; the output above says why.");
  announce((await worker.url).origin, envFile, settings);
}
