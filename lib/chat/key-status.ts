// Finds the secrets that no key opens, and reaches the object that keeps a rotation's progress.

import { eq } from "drizzle-orm";
import type { KeyStatus, Rotation, SecretHolder } from "../../schema/key-rotation.ts";
import { hooks } from "../../schema/tables/d1/hooks.ts";
import { connections, servers } from "../../schema/tables/d1/servers.ts";
import { withDeadline } from "../async/deadline.ts";
import { fanOut, filterAsync } from "../async/fan-out.ts";
import { keysDigest } from "../crypto/rotation.ts";
import { canOpen, isRotating } from "../crypto/seal.ts";
import { readAlerts } from "../db/alerts.ts";
import { readAssistants } from "../db/assistants.ts";
import { askD1, database } from "../db/database.ts";
import { isPersonal, readServerConfigs, targetOf } from "../db/servers.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { sealedIn } from "./sealed-setup.ts";
import { askRotation } from "./services.ts";

/** Each wakes an object. A rotation looks at them all. */
const MAX_PERSONAL_ACCOUNTS = 200;
const ACCOUNT_DEADLINE = { ms: 2000, what: "The account" };

export function accountName(slug: string, holder?: string): string {
  return holder ? `${slug} of ${holder}` : slug;
}

/** The servers, hooks, assistants and alerts whose secrets no key opens. */
export async function unreadableConfig(env: Env): Promise<SecretHolder[]> {
  const { slug, sealed, setup } = hooks;
  const [serverRows, hookRows, assistantRows, alertRows] = await Promise.all([
    readServerConfigs(env),
    askD1(database(env).select({ slug, sealed, setup }).from(hooks).orderBy(slug)),
    readAssistants(env),
    readAlerts(env),
  ]);
  const holders: [SecretHolder["kind"], string, string[]][] = [];
  for (const row of serverRows) holders.push(["server", row.slug, [row.sealed]]);
  for (const row of hookRows)
    holders.push(["hook", row.slug, [row.sealed, ...sealedIn(row.setup)]]);
  for (const row of assistantRows)
    if (row.sealed) holders.push(["assistant", row.slug, [row.sealed]]);
  for (const row of alertRows) if (row.sealed) holders.push(["alert", row.slug, [row.sealed]]);
  const shut = await filterAsync(
    holders,
    async ([, , all]) => !(await canOpen(settingsOf(env), all)),
  );
  return shut.map(([kind, name]) => ({ kind, name }));
}

/** One that does not answer is left out: its server's health reports that. */
async function unreadableAccounts(env: Env): Promise<SecretHolder[]> {
  const [all, personal] = await Promise.all([
    readServerConfigs(env),
    askD1(
      database(env)
        .select({ slug: servers.slug, actor: connections.actor })
        .from(connections)
        .innerJoin(servers, eq(servers.upstream, connections.upstream))
        .limit(MAX_PERSONAL_ACCOUNTS),
    ),
  ]);
  const targets = all.flatMap((server) => {
    if (!isPersonal(server.options)) return server.options.auth ? targetOf(server) : [];
    return personal
      .filter(({ slug }) => slug === server.slug)
      .map(({ actor }) => targetOf(server, actor));
  });
  const found = await fanOut(
    targets,
    async ({ upstream, slug, holder }): Promise<SecretHolder[]> => {
      const isShut = await withDeadline(ACCOUNT_DEADLINE, () =>
        env.UPSTREAM.getByName(upstream).hasUnreadableGrant(),
      ).catch(() => false);
      return isShut ? [{ kind: "account", name: accountName(slug, holder) }] : [];
    },
  );
  return found.flat();
}

export async function keyStatus(env: Env): Promise<KeyStatus> {
  const settings = settingsOf(env);
  const keys = await keysDigest(settings);
  const [config, accounts, rotation] = await Promise.all([
    unreadableConfig(env),
    unreadableAccounts(env),
    askRotation(env, "lastRotation", { keys }),
  ]);
  return { previous_key: isRotating(settings), unreadable: [...config, ...accounts], rotation };
}

/** Takes a rotation one batch further. */
export async function rotateKey(env: Env, actor: string): Promise<Rotation> {
  return askRotation(env, "rotateKey", { keys: await keysDigest(settingsOf(env)), actor });
}
