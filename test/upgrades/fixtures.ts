import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { nonEmpty } from "../support/lists.ts";

export const FIXTURES = "test/upgrades/stored";
export const MIGRATIONS = "schema/migrations";

/** The files of a fixture, with the line that heads each. */
const FILES = {
  release: "What made this data, and the ids and tokens that its users were given.",
  d1: "The D1 database.",
  kv: "The KV namespace.",
  objects: "Each Durable Object: its alarm, its keys and its tables.",
  answers: "What the API said of this data. A later release may add to an answer, and no more.",
};

type Fixture = Record<keyof typeof FILES, any>;

export function readFixture(version: string) {
  const read = (name: string) =>
    parse(readFileSync(join(FIXTURES, version, `${name}.yaml`), "utf8"));
  return Object.fromEntries(Object.keys(FILES).map((name) => [name, read(name)])) as Fixture;
}

/** The versions whose fixtures have that part, which older ones may lack. */
export function versionsWith(part: string) {
  return nonEmpty(readdirSync(FIXTURES).filter((version) => part in readFixture(version).release));
}

export function writeFixture(version: string, fixture: Fixture) {
  mkdirSync(join(FIXTURES, version), { recursive: true });
  for (const [name, heading] of Object.entries(FILES)) {
    const yaml = stringify(fixture[name], { lineWidth: 0, aliasDuplicateObjects: false });
    writeFileSync(join(FIXTURES, version, `${name}.yaml`), `# ${heading}\n${yaml}`);
  }
}

/**
 * Each migration in order, with all that decides whether and how it runs. Wrangler knows an applied
 * one by its name, and a chat's object by its time in the journal.
 */
export function migrationsOf(database: "d1" | "chat") {
  const folder = join(MIGRATIONS, database);
  const { entries } = JSON.parse(readFileSync(join(folder, "meta/_journal.json"), "utf8"));
  const names = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
    const when: number = entries.find(({ tag }) => `${tag}.sql` === name)?.when;
    return { name, when, sha256: createHash("sha256").update(sql).digest("hex") };
  });
}
