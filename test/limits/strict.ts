import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, beforeEach } from "vitest";
import { type Dunlin, type Settings, testBuild, useDunlin } from "../support/dunlin.ts";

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
  const world = useDunlin(settings, () => ({ modules: strictModules(), ...extra }));
  const peaks = (): Promise<Record<string, number>> => world.admin.get("/peaks");
  beforeAll(() => limitRows(world));
  beforeEach(() => peaks().then(() => {}));
  return Object.assign(world, { peaks });
}
