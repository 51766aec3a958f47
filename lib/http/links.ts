import type { Settings } from "../../schema/settings.ts";

/** The base of links: `PUBLIC_URL`, or else the origin at which this request arrived. */
export function publicUrl(settings: Settings, request: Request): string {
  return settings.PUBLIC_URL?.replace(/\/+$/, "") ?? new URL(request.url).origin;
}

/** A view of the dashboard. */
export function linkTo(base: string, view: "chats" | "runs" | "servers", id: string): string {
  return `${base}/${view}/${encodeURIComponent(id)}`;
}
