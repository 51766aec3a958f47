// Saves and deletes one person's record, each with its audit event.

import { audited, changeOf, type Deed } from "../../../lib/db/audit.ts";
import {
  expirePeople,
  findPerson,
  findRival,
  peopleRemoval,
  personWrite,
} from "../../../lib/db/people.ts";
import { mustBeNew, nextVersion, requireMatch } from "../../../lib/http/if-match.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { dismissHostsOf } from "../../../lib/identity/workspace-hosts.ts";
import { conflict, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import { canonicalJson } from "../../../lib/text/text.ts";
import { MAX_PEOPLE, type PersonBody } from "../../../schema/people.ts";
import type { StoredPerson } from "../../../schema/tables/d1/people.ts";

function bodyOf({ name, identities, groups, suspended }: PersonBody): PersonBody {
  return { name, identities, groups, suspended };
}

function refuseIfBeingErased(person: StoredPerson | undefined): void {
  if (person?.erasure?.status === "running")
    throw conflict("being_erased", `Wait until ${person.id} has been erased.`);
}

function identityTaken(actor: string, holder: string): Refusal {
  return conflict("identity_taken", `identities names ${actor}, which is an identity of ${holder}`);
}

/** Groups are rights, so the trail has them by name. */
function deedOf(before: StoredPerson | undefined, after: StoredPerson): Deed {
  const change = changeOf("person", after.id, {
    before: before && bodyOf(before),
    after: bodyOf(after),
  });
  const detail = { ...change.detail, identities: after.identities, groups: after.groups };
  if (after.suspended === (before?.suspended ?? false)) return { ...change, detail };
  return { ...change, action: after.suspended ? "person.suspend" : "person.reinstate", detail };
}

/** Throws the reason why a write changed no row, unless another save came between. */
async function explainRefusal(
  { env }: CallerContext,
  before: StoredPerson | undefined,
  after: StoredPerson,
): Promise<void> {
  const [now, rival] = await Promise.all([findPerson(env, after.id), findRival(env, after)]);
  const shared = rival?.identities.find((actor) => after.identities.includes(actor));
  if (rival && shared) throw identityTaken(shared, rival.id);
  if (!before && !now) throw conflict("too_many_people", `The limit is ${MAX_PEOPLE} people.`);
}

/** Stores what `edit` makes of the record, and asks it again if another save comes between. */
export async function savePerson(
  context: CallerContext,
  id: string,
  edit: (before: PersonBody | undefined) => PersonBody,
): Promise<StoredPerson> {
  const { env, request, caller } = context;
  for (;;) {
    const before = await findPerson(env, id);
    const body = edit(before && bodyOf(before));
    requireMatch(request, "person", before?.updated_at ?? 0);
    if (before && mustBeNew(request))
      throw new Refusal(412, "id_taken", `id ${id} is taken by another person.`);
    if (body.suspended && body.identities.includes(caller.actor))
      throw conflict("suspends_yourself", "That would suspend you. Ask another admin.");
    if (before && canonicalJson(bodyOf(before)) === canonicalJson(body)) return before;
    refuseIfBeingErased(before);

    const erasure = body.suspended ? (before?.erasure ?? null) : null;
    const after = { id, ...body, erasure, updated_at: nextVersion(before?.updated_at ?? 0) };
    const write = personWrite(env, before, after);
    const { meta } = await audited(context, deedOf(before, after), write).finally(expirePeople);
    if (meta.changes > 0) {
      if (after.suspended) await dismissHostsOf(env, after.identities);
      return after;
    }
    await explainRefusal(context, before, after);
  }
}

export async function deletePerson(context: CallerContext, id: string): Promise<void> {
  const { env } = context;
  const deed: Deed = { action: "person.delete", target: id };
  const { meta } = await audited(context, deed, peopleRemoval(env, [id])).finally(expirePeople);
  if (meta.changes > 0) return;
  const person = await findPerson(env, id);
  if (!person) throw notFound("person");
  refuseIfBeingErased(person);
  const message = `Without this record ${id} would no longer be suspended. Reinstate or erase them.`;
  throw conflict("person_suspended", message);
}
