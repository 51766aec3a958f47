// Finds an entry's secrets by its section's layout, hides them, and puts stored ones back.

import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { type ConfigKind, MASK, type SecretType } from "../../schema/config.ts";
import { partsOf, withHiddenParts } from "../http/hidden-url.ts";
import { displayUrl } from "../text/redact.ts";
import { layoutOf, nameOf, type Path } from "./document.ts";

/** A place for a secret, which may be empty. */
export interface Slot {
  type: SecretType;
  holder: JsonObject;
  field: string;
  /** From the entry. */
  path: Path;
  /** The same with names for positions, such as `schedules.daily.callback_url`. */
  name: string;
  /** Whom the secret was given for: a host and an OAuth client. It goes to no other. */
  recipient: string;
}

/** Such a header only says which of the Worker's secrets to send. */
const ONLY_PLACEHOLDER = /^((Bearer|Basic|Token) )?\$\{\w+\}$/i;

function hostOf(url: unknown): string {
  const { scheme, host } = partsOf(typeof url === "string" ? url : "");
  return `${scheme}${host}`.toLowerCase();
}

function follow(
  value: unknown,
  [field = "", ...rest]: string[],
  from: { type: SecretType; path: Path; names: string[]; url?: unknown },
): Slot[] {
  const { type, path, names } = from;
  if (field === "*") {
    return (Array.isArray(value) ? value : []).flatMap((item: unknown, index) => {
      const name = String(isJsonObject(item) ? (item.slug ?? item.name) : index);
      return follow(item, rest, { type, path: [...path, index], names: [...names, name] });
    });
  }
  if (!isJsonObject(value)) return [];
  // A URL that is secret as a whole is its own recipient.
  const url = type === "text" && field === "url" ? undefined : (value.url ?? from.url);
  const here = { type, path: [...path, field], names: [...names, field], url };
  if (rest.length > 0) return follow(value[field], rest, here);
  const recipient = JSON.stringify([hostOf(type === "url" ? value[field] : url), value.client_id]);
  return [{ type, holder: value, field, path: here.path, name: here.names.join("."), recipient }];
}

function fieldsOf(kind: ConfigKind, entry: JsonObject): Slot[] {
  return Object.entries(layoutOf(kind).secrets ?? {}).flatMap(([path, type]) =>
    follow(entry, path.split("."), { type, path: [], names: [] }),
  );
}

/** Each header is a slot of its own. */
export function slotsOf(kind: ConfigKind, entry: JsonObject): Slot[] {
  return fieldsOf(kind, entry).flatMap((slot) => {
    if (slot.type !== "headers") return slot;
    const holder = slot.holder[slot.field];
    if (!isJsonObject(holder)) return [];
    return Object.keys(holder).map((field) => ({
      ...slot,
      holder,
      field,
      path: [...slot.path, field],
      name: `${slot.name}.${field.toLowerCase()}`,
    }));
  });
}

export function valueIn({ holder, field }: Slot): unknown {
  return holder[field];
}

/** A secret's key in a document's `hidden`. */
export function hiddenKey(kind: ConfigKind, entry: JsonObject, slot: Slot): string {
  return [...layoutOf(kind).path, nameOf(kind, entry), slot.name].join(".");
}

function maskedUrl(url: string): string {
  const { scheme, user, host, path, query } = partsOf(url);
  const maskedQuery = query.length > 1 ? `${query[0]}${MASK}` : "";
  return `${scheme}${user.length > 1 ? `${MASK}@` : ""}${host}${path}${maskedQuery}`;
}

/** A copy of a whole entry that may be shown, and the masks of what it is without. */
export function hideSecrets(
  kind: ConfigKind,
  whole: JsonObject,
): { shown: JsonObject; hidden: Record<string, string> } {
  const shown = structuredClone(whole);
  const hidden: Record<string, string> = {};
  for (const slot of slotsOf(kind, shown)) {
    const { type, holder, field } = slot;
    const value = valueIn(slot);
    if (value === undefined) continue;
    const text = typeof value === "string" ? value : "";
    if (type === "headers" && ONLY_PLACEHOLDER.test(text)) continue;
    if (type === "url") holder[field] = displayUrl(text);
    else if (type === "headers") holder[field] = true;
    else delete holder[field];
    const mask = type === "url" ? maskedUrl(text) : MASK;
    if (mask !== holder[field]) hidden[hiddenKey(kind, shown, slot)] = mask;
  }
  return { shown, hidden };
}

/** A copy of a whole entry with a mask for each secret, so that one is seen to come or go. */
export function maskSecrets(kind: ConfigKind, whole: JsonObject): JsonObject {
  const { shown, hidden } = hideSecrets(kind, whole);
  for (const slot of slotsOf(kind, shown)) {
    const mask = hidden[hiddenKey(kind, shown, slot)];
    if (mask) slot.holder[slot.field] = mask;
  }
  return shown;
}

/** Gives the stored value for a slot, if it has one for the same recipient. */
function finder(stored: Slot[]): (slot: Slot) => unknown {
  return ({ name, recipient }) => {
    const found = stored.find((old) => old.name === name && old.recipient === recipient);
    return found && valueIn(found);
  };
}

/**
 * A copy of an entry, with the stored value of each secret that it leaves out or gives as `true`.
 * A `true` stays where there is no such value.
 */
export function withKeptSecrets(
  kind: ConfigKind,
  given: JsonObject,
  stored: JsonObject = {},
): JsonObject {
  const whole = structuredClone(given);
  const storedField = finder(fieldsOf(kind, stored));
  for (const slot of fieldsOf(kind, whole)) {
    const { type, holder, field } = slot;
    const [value, old] = [valueIn(slot), storedField(slot)];
    if (type === "url" && typeof value === "string")
      holder[field] = withHiddenParts(value, typeof old === "string" ? old : displayUrl(value));
    else if (type !== "url" && value === undefined) holder[field] = structuredClone(old);
    else if (type === "text" && value === null) holder[field] = undefined;
    // No headers are the same however they were written.
    if (holder[field] === undefined || JSON.stringify(holder[field]) === "{}") delete holder[field];
  }
  const storedValue = finder(slotsOf(kind, stored));
  for (const slot of slotsOf(kind, whole))
    if (valueIn(slot) === true) slot.holder[slot.field] = storedValue(slot) ?? true;
  return whole;
}

/** The names of the secrets that two whole entries both have, with different values. */
export function changedSecrets(kind: ConfigKind, ...pair: [JsonObject, JsonObject]): string[] {
  const [before = {}, after = {}] = pair.map((entry): JsonObject => {
    const { hidden } = hideSecrets(kind, entry);
    const secrets = slotsOf(kind, entry)
      .filter((slot) => hiddenKey(kind, entry, slot) in hidden)
      .map((slot) => {
        if (slot.type !== "url") return [slot.name, valueIn(slot)];
        const { user, query } = partsOf(String(valueIn(slot)));
        return [slot.name, `${user}${query}`];
      });
    return Object.fromEntries(secrets) as JsonObject;
  });
  return Object.keys(before).filter((name) => name in after && before[name] !== after[name]);
}
