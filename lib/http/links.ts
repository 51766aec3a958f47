import type { Settings } from "../../schema/settings.ts";

/** The base of links: `PUBLIC_URL`, or else an origin at which the deployment was once reached. */
export function baseOfLinks<Origin>(
  { PUBLIC_URL }: Pick<Settings, "PUBLIC_URL">,
  origin: Origin,
): string | Origin {
  return PUBLIC_URL?.replace(/\/+$/, "") ?? origin;
}

/** The same while a request is answered. */
export function publicUrl(settings: Settings, request: Request): string {
  return baseOfLinks(settings, new URL(request.url).origin);
}

/** A view of the dashboard. */
export function linkTo(base: string, view: "chats" | "runs" | "servers", id: string): string {
  return `${base}/${view}/${encodeURIComponent(id)}`;
}
