import { parseActor } from "../../../lib/identity/actor.ts";
import type { Person } from "../../../lib/identity/connect-links.ts";

const STYLE = `:root{color-scheme:light dark}
body{font:16px/1.5 system-ui,sans-serif;max-width:32rem;margin:12vh auto;padding:0 1.25rem;overflow-wrap:anywhere}
h1{font-size:1.4rem}button{font:inherit;padding:.5rem 1.1rem;margin-right:.5rem;cursor:pointer}`;

export const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "no-store",
  "referrer-policy": "same-origin",
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
};

interface Page {
  title: string;
  paragraphs: string[];
  /** Each posts its lower-case label to the page's own address, as `action`. */
  buttons?: string[];
  /** A path of the dashboard to link to. */
  back?: "/chats" | "/settings/accounts";
  status?: number;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function page({ title, paragraphs, buttons = [], back, status }: Page): Response {
  const controls = buttons.map(
    (label) => `<button name="action" value="${label.toLowerCase()}">${label}</button>`,
  );
  const lines = [
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)} · Dunlin</title><style>${STYLE}</style>`,
    `<main><h1>${escapeHtml(title)}</h1>`,
    ...paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`),
    controls.length > 0 ? `<form method="post">${controls.join("")}</form>` : "",
    back ? `<p><a href="${back}">Back to Dunlin</a></p>` : "",
    "</main></html>",
  ];
  return new Response(lines.join("\n"), { status, headers: PAGE_HEADERS });
}

/** The actor is always shown, since anyone can choose their name. */
export function describePerson({ actor, name }: Person): string {
  const parsed = parseActor(actor);
  if (parsed.kind === "key") return `the Dunlin user ${parsed.owner}`;
  return name ? `${name} (${actor})` : actor;
}
