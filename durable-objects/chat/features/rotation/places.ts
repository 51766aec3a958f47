// Every place where a sealed value is stored, and how it is sealed again. A write holds only if the
// value is still the one that was read, and it changes no `updated_at` and no version. So it undoes
// nobody's edit, and fails nobody's `If-Match`.

import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { withDeadline } from "../../../../lib/async/deadline.ts";
import { chatObject } from "../../../../lib/chat/client.ts";
import { accountName } from "../../../../lib/chat/key-status.ts";
import { freshParts, sealedIn } from "../../../../lib/chat/sealed-setup.ts";
import { type Resealed, reseal } from "../../../../lib/crypto/seal.ts";
import { askD1, database } from "../../../../lib/db/database.ts";
import { type Env, settingsOf } from "../../../../lib/runtime/env.ts";
import { type Answer, fromAnswer } from "../../../../lib/runtime/refusal.ts";
import type { ResealResult } from "../../../../lib/runtime/rotation-api.ts";
import type { SecretHolder } from "../../../../schema/key-rotation.ts";
import { alerts } from "../../../../schema/tables/d1/alerts.ts";
import { assistantVersions as versions } from "../../../../schema/tables/d1/assistants.ts";
import { chats } from "../../../../schema/tables/d1/chats.ts";
import { hookDeliveries, hooks } from "../../../../schema/tables/d1/hooks.ts";
import { connections, servers } from "../../../../schema/tables/d1/servers.ts";
import type { Place, Stage } from "./sweep.ts";

const OBJECT_DEADLINE = { ms: 10_000, what: "Its object" };
export const NOTHING: ResealResult = { resealed: 0, isUnreadable: false };

/** `write` is run only if there is something new to store. */
async function store(
  { fresh, isUnreadable }: Resealed,
  write: () => PromiseLike<D1Result>,
): Promise<ResealResult> {
  if (fresh.size > 0 && (await askD1(write())).meta.changes === 0)
    throw new Error("It was edited meanwhile");
  return { resealed: fresh.size, isUnreadable };
}

/** For a table whose only secret is its column `sealed`. */
async function resealRow(
  env: Env,
  table: typeof servers | typeof alerts | typeof versions,
  isRow: SQL | undefined,
): Promise<ResealResult> {
  const db = database(env);
  const query = db.select({ sealed: table.sealed }).from(table).where(isRow);
  const sealed = (await askD1(query.get()))?.sealed;
  if (!sealed) return NOTHING;
  const result = await reseal(settingsOf(env), [sealed]);
  return store(result, () =>
    db
      .update(table)
      .set({ sealed: result.fresh.get(sealed) })
      .where(and(isRow, eq(table.sealed, sealed))),
  );
}

async function resealHook(env: Env, slug: string): Promise<ResealResult> {
  const db = database(env);
  const isHook = eq(hooks.slug, slug);
  const row = await askD1(db.select().from(hooks).where(isHook).get());
  if (!row) return NOTHING;
  const { sealed, setup } = row;
  const result = await reseal(settingsOf(env), [sealed, ...sealedIn(setup)]);
  const { fresh } = result;
  return store(result, () =>
    db
      .update(hooks)
      .set({ sealed: fresh.get(sealed), setup: { ...setup, ...freshParts(setup, fresh) } })
      // Every edit of a hook seals its secret afresh.
      .where(and(isHook, eq(hooks.sealed, sealed))),
  );
}

function resealVersion(env: Env, id: string): Promise<ResealResult> {
  const [slug = "", version] = id.split(" ");
  const isVersion = and(eq(versions.slug, slug), eq(versions.version, Number(version)));
  return resealRow(env, versions, isVersion);
}

function inObject(ask: () => Promise<Answer<ResealResult>>): Promise<ResealResult> {
  return withDeadline(OBJECT_DEADLINE, () => fromAnswer(ask()));
}

/** `rows` selects a distinct `id`, a `name`, and for an account its `holder`. */
function stage(env: Env, kind: SecretHolder["kind"], rows: SQL, visit: Stage["reseal"]): Stage {
  const db = database(env);
  return {
    async list(after, limit) {
      const page = sql`select * from (${rows}) where id > ${after} order by id limit ${limit}`;
      const found = await askD1(db.all<Omit<Place, "kind"> & { holder?: string }>(page));
      return found.map(({ id, name, holder }) => ({ id, kind, name: accountName(name, holder) }));
    },
    async count(after) {
      const query = sql`select count(*) as count from (${rows}) where id > ${after}`;
      return (await askD1(db.all<{ count: number }>(query)))[0]?.count ?? 0;
    },
    reseal: visit,
  };
}

function slugsOf(table: SQLWrapper): SQL {
  return sql`select slug as id, slug as name from ${table}`;
}

/** D1 comes first, since objects copy from it. */
export function stagesOf(env: Env, keys: string): Stage[] {
  const upstream: Stage["reseal"] = (name) =>
    inObject(() => env.UPSTREAM.getByName(name).reseal(keys));
  const chat: Stage["reseal"] = (chatId) =>
    inObject(() => chatObject({ env, chatId }).reseal(keys));
  const sealedVersions = sql`
    select slug || ' ' || version as id, slug || ' v' || version as name
    from ${versions} where sealed is not null`;
  const personalAccounts = sql`
    select upstream || '/' || actor as id, slug as name, actor as holder
    from ${connections} join ${servers} using (upstream)`;
  // A chat that only holds a hook's events has had no turn, and so is not in the index.
  const holdingChats = sql`
    select distinct chat_id as id, chat_id as name from ${hookDeliveries}
    where outcome = 'waiting' and chat_id not in (select id from ${chats})`;
  return [
    stage(env, "server", slugsOf(servers), (slug) =>
      resealRow(env, servers, eq(servers.slug, slug)),
    ),
    stage(env, "hook", slugsOf(hooks), (slug) => resealHook(env, slug)),
    // The monitor's copy of an alert follows D1 at its next check.
    stage(env, "alert", slugsOf(alerts), (slug) => resealRow(env, alerts, eq(alerts.slug, slug))),
    stage(env, "assistant_version", sealedVersions, (id) => resealVersion(env, id)),
    stage(env, "account", sql`select upstream as id, slug as name from ${servers}`, upstream),
    stage(env, "account", personalAccounts, upstream),
    stage(env, "chat", holdingChats, chat),
    stage(env, "chat", sql`select id, id as name from ${chats}`, chat),
  ];
}
