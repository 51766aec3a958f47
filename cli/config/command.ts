// `dunlin config export` and `dunlin config apply`.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseInput } from "../../lib/http/input.ts";
import { describeError } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import { CONFIG_SCHEMA_PATH, Config, type ConfigChanges } from "../../schema/config.ts";
import { nameHolder } from "../../schema/key-rotation.ts";
import { formatBytes, MAX_BODY_BYTES } from "../../schema/limits.ts";
import { ApiError, Deployment, type DeploymentOptions } from "../deployment.ts";
import { readInput } from "../input-file.ts";
import { jsonLine, leaveWithReader, print, warn } from "../terminal.ts";
import { countChanges, describeChanges } from "./diff.ts";
import { type ConfigFile, readConfigFile } from "./read.ts";
import { describeGap, type Gap, keepStored, resolveReferences } from "./references.ts";
import { writeConfigFile } from "./write.ts";

export interface ApplyOptions extends DeploymentOptions {
  dryRun?: boolean;
  prune?: boolean;
  json?: boolean;
}

async function fetchConfig(deployment: Deployment): Promise<{ config: Config; etag: string }> {
  const response = await deployment.fetch("/api/config").catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.code !== "not_found") throw error;
    throw new Error(
      `${deployment.url.origin} has no /api/config. Deploy this version to it first.`,
    );
  });
  return { config: (await response.json()) as Config, etag: response.headers.get("etag") ?? "*" };
}

export async function exportConfig(path: string, options: DeploymentOptions): Promise<void> {
  leaveWithReader();
  const deployment = new Deployment(options);
  const { config } = await fetchConfig(deployment);
  // The file would lack what is sealed, and might replace the one copy that has it.
  if (config.unreadable)
    throw new Error(
      `Nothing was exported, because no key opens the secrets of: ${config.unreadable.map(nameHolder).join(", ")}. Run \`dunlin doctor\`.`,
    );
  const text = writeConfigFile(config, {
    format: /\.json$/i.test(path) ? "json" : "yaml",
    schemaUrl: new URL(CONFIG_SCHEMA_PATH, deployment.url).href,
  });
  if (byteLength(text) > MAX_BODY_BYTES) {
    const limit = formatBytes(MAX_BODY_BYTES);
    warn(`An apply takes at most ${limit}. Split this export into several files to apply it.`);
  }
  if (path === "-") return void process.stdout.write(text);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  print(`Wrote the configuration of ${deployment.url.origin} to ${path}.`);
}

function refuse(file: ConfigFile, problems: string[]): never {
  throw new Error([...problems.map(file.locate), "Nothing was changed."].join("\n"));
}

/** Fills in the file's references, and checks all that needs no deployment. */
function prepare(file: ConfigFile): Gap[] {
  const { gaps, problems } = resolveReferences(file.document, process.env);
  if (problems.length > 0) refuse(file, problems);
  try {
    parseInput(Config, file.document);
  } catch (error) {
    refuse(file, [describeError(error)]);
  }
  return gaps;
}

export async function applyConfig(path: string, options: ApplyOptions): Promise<void> {
  leaveWithReader();
  const { dryRun = false, prune = false } = options;
  const file = readConfigFile(path === "-" ? "stdin" : path, await readInput(path));
  for (const warning of file.warnings) warn(warning);
  const gaps = prepare(file);

  const deployment = new Deployment(options);
  const { config, etag } = await fetchConfig(deployment);
  const missing = keepStored(gaps, config);
  if (missing.length > 0) refuse(file, missing.map(describeGap));

  const response = await deployment
    .fetch(`/api/config?dry_run=${dryRun}&prune=${prune}&diff=true`, {
      method: "PUT",
      // What is kept was settled against this version.
      headers: { "content-type": "application/json", "if-match": etag },
      body: JSON.stringify(file.document),
    })
    .catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.status >= 500) throw error;
      const gap = gaps.find(({ where }) => error.message.startsWith(`${where} `));
      const why = "A stored secret is not kept for another host or client.";
      return refuse(file, [gap ? `${describeGap(gap)}. ${why}` : error.message]);
    });
  const { changes } = (await response.json()) as ConfigChanges;
  if (options.json) return void process.stdout.write(jsonLine({ changes }));

  for (const line of describeChanges(changes)) console.log(line);
  const unset = [...new Set(gaps.flatMap(({ variables }) => variables))];
  if (unset.length > 0) print(`Not set, so the stored values stay: ${unset.join(", ")}`);
  print(`${deployment.url.origin}: ${countChanges(changes, dryRun)}`);
}
