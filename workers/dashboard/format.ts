import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../schema/time.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const UNKNOWN = "–";

/** Such as "420 ms", "9.8 s" or "2 min 5 s". */
export function duration(ms: number | null | undefined): string {
  if (typeof ms !== "number") return UNKNOWN;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}

export function count(value: number | undefined): string {
  return typeof value === "number" ? compact.format(value) : UNKNOWN;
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
