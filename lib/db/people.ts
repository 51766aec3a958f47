import { and, eq, gt, ne, or, type SQL, sql } from "drizzle-orm";
import { MAX_PEOPLE, type PeopleQuery, type Person } from "../../schema/people.ts";
import { people, type StoredPerson } from "../../schema/tables/d1/people.ts";
import type { Env } from "../runtime/env.ts";
import { ReadCache } from "./cache.ts";
import { askD1, database, paginate } from "./database.ts";
import { isAmong, takeNew } from "./sql.ts";
import type { Write } from "./writes.ts";

/** What a person's record means for each of their identities. */
type Standing = Pick<Person, "groups" | "suspended">;

const ALL = "all";
const cache = new ReadCache<Map<string, Standing>>();
/** Keeps a statement's one parameter below D1's limit on a string, at the largest records. */
const PEOPLE_PER_STATEMENT = 100;

async function readStandings(env: Env): Promise<Map<string, Standing>> {
  const { identities, groups, suspended } = people;
  const rows = await database(env)
    .select({ identities, groups, suspended })
    .from(people)
    .where(or(eq(suspended, true), ne(groups, [])));
  return new Map(
    rows.flatMap(({ identities, ...standing }) => identities.map((actor) => [actor, standing])),
  );
}

/** One cached read answers for everyone. */
export function loadStandings(env: Env): Promise<Map<string, Standing>> {
  return cache.get(ALL, () => readStandings(env));
}

export function hasStandings(): boolean {
  return cache.peek(ALL) !== undefined;
}

/** By the copy at hand, which `loadStandings` must have fetched. */
export function knownGroupsOf(actor: string): string[] {
  return cache.peek(ALL)?.get(actor)?.groups ?? [];
}

/** Has a change apply at once in this isolate. */
export function expirePeople(): void {
  cache.expire(ALL);
}

export function findPerson(env: Env, id: string): Promise<StoredPerson | undefined> {
  return askD1(database(env).select().from(people).where(eq(people.id, id)).get());
}

function has(list: typeof people.identities | typeof people.groups, values: string[]): SQL {
  return sql`exists (select 1 from json_each(${list}) as held where ${isAmong(sql`held.value`, values)})`;
}

function sharesIdentityWith({ id, identities }: StoredPerson): SQL | undefined {
  return and(ne(people.id, id), has(people.identities, identities));
}

/** Someone else who has one of this person's identities. */
export function findRival(env: Env, person: StoredPerson): Promise<StoredPerson | undefined> {
  return askD1(database(env).select().from(people).where(sharesIdentityWith(person)).get());
}

export async function listPeople(
  env: Env,
  { group, q, limit, cursor = "" }: PeopleQuery,
): Promise<{ page: StoredPerson[]; next_cursor: string | null }> {
  const words = sql`concat_ws(' ', ${people.id}, ${people.name}, ${people.identities})`;
  const filters = and(
    gt(people.id, cursor),
    group ? has(people.groups, [group]) : undefined,
    q ? sql`instr(lower(${words}), lower(${q}))` : undefined,
  );
  const query = database(env).select().from(people).where(filters).orderBy(people.id);
  return paginate(await askD1(query.limit(limit + 1)), limit, ({ id }) => id);
}

function upsert(env: Env, rows: StoredPerson[], when = sql`true`): Write<D1Result> {
  const values = sql`
    select value ->> 'id', value ->> 'name', value -> 'identities', value -> 'groups',
      value ->> 'suspended', value ->> 'updated_at', null
    from json_each(${JSON.stringify(rows)}) where ${when}`;
  const set = {
    ...takeNew("name", "identities", "groups", "suspended", "updated_at"),
    // Someone who is reinstated begins anew.
    erasure: sql`iif(excluded.suspended, ${people.erasure}, null)`,
  };
  return database(env).insert(people).select(values).onConflictDoUpdate({ target: people.id, set });
}

/** It changes no row if the record has changed since `before`, an identity is taken, or there is no room. */
export function personWrite(
  env: Env,
  before: StoredPerson | undefined,
  after: StoredPerson,
): Write<D1Result> {
  const version = sql`(select ${people.updated_at} from ${people} where ${eq(people.id, after.id)})`;
  const isAsRead = before
    ? sql`${version} = ${before.updated_at}`
    : sql`${version} is null and (select count(*) from ${people}) < ${MAX_PEOPLE}`;
  const isFree = sql`not exists (select 1 from ${people} where ${sharesIdentityWith(after)})`;
  return upsert(env, [after], sql`${isAsRead} and ${isFree}`);
}

/** For a batch that has checked all of them, and guards against other changes itself. */
export function peopleWrites(env: Env, rows: StoredPerson[]): Write[] {
  const writes: Write[] = [];
  for (let start = 0; start < rows.length; start += PEOPLE_PER_STATEMENT)
    writes.push(upsert(env, rows.slice(start, start + PEOPLE_PER_STATEMENT)));
  return writes;
}

/** It leaves the suspended, who would get their rights back, unless they have been erased. */
export function peopleRemoval(env: Env, ids: string[]): Write<D1Result> {
  return database(env)
    .delete(people)
    .where(
      and(
        isAmong(people.id, ids),
        or(eq(people.suspended, false), sql`${people.erasure} ->> 'status' = 'done'`),
      ),
    );
}
