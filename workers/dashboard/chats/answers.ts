// Turns what a person has typed in a server's form into the content of an answer.

import type { JsonObject } from "../../../schema/common.ts";
import { choicesOf, isRounded, ROUNDED } from "../../../schema/question-words.ts";
import type { Form, FormField } from "../../../schema/questions.ts";
import { MINUTE_MS } from "../../../schema/time.ts";

/** What a control holds: its text, its tick, or the values that are chosen. */
export type Entry = string | boolean | string[];
/** By the names of the fields that have been touched. */
export type Typed = Record<string, Entry>;

function typedIn(typed: Typed, name: string): Entry | undefined {
  return Object.hasOwn(typed, name) ? typed[name] : undefined;
}

function isMoment(field: FormField): boolean {
  return field.type === "string" && field.format === "date-time" && !choicesOf(field);
}

/** A time as the browser's own control takes it, in the person's zone. */
function localTime(iso: string): string {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return "";
  const shifted = time.getTime() - time.getTimezoneOffset() * MINUTE_MS;
  return new Date(shifted).toISOString().slice(0, 16);
}

/** What a field's control shows: what was typed, or else its default. */
export function entryOf(typed: Typed, name: string, field: FormField): Entry {
  const entry = typedIn(typed, name);
  if (entry !== undefined) return entry;
  if (field.type === "boolean") return field.default ?? false;
  if (field.type === "array") return field.default ?? [];
  const text = String(field.default ?? "");
  if (choicesOf(field)) return field.default === undefined ? [] : [text];
  return isMoment(field) ? localTime(text) : text;
}

/** Undefined leaves the field out, and it then takes its default if it has one. */
function valueOf(field: FormField, entry: Entry | undefined, isRequired: boolean): unknown {
  const hasDefault = field.default !== undefined;
  if (field.type === "boolean") return entry ?? field.default ?? false;
  if (field.type === "array") {
    const given = Array.isArray(entry) ? entry : (field.default ?? []);
    const items = choicesOf(field) ? given : given.filter((line) => line.trim());
    return items.length > 0 || hasDefault || isRequired ? items : undefined;
  }
  if (typeof entry !== "string") return Array.isArray(entry) ? entry[0] : undefined;
  const isPlain = field.type === "string" && !field.format;
  if (entry === "") return isPlain && hasDefault ? "" : undefined;
  if (field.type !== "string") return Number(entry);
  return isMoment(field) ? new Date(entry).toISOString() : entry;
}

/** It refuses a number that has lost digits, in the words that `faultIn` reads. */
export function contentOf({ properties, required = [] }: Form, typed: Typed): JsonObject {
  const values = Object.entries(properties).map(
    ([name, field]) =>
      [name, valueOf(field, typedIn(typed, name), required.includes(name))] as const,
  );
  const [rounded] = values.find(([, value]) => isRounded(value)) ?? [];
  if (rounded !== undefined) throw new Error(`content.${rounded} ${ROUNDED}`);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The field that a refusal is about, where it begins with `prefix` and that field's name. */
export function faultIn(
  { properties }: Form,
  prefix: string,
  message = "",
): { name: string; problem: string } | undefined {
  const [name] = Object.keys(properties)
    .filter((each) => message.startsWith(`${prefix}${each} `))
    .sort((a, b) => b.length - a.length);
  return name === undefined ? undefined : { name, problem: message.slice((prefix + name).length) };
}
