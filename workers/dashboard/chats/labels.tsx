import type { ReactNode } from "react";
import { Link } from "wouter";
import { withQuery } from "../api/client.ts";

/** Each leads to the chats that share it. */
export function Labels({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([name, value]) => (
    <Link key={name} className="tag" href={withQuery("/chats", { label: `${name}:${value}` })}>
      {name}:{value}
    </Link>
  ));
}
