// Turns what an admin writes into an assistant's next version.

import { checkModel, checkServers } from "../../../lib/chat/setup.ts";
import { unreadable } from "../../../lib/crypto/rotation.ts";
import { canOpen, seal, unseal } from "../../../lib/crypto/seal.ts";
import { type StoredAssistant, toAssistant } from "../../../lib/db/assistants.ts";
import { requireFitsRow } from "../../../lib/db/row-size.ts";
import { nextVersion } from "../../../lib/http/if-match.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { checkSkills } from "../../../lib/library/skills.ts";
import { displayUrl } from "../../../lib/text/redact.ts";
import { canonicalJson } from "../../../lib/text/text.ts";
import {
  type AssistantDefinition,
  definitionOf,
  MAX_ASSISTANT_BYTES,
} from "../../../schema/assistants.ts";
import type { Settings } from "../../../schema/settings.ts";
import { checkSchedules } from "../schedules/check.ts";

type CallbackUrls = Record<string, string>;

function withCallbackUrls(
  definition: AssistantDefinition,
  urlOf: (url: string, schedule: string) => string,
): AssistantDefinition {
  const schedules = definition.schedules.map((schedule) => {
    const { name, callback_url } = schedule;
    return callback_url ? { ...schedule, callback_url: urlOf(callback_url, name) } : schedule;
  });
  return { ...definition, schedules };
}

/** Whether `openDefinition` gets the secrets in its URLs. */
export function isReadable(settings: Settings, { sealed }: StoredAssistant): Promise<boolean> {
  return canOpen(settings, sealed ? [sealed] : []);
}

/** A stored version as it was written, with the secrets in its URLs if a key opens them. */
export async function openDefinition(
  settings: Settings,
  row: StoredAssistant,
): Promise<AssistantDefinition> {
  const shown = definitionOf(toAssistant(row));
  const urls = row.sealed ? await unseal<CallbackUrls>(settings, row.sealed) : null;
  return withCallbackUrls(shown, (url, schedule) => urls?.[schedule] ?? url);
}

/** Refuses a definition that names what this deployment lacks. */
export async function checkDefinition(
  context: CallerContext,
  definition: AssistantDefinition,
  before: StoredAssistant | undefined,
): Promise<void> {
  requireFitsRow("The assistant", definition, MAX_ASSISTANT_BYTES);
  for (const field of ["model", "fallback_model"] as const) {
    const model = definition[field];
    if (model !== null) checkModel(context, model, field);
  }
  await checkServers(context, definition.servers);
  await checkSkills(context.env, definition.skills);
  await checkSchedules(context, definition.schedules, before ? toAssistant(before).schedules : []);
}

/** The version that follows `before`, or null if it would be the same. */
export async function versionAfter(
  context: CallerContext,
  { slug, before }: { slug: string; before: StoredAssistant | undefined },
  given: AssistantDefinition,
): Promise<StoredAssistant | null> {
  const old = before && (await openDefinition(context.settings, before));
  // A URL that is sent back as it was shown keeps the secrets that it was shown without.
  const whole = withCallbackUrls(given, (url, schedule) => {
    const stored = old?.schedules.find(({ name }) => name === schedule)?.callback_url;
    return stored && displayUrl(stored) === url ? stored : url;
  });
  if (old && canonicalJson(old) === canonicalJson(whole)) return null;
  return newVersion(context, { slug, before }, whole);
}

/** A URL that is given as it was shown stands for the stored one, even if no key opens that now. */
async function sealUrls(
  settings: Settings,
  before: StoredAssistant | undefined,
  urls: [schedule: string, url: string][],
): Promise<string | null> {
  if (urls.length === 0) return null;
  if (before && !(await isReadable(settings, before))) {
    const { schedules } = toAssistant(before);
    const kept = urls.filter(([schedule, url]) =>
      schedules.some(({ name, callback_url }) => name === schedule && callback_url === url),
    );
    if (kept.length === urls.length) return before.sealed;
    if (kept[0])
      throw unreadable(
        `the callback_url of the schedule ${kept[0][0]}`,
        "give it whole, or remove it first",
      );
  }
  return seal(settings, Object.fromEntries(urls));
}

/** `whole` has the secrets of its URLs. */
export async function newVersion(
  { settings, caller }: CallerContext,
  { slug, before }: { slug: string; before: StoredAssistant | undefined },
  whole: AssistantDefinition,
): Promise<StoredAssistant> {
  const urls = whole.schedules.flatMap(({ name, callback_url }): [string, string][] =>
    callback_url ? [[name, callback_url]] : [],
  );
  return {
    slug,
    version: (before?.version ?? 0) + 1,
    definition: withCallbackUrls(whole, displayUrl),
    sealed: await sealUrls(settings, before, urls),
    created_at: before?.created_at ?? Date.now(),
    updated_at: nextVersion(before?.updated_at ?? 0),
    updated_by: caller.actor,
  };
}
