// In a config file, `${NAME}` in a field that can hold a secret reads the environment. `$${NAME}`
// reaches the deployment as `${NAME}`, which is a server's own placeholder.

import { entriesIn, nameOf } from "../../lib/config/document.ts";
import { hiddenKey, type Slot, slotsOf, valueIn } from "../../lib/config/secrets.ts";
import { partsOf, withHiddenParts } from "../../lib/http/hidden-url.ts";
import { displayUrl } from "../../lib/text/redact.ts";
import type { JsonObject } from "../../schema/common.ts";
import { CONFIG_KINDS, type Config, type ConfigKind, MASK } from "../../schema/config.ts";

/** The escape, a reference, or the start of one that is misspelt. */
const TOKEN = /\$\$\{|\$\{(\w+)(?::-([^}]*))?\}|\$\{/g;
/** While a value is filled in, these mark where a variable was set and where one was not. */
const [SET, UNSET] = ["\u{f0000}", "\u{f0001}"];

interface Place extends Slot {
  kind: ConfigKind;
  entry: JsonObject;
  /** From the top of the document. */
  where: string;
  key: string;
}

/** A field with variables that are not set. `text` has its marks. */
export interface Gap extends Place {
  variables: string[];
  text: string;
}

function placesIn(document: object): Place[] {
  return CONFIG_KINDS.flatMap((kind) =>
    (entriesIn(document, kind) ?? []).flatMap(({ entry, path }) =>
      slotsOf(kind, entry).map((slot) => ({
        ...slot,
        kind,
        entry,
        where: [...path, ...slot.path].join("."),
        key: hiddenKey(kind, entry, slot),
      })),
    ),
  );
}

function escape(text: string): string {
  return text.replaceAll("${", () => "$${");
}

/** The config with a reference, such as `${HOOK_SENTRY_SECRET}`, for each secret that it hides. */
export function withReferences({ hidden = {}, ...config }: Config): JsonObject {
  const document = structuredClone(config);
  const taken = new Set<string>();
  for (const place of placesIn(document)) {
    const { kind, entry, type, holder, field } = place;
    const reference = (part = ""): string => {
      const words = [kind, nameOf(kind, entry), place.name.replace(/\b(headers|auth)\./, ""), part];
      const base = words.filter(Boolean).join("_").replace(/\W/g, "_").toUpperCase();
      let name = base;
      for (let count = 2; taken.has(name); count++) name = `${base}_${count}`;
      taken.add(name);
      return `\${${name}}`;
    };
    const [mask, value] = [hidden[place.key], valueIn(place)];
    if (mask === undefined) {
      if (typeof value === "string") holder[field] = escape(value);
    } else if (type === "url") {
      const { scheme, user, host, path, query } = partsOf(mask);
      holder[field] = [
        escape(scheme),
        user && `${reference("user")}@`,
        escape(host + path),
        query.replace(MASK, () => reference("query")),
      ].join("");
    } else holder[field] = reference();
  }
  return document;
}

/**
 * Fills in the references whose variables are set, and returns the fields that have others. An
 * empty variable is not set: that is what CI makes of a secret that it lacks.
 */
export function resolveReferences(
  document: JsonObject,
  variables: Record<string, string | undefined>,
): { gaps: Gap[]; problems: string[] } {
  const gaps: Gap[] = [];
  const problems: string[] = [];
  for (const place of placesIn(document)) {
    const value = valueIn(place);
    if (typeof value !== "string") continue;
    const unset: string[] = [];
    const text = value.trim().replace(TOKEN, (token, name?: string, fallback?: string) => {
      if (token === "${")
        problems.push(`${place.where} has a reference that is not \${NAME} or \${NAME:-default}`);
      if (name === undefined) return "${";
      const given = Object.hasOwn(variables, name) && variables[name]?.trim();
      if (given) return `${SET}${given}`;
      if (fallback === undefined) unset.push(name);
      return fallback ?? UNSET;
    });
    if (unset.length > 0) gaps.push({ ...place, variables: unset, text });
    place.holder[place.field] = text.replaceAll(SET, "").replaceAll(UNSET, MASK);
  }
  return { gaps, problems };
}

/** What has the deployment keep the stored secret. Undefined where that would not do. */
function keeper({ type, text }: Gap, mask: string | undefined): string | true | undefined {
  if (mask === undefined) return undefined;
  // To keep the whole would silently ignore the variable that is set.
  if (type !== "url") return text.includes(SET) ? undefined : true;
  if (text === UNSET) return displayUrl(mask);

  const parts = partsOf(text);
  const open = (["user", "query"] as const).filter((part) => parts[part].includes(UNSET));
  if (open.some((part) => parts[part].includes(SET))) return undefined;
  for (const part of open) parts[part] = "";
  const url = Object.values(parts).join("").replaceAll(SET, "");
  const kept = partsOf(withHiddenParts(url, mask));
  return !url.includes(UNSET) && open.every((part) => kept[part]) ? url : undefined;
}

export function describeGap({ where, variables }: Gap): string {
  return `${where} needs the environment variable ${variables.join(" and ")}, which is not set`;
}

/** Has each gap keep its stored value, and returns those that have none. */
export function keepStored(gaps: Gap[], stored: Config): Gap[] {
  const shown = new Map(placesIn(stored).map((place) => [place.key, valueIn(place)]));
  return gaps.filter((gap) => {
    const plain = shown.get(gap.key);
    const mask = stored.hidden?.[gap.key] ?? (typeof plain === "string" ? plain : undefined);
    const kept = keeper(gap, mask);
    gap.holder[gap.field] = kept;
    return kept === undefined;
  });
}
