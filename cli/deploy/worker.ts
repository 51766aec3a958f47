// Reads the Worker that a wrangler config describes, and has wrangler act on that one.

import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { experimental_readRawConfig, unstable_readConfig } from "wrangler";
import { randomHex } from "../../lib/crypto/hash.ts";
import { type RawConfig, withEnvironment } from "./environment.ts";

export const KV_BINDING = "OAUTH_KV";

/** The parts of wrangler's config that a deploy reads. */
interface Config {
  name?: string;
  targetEnvironment?: string;
  vars: Record<string, unknown>;
  ai?: object;
  d1_databases: {
    binding: string;
    database_name?: string;
    database_id?: string;
    jurisdiction?: string;
  }[];
  kv_namespaces: { binding: string; id?: string }[];
}

/** What the wrangler config says of the Worker. */
export interface Worker {
  /** The file that people edit. */
  config: string;
  /** A copy of it with more in it, which wrangler reads in its place. */
  copy?: string;
  environment?: string;
  name: string;
  vars: Record<string, unknown>;
  hasAi: boolean;
  database: { name: string; id?: string; jurisdiction?: string };
  /** The title that wrangler gives the KV namespace, unless the config names one by its id. */
  namespaceTitle?: string;
}

function readWorker(config: string, copy?: string, env?: string): Worker {
  const read = unstable_readConfig(
    { config: copy ?? config, env },
    { hideWarnings: true },
  ) as Config;
  const { name, vars } = read;
  if (!name) throw new Error(`Give the Worker a name in ${config}.`);
  const db = read.d1_databases.find(({ binding }) => binding === "DB");
  if (!db?.database_name)
    throw new Error(`${config} needs a D1 database with the binding DB and a database_name.`);
  const makesNamespace = read.kv_namespaces.some(
    ({ binding, id }) => binding === KV_BINDING && !id,
  );
  return {
    config,
    copy,
    environment: read.targetEnvironment,
    name,
    vars,
    hasAi: read.ai !== undefined,
    database: { name: db.database_name, id: db.database_id, jurisdiction: db.jurisdiction },
    namespaceTitle: makesNamespace ? `${name}-oauth-kv` : undefined,
  };
}

/** Has a wrangler command act on this Worker. */
export function workerArgs({ config, copy, environment }: Worker): string[] {
  return ["--config", copy ?? config, ...(environment ? ["--env", environment] : [])];
}

function readRaw(config: string): RawConfig {
  return experimental_readRawConfig({ config }).rawConfig as RawConfig;
}

/** A copy lies beside the config, so that its paths still hold, for as long as `use` runs. */
async function withCopy<T>(
  config: string,
  content: RawConfig,
  use: (copy: string) => Promise<T>,
): Promise<T> {
  const copy = join(dirname(config), `.wrangler-${randomHex(4)}.json`);
  // Ctrl-C reaches wrangler too, whose end is then an error here.
  const remove = (): void => rmSync(copy, { force: true });
  process.on("SIGINT", remove);
  try {
    writeFileSync(copy, JSON.stringify(content));
    return await use(copy);
  } finally {
    process.off("SIGINT", remove);
    remove();
  }
}

/** Hands `use` the config's Worker, or that of one of its environments. */
export async function withWorker<T>(
  config: string,
  environment: string | undefined,
  use: (worker: Worker) => Promise<T>,
): Promise<T> {
  if (environment === undefined) return use(readWorker(config));
  const content = withEnvironment(readRaw(config), environment);
  return withCopy(config, content, (copy) => use(readWorker(config, copy, environment)));
}

/** Hands `use` the Worker under a config that names its KV namespace. */
export function withNamespace<T>(
  worker: Worker,
  namespaceId: string | undefined,
  use: (worker: Worker) => Promise<T>,
): Promise<T> {
  if (namespaceId === undefined) return use(worker);
  const { config, environment } = worker;
  const raw = readRaw(worker.copy ?? config);
  const { kv_namespaces = [] } = (environment && raw.env?.[environment]) || raw;
  for (const namespace of kv_namespaces)
    if (namespace.binding === KV_BINDING) namespace.id = namespaceId;
  return withCopy(config, raw, (copy) => use({ ...worker, copy }));
}
