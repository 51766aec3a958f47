import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MINUTE_MS } from "../../schema/time.ts";
import { testBuild } from "../support/dunlin.ts";
import { startDeployment } from "./deployment.ts";
import { MIGRATIONS, migrationsOf, readFixture } from "./fixtures.ts";
import { startOutside } from "./outside.ts";

/** By then the schedules and the callback are due, and nothing has expired. */
const DOWNTIME_MS = 40 * MINUTE_MS;

/** Serves today's Dunlin over what a version stored, after the migrations that have come since. */
export async function upgrade(version: string, { downtimeMs = DOWNTIME_MS, settings = {} } = {}) {
  const { release, answers: _, ...stored } = readFixture(version);
  const outside = await startOutside({ grant: 2 });
  await outside.shop.finish();
  const time = Date.parse(release.stopped_at) + downtimeMs;
  const deployment = await startDeployment(testBuild(), outside, time);
  await deployment.writeStorage(stored);
  for (const { name } of migrationsOf("d1").slice(release.migrations.d1.length))
    await deployment.sql(readFileSync(join(MIGRATIONS, "d1", name), "utf8"));
  await deployment.serve("dunlin", settings);

  async function close() {
    await deployment.close();
    await outside.close();
  }
  return { release, outside, deployment: { ...deployment, close } };
}

export type Upgraded = Awaited<ReturnType<typeof upgrade>>;
