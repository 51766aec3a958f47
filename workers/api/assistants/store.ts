// Saves and deletes assistants, each in one batch.

import {
  countAssistants,
  deleteVersions,
  forgetAssistant,
  readVersions,
  type StoredAssistant,
  saveVersion,
  toAssistant,
  usersOfAssistant,
} from "../../../lib/db/assistants.ts";
import { audited, changeOf, type Deed } from "../../../lib/db/audit.ts";
import { mustBeNew, requireMatch } from "../../../lib/http/if-match.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { conflict, notFound, Refusal } from "../../../lib/runtime/refusal.ts";
import {
  type Assistant,
  type AssistantDefinition,
  MAX_ASSISTANTS,
} from "../../../schema/assistants.ts";
import { sweepMemories } from "../memories/sweep.ts";
import { syncSchedulers } from "../schedules/reconcile.ts";
import { checkDefinition, openDefinition, versionAfter } from "./definition.ts";

export async function currentVersion(env: Env, slug: string): Promise<StoredAssistant> {
  const [row] = await readVersions(env, slug, { limit: 1 });
  if (!row) throw notFound("assistant");
  return row;
}

/** Follows every write that may have changed or deleted these assistants. */
export async function assistantsChanged(context: CallerContext, slugs: string[]): Promise<void> {
  for (const slug of slugs) forgetAssistant(slug);
  await syncSchedulers(context, slugs);
}

async function checkMaySave(
  { env, request }: CallerContext,
  slug: string,
  before: StoredAssistant | undefined,
): Promise<void> {
  requireMatch(request, "assistant", before?.updated_at ?? 0);
  if (before && mustBeNew(request))
    throw new Refusal(412, "slug_taken", `slug ${slug} is taken by another assistant.`);
  if (!before && (await countAssistants(env)) >= MAX_ASSISTANTS)
    throw conflict("too_many_assistants", `The limit is ${MAX_ASSISTANTS} assistants.`);
}

function deedOf(
  before: StoredAssistant | undefined,
  { slug, version, definition }: StoredAssistant,
): Deed {
  const deed = changeOf("assistant", slug, { before: before?.definition, after: definition });
  return { ...deed, detail: { ...deed.detail, version } };
}

/** Stores what `edit` makes of the current version, and asks it again if another save comes between. */
async function changeAssistant(
  context: CallerContext,
  slug: string,
  edit: (before: StoredAssistant | undefined) => Promise<AssistantDefinition>,
): Promise<Assistant> {
  const { env } = context;
  for (;;) {
    const [before] = await readVersions(env, slug, { limit: 1 });
    const next = await versionAfter(context, { slug, before }, await edit(before));
    try {
      // Even a save that changes nothing is followed up: it may repeat one that a crash cut short.
      if (next) await audited(context, deedOf(before, next), ...saveVersion(env, next));
      return toAssistant(next ?? (before as StoredAssistant));
    } catch (error) {
      // Where another save took the version's number, this one comes after it.
      const [newest] = await readVersions(env, slug, { limit: 1 });
      if (newest?.version === before?.version) throw error;
    } finally {
      await assistantsChanged(context, [slug]);
    }
  }
}

export function saveAssistant(
  context: CallerContext,
  slug: string,
  definition: AssistantDefinition,
): Promise<Assistant> {
  return changeAssistant(context, slug, async (before) => {
    await checkMaySave(context, slug, before);
    await checkDefinition(context, definition, before);
    return definition;
  });
}

/** The rest is not checked again: a server that has gone must not keep a schedule from being deleted. */
export async function dropSchedule(
  context: CallerContext,
  { slug, name }: { slug: string; name: string },
): Promise<void> {
  await changeAssistant(context, slug, async (before) => {
    const definition = before && (await openDefinition(context.settings, before));
    if (!definition?.schedules.some((each) => each.name === name)) throw notFound("schedule");
    return { ...definition, schedules: definition.schedules.filter((each) => each.name !== name) };
  });
}

export async function deleteAssistant(context: CallerContext, slug: string): Promise<void> {
  const { env } = context;
  const [, users] = await Promise.all([currentVersion(env, slug), usersOfAssistant(env, slug)]);
  if (users.length > 0)
    throw conflict("assistant_in_use", `${slug} is still named by ${users.join(", ")}.`);
  const deed: Deed = { action: "assistant.delete", target: slug };
  await audited(context, deed, deleteVersions(env, slug)).finally(() =>
    assistantsChanged(context, [slug]),
  );
  context.ctx.waitUntil(sweepMemories(env, [slug]));
}
