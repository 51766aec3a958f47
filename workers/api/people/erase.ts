// Begins to erase a person. All that lets them in goes before the answer, and an object does the rest.

import { wakeEraser } from "../../../lib/chat/services.ts";
import { audited } from "../../../lib/db/audit.ts";
import { erasureStart } from "../../../lib/db/erasure.ts";
import { deleteKeysOf } from "../../../lib/db/keys.ts";
import { expirePeople } from "../../../lib/db/people.ts";
import { workspacesOf } from "../../../lib/db/workspaces.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { ownersAmong } from "../../../lib/identity/actor.ts";
import { revokeGrantsOf } from "../../../lib/identity/connector-grants.ts";
import { removeWorkspace } from "../../../lib/identity/workspace-hosts.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { ERASURE_STEPS, type StoredErasure } from "../../../schema/people.ts";
import { isoTime } from "../../../schema/time.ts";
import { savePerson } from "./store.ts";

/** A request that fails half way can be repeated, and one during an erasure starts no other. */
export async function beginErasure(context: CallerContext, id: string): Promise<void> {
  const { env, caller } = context;
  const { identities } = await savePerson(context, id, (before) => {
    if (!before) throw notFound("person");
    return { ...before, suspended: true };
  });
  const owners = ownersAmong(identities);
  const keys = await deleteKeysOf(context, owners);
  const connectors = await revokeGrantsOf(env, owners);
  const workspaces = await workspacesOf(env, owners);
  for (const workspace of workspaces) await removeWorkspace(context, workspace);

  const toCome = { chats: 0, runs: 0, memories: 0, accounts: 0, schedules: 0 };
  const erasure: StoredErasure = {
    status: "running",
    by: caller.actor,
    started_at: isoTime(Date.now()),
    finished_at: null,
    problem: null,
    step: ERASURE_STEPS[0],
    after: "",
    removed: { ...toCome, keys, connectors, workspaces: workspaces.length },
    shared_chats: { count: 0, ids: [] },
  };
  // First, so that a crash cannot leave an erasure that is stored and that nothing works on.
  await wakeEraser(env, id);
  const start = erasureStart(env, id, erasure);
  await audited(context, { action: "person.erase", target: id }, start).finally(expirePeople);
  await wakeEraser(env, id);
}
