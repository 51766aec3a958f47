import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, beforeEach } from "vitest";
import {
  type Dunlin,
  modelSettings,
  type Settings,
  startDunlin,
  testBuild,
} from "../support/dunlin.ts";
import { type MockModel, startModel } from "../support/model.ts";

function strictModules() {
  const { modules, modulesRoot } = testBuild().worker;
  const wrapper = readFileSync(join(import.meta.dirname, "strict-worker.js"), "utf8");
  const contents = wrapper.replace("dunlin-bundle", `./${basename(modules[0].path)}`);
  return [{ type: "ESModule", path: join(modulesRoot, "strict-worker.js"), contents }, ...modules];
}

/** Has every D1 table refuse a row of more than 2,000,000 bytes. */
async function limitRows({ sql }: Dunlin) {
  const tables = await sql(
    "select name, sql from sqlite_master where type = 'table' and sql like 'CREATE TABLE `%'",
  );
  const triggers = tables.flatMap(({ name, sql: definition }) => {
    const sizes = [...definition.matchAll(/^\s*(`\w+`) text/gm)].map(
      ([, column]) => `coalesce(length(cast(new.${column} as blob)), 0)`,
    );
    return ["insert", "update"].map(
      (event) => `create trigger ${name}_${event} before ${event} on ${name}
        when ${sizes.join(" + ")} > 2000000 begin select raise(abort, 'SQLITE_TOOBIG'); end`,
    );
  });
  for (const trigger of triggers) await sql(trigger);
}

/** Like `useDunlin`, under the limits of `strict-worker.js`. `peaks` covers the test so far. */
export function useStrictDunlin(settings: Settings = {}, extra = {}) {
  const peaks = (): Promise<Record<string, number>> => world.admin.get("/peaks");
  const world = { peaks } as Dunlin & { model: MockModel; peaks: typeof peaks };
  beforeAll(async () => {
    const model = await startModel();
    const options = { modules: strictModules(), ...extra };
    const dunlin = await startDunlin({ ...modelSettings(model), ...settings }, options);
    Object.assign(world, { model }, dunlin);
    await limitRows(dunlin);
  });
  beforeEach(async () => {
    world.model.reset();
    await peaks();
  });
  afterAll(async () => {
    await world.model.close();
    await world.close();
  });
  return world;
}
