import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { experimental_readRawConfig, unstable_readConfig } from "wrangler";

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
  config: string;
  environment?: string;
  name: string;
  vars: Record<string, unknown>;
  hasAi: boolean;
  database: { name: string; id?: string; jurisdiction?: string };
  /** The title that wrangler gives the KV namespace, unless the config names one by its id. */
  namespaceTitle?: string;
}

export function readWorker(config: string): Worker {
  const read = unstable_readConfig({ config }, { hideWarnings: true }) as Config;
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
    environment: read.targetEnvironment,
    name,
    vars,
    hasAi: read.ai !== undefined,
    database: { name: db.database_name, id: db.database_id, jurisdiction: db.jurisdiction },
    namespaceTitle: makesNamespace ? `${name}-oauth-kv` : undefined,
  };
}

/** Writes a copy of the config that names the namespace, beside it so that its paths still hold. */
export function copyConfig({ config, environment }: Worker, namespaceId: string): string {
  const raw = experimental_readRawConfig({ config }).rawConfig as Config & {
    env?: Record<string, Config>;
  };
  const { kv_namespaces } = (environment && raw.env?.[environment]) || raw;
  for (const namespace of kv_namespaces)
    if (namespace.binding === KV_BINDING) namespace.id = namespaceId;
  const copy = join(dirname(config), `.wrangler-${process.pid}.json`);
  writeFileSync(copy, JSON.stringify(raw));
  return copy;
}
