// Numbers, times and names as the pages write them.

import { DAY_MS, formatDuration, HOUR_MS, MINUTE_MS } from "../../schema/time.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const UNKNOWN = "–";
const KIB = 1024;

export function duration(ms: number | null | undefined): string {
  return typeof ms === "number" ? formatDuration(ms) : UNKNOWN;
}

export function count(value: number | undefined): string {
  return typeof value === "number" ? compact.format(value) : UNKNOWN;
}

export function tokens(used: { input_tokens?: number; output_tokens?: number }): string {
  return `${count(used.input_tokens)} in, ${count(used.output_tokens)} out`;
}

export function fileSize(bytes: number): string {
  if (bytes < KIB) return `${bytes} B`;
  return bytes < KIB * KIB
    ? `${Math.round(bytes / KIB)} KiB`
    : `${(bytes / KIB / KIB).toFixed(1)} MiB`;
}

export function plural(value: number, noun: string): string {
  return `${value.toLocaleString("en")} ${noun}${value === 1 ? "" : "s"}`;
}

export function percent(share: number | undefined): string {
  return typeof share === "number" ? `${Number((share * 100).toFixed(1))}%` : UNKNOWN;
}

/** Turns a name of the API, such as `needs_auth`, into words. */
export function words(name: string): string {
  return name.replaceAll("_", " ");
}

/** A key's owner goes by their name. Slack's users and hooks keep the prefix that says what they are. */
export function nameOf(actor: string): string {
  return actor.replace(/^key:/, "");
}

export function day(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** For a time that has passed. The browser's clock may lag the deployment's, and think it has not. */
export function ago(time: string, now: number): string {
  const ms = now - Date.parse(time);
  if (Math.abs(ms) >= DAY_MS) return day(time);
  if (ms < MINUTE_MS) return "just now";
  return ms < HOUR_MS
    ? `${Math.floor(ms / MINUTE_MS)} min ago`
    : `${Math.floor(ms / HOUR_MS)} h ago`;
}

export function json(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

/** Indents a text that is JSON, and leaves any other as it is. */
export function indented(text: string): string {
  try {
    return json(JSON.parse(text));
  } catch {
    return text;
  }
}
