import { join } from "node:path";
import { expect, test } from "vitest";
import { unstable_readConfig } from "wrangler";
import { withWorker } from "../../cli/deploy/worker.ts";
import { projectFiles } from "../../cli/init/files.ts";
import { scratchFolder, writeFiles } from "../support/process.ts";

/** The config of a project from `dunlin init` that has been in production for a while. */
const LIVED_IN = `routes = [{ pattern = "chat.example.com", custom_domain = true }]
workers_dev = false
vars = { PUBLIC_URL = "https://chat.example.com", ACCESS_AUD = "aud", TOOL_SEARCH = "on" }
r2_buckets = [{ binding = "FILES", bucket_name = "live" }]
${projectFiles("shop", "0.1.0")
  ["wrangler.toml"].replace('binding = "DB"', '$&\ndatabase_id = "live"\njurisdiction = "eu"')
  .replace('binding = "OAUTH_KV"', '$&\nid = "live"')}`;

/** What wrangler makes of the environment. */
function read(env: string, more = ""): Promise<any> {
  const folder = scratchFolder();
  writeFiles(folder, { "wrangler.toml": `${LIVED_IN}\n${more}` });
  return withWorker(join(folder, "wrangler.toml"), env, async ({ copy }) =>
    unstable_readConfig({ config: copy, env }, { hideWarnings: true }),
  );
}

test("an environment takes none of the first Worker's data, and not its domain", async () => {
  const staging = await read("staging", "[env.other]");
  expect(staging).toMatchObject({
    name: "shop-staging",
    routes: undefined,
    workers_dev: undefined,
    r2_buckets: [],
    ai: { binding: "AI" },
    durable_objects: { code_update_strategy: { mode: "deferred" } },
  });
  expect(staging.vars).toEqual({ TOOL_SEARCH: "on" });
  expect(staging.kv_namespaces).toEqual([{ binding: "OAUTH_KV" }]);
  expect(staging.d1_databases).toEqual([
    {
      binding: "DB",
      database_name: "shop-staging",
      jurisdiction: "eu",
      migrations_dir: "./node_modules/dunlin/schema/migrations/d1",
    },
  ]);
});

test("an environment's rate limit is its own, and the same at each deploy", async () => {
  const idOf = async (env: string) => (await read(env)).ratelimits[0].namespace_id;
  const ids = [await idOf("staging"), await idOf("staging"), await idOf("production"), "7001"];
  expect(ids[0]).toMatch(/^[1-9]\d*$/);
  expect(ids[1]).toBe(ids[0]);
  expect(new Set(ids).size).toBe(3);
});

test("what a section says wins, and what it lacks is filled in", async () => {
  const staging = await read(
    "staging",
    `[env.staging]
routes = [{ pattern = "staging.example.com", custom_domain = true }]
d1_databases = [{ binding = "DB", database_name = "mine" }]
kv_namespaces = [{ binding = "EXTRA", id = "extra" }]`,
  );
  expect(staging).toMatchObject({
    routes: [{ pattern: "staging.example.com" }],
    workers_dev: false,
    d1_databases: [{ database_name: "mine", migrations_dir: expect.stringContaining("d1") }],
    kv_namespaces: [{ binding: "OAUTH_KV" }, { binding: "EXTRA", id: "extra" }],
  });
});

test("a name that would be too long is refused before anything is made", async () => {
  await expect(read("e".repeat(50))).rejects.toThrow("longer than 54 characters");
});
