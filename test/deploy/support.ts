import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { unstable_splitSqlQuery } from "wrangler";
import { runCommand, scratchFolder, writeFiles } from "../support/process.ts";
import { startRuntime } from "../support/runtime.ts";
import { ACCOUNT_ID, type Cloudflare, startCloudflare } from "./cloudflare.ts";

/** A directory, and the real wrangler logged in to an account that exists only on loopback. */
export async function startAccount(files: Record<string, string> = {}) {
  const cloud = await startCloudflare();
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  writeFiles(cwd, files);
  // After an error of the API wrangler asks npm for a newer version, unless it has a fresh answer.
  const noUpdate = JSON.stringify({ latest: null, lastUpdate: Date.now() });
  writeFiles(home, { "update-check/wrangler-latest.json": noUpdate });
  const inherited = Object.keys(process.env).filter((name) =>
    /^(CLOUDFLARE|CF)_|_proxy$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    HOME: home,
    XDG_CONFIG_HOME: home,
    TMPDIR: home,
    CLOUDFLARE_API_BASE_URL: cloud.url,
    CLOUDFLARE_API_TOKEN: "token-for-tests",
    CLOUDFLARE_ACCOUNT_ID: ACCOUNT_ID,
    // Whatever wrangler would send to another host ends here too, as a stray.
    HTTPS_PROXY: cloud.url,
  };
  /** Runs the command, which must exit with `code`. */
  async function deploy({ code = 0, args = [] as string[], changes = {} } = {}) {
    const result = await runCommand(["deploy", ...args], { cwd, env: { ...env, ...changes } });
    expect(cloud.strays).toEqual([]);
    expect(result.code, result.stderr).toBe(code);
    return result;
  }
  return { cloud, cwd, home, env, deploy };
}

/** Serves the account's newest version in workerd, from nothing but what wrangler sent. */
export async function serveUpload(cloud: Cloudflare) {
  const { metadata, modules } = cloud.versions.at(-1)!;
  const folder = scratchFolder();
  for (const file of modules) writeFiles(folder, { [file.name]: await file.text() });
  for (const [path, { hash }] of Object.entries(cloud.manifest))
    writeFiles(join(folder, "assets"), { [path]: cloud.assets.get(hash)! });

  const bound = (type: string, describe: (binding: any) => unknown) =>
    Object.fromEntries(
      cloud
        .bindings()
        .flatMap((binding) => (binding.type === type ? [[binding.name, describe(binding)]] : [])),
    );
  const { run_worker_first, ...assetConfig } = metadata.assets.config;
  const worker = {
    compatibilityDate: metadata.compatibility_date,
    compatibilityFlags: metadata.compatibility_flags,
    modulesRoot: folder,
    modules: modules.map(({ name }) => ({
      type: /\.m?js$/.test(name) ? "ESModule" : "Text",
      path: join(folder, name),
    })),
    d1Databases: bound("d1", ({ id }) => id),
    kvNamespaces: bound("kv_namespace", ({ namespace_id }) => namespace_id),
    durableObjects: bound("durable_object_namespace", ({ class_name }) => ({
      className: class_name,
      useSQLite: metadata.exports[class_name].storage === "sqlite",
    })),
    assets: {
      directory: join(folder, "assets"),
      assetConfig,
      run_worker_first,
      routerConfig: { has_user_worker: true },
    },
  };
  const { changes } = cloud.databases.find(({ uuid }) => uuid === worker.d1Databases.DB)!;
  const migrations = changes.flatMap((sql) => unstable_splitSqlQuery(sql));
  const runtime = await startRuntime({ worker, migrations }, cloud.settings());
  onTestFinished(runtime.close);
  return runtime;
}
