import type { ReactNode } from "react";
import { Link } from "wouter";
import { path, withQuery } from "../api/client.ts";
import { Icon } from "../ui/icon.tsx";
import "./links.css";

export const ASSISTANTS = { href: "/settings/assistants", label: "Assistants" };

export function assistantHref(slug: string): string {
  return ASSISTANTS.href + path`/${slug}`;
}

/** With `version`, it leads an admin to what that version changed. */
export function AssistantLink(props: { slug: string; version?: number | null }): ReactNode {
  const { slug, version } = props;
  return (
    <Link href={withQuery(assistantHref(slug), version ? { side: "versions", to: version } : {})}>
      {version ? `${slug}, version ${version}` : slug}
    </Link>
  );
}

export function AssistantTag({ slug }: { slug: string }): ReactNode {
  return (
    <Link className="tag assistant-tag" href={assistantHref(slug)} title={`Assistant: ${slug}`}>
      <Icon name="assistant" /> <span className="clip">{slug}</span>
    </Link>
  );
}

export function StartChat({ slug }: { slug: string }): ReactNode {
  return (
    <Link className="button" href={withQuery("/chats/new", { assistant: slug })}>
      Start a chat
    </Link>
  );
}
