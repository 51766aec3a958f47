// Records this version's fixture and surface: `npm run upgrades:record`. See docs/upgrading.md.

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildDashboard } from "../../cli/dashboard-build.ts";
import { VERSION } from "../../lib/runtime/version.ts";
import { bundle } from "../support/bundle.ts";
import { type Deployment, startDeployment } from "./deployment.ts";
import { FIXTURES, migrationsOf, writeFixture } from "./fixtures.ts";
import { startOutside } from "./outside.ts";
import { writeSnapshot } from "./surface.ts";
import { useDeployment } from "./use.ts";

/** Long past and in the middle of a month, so that a fixture is as old at once as it will be later. */
const START = Date.parse("2026-01-15T12:00:00Z");
/** These move by themselves, as servers are listed again and as turns wait. */
const PASSING = ["health", "calls", "last_error"];

function lasting(this: any, name: string, value: unknown) {
  const isTicking =
    (this.status === "in_progress" && name === "duration_ms") ||
    (name === "explanation" && String(value).startsWith("So far"));
  return isTicking || PASSING.includes(name) ? undefined : value;
}

async function readAnswers(
  { admin, as }: Deployment,
  key: string,
  paths: Record<string, string[]>,
) {
  const answers = { ada: {}, admin: {} };
  for (const [who, client] of Object.entries({ ada: as(key), admin }))
    for (const path of paths[who]) answers[who][`/api/${path}`] = await client.get(`/api/${path}`);
  return JSON.parse(JSON.stringify(answers, lasting));
}

const { values } = parseArgs({ options: { replace: { type: "boolean" } } });
if (existsSync(join(FIXTURES, VERSION)) && !values.replace) {
  console.error(
    `${join(FIXTURES, VERSION)} exists. If ${VERSION} is released, raise the version first. If not, add --replace.`,
  );
  process.exit(1);
}

await buildDashboard();
const folder = mkdtempSync(join(tmpdir(), "dunlin-bundle-"));
const build = await bundle("workers/index.ts", folder);
const outside = await startOutside({ grant: 1 });
const deployment = await startDeployment(build, outside, START);
try {
  for (const statement of build.migrations) await deployment.sql(statement);
  await deployment.serve("dunlin");
  const { known, paths } = await useDeployment(deployment, outside);
  const answers = await readAnswers(deployment, known.key, paths);
  await deployment.serve("vault");
  const stored = await deployment.readStorage();

  const empty = Object.keys(stored.d1.tables).filter(
    (name) => stored.d1.tables[name].rows.length === 0,
  );
  if (empty.length > 0)
    throw new Error(`Have test/upgrades/use.ts put a row in ${empty.join(", ")}.`);
  const migrations = { d1: migrationsOf("d1"), chat: migrationsOf("chat") };
  const release = { stopped_at: new Date(deployment.now()).toISOString(), migrations, ...known };
  writeFixture(VERSION, { release, answers, ...stored });
  console.log(`Recorded ${join(FIXTURES, VERSION)}`);
} finally {
  await deployment.close();
  await outside.close();
  rmSync(folder, { recursive: true, force: true });
}
await writeSnapshot();
