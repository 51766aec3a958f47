import type { ReactNode } from "react";
import { ago, words } from "../format.ts";

const TONES = {
  good: "completed connected ok online complete started on created updated",
  bad: "error timeout failure invalid backlog_full dropped expired",
  warn: "requires_action interrupted needs_auth no_tools paused conflict withheld skipped truncated",
  live: "in_progress running working listing starting",
};

/** A status of any kind, in the colour of its meaning. Other words are grey. */
export function Badge({ status }: { status: string }): ReactNode {
  const [tone = ""] =
    Object.entries(TONES).find(([, all]) => all.split(" ").includes(status)) ?? [];
  return <span className={`badge ${tone}`}>{words(status)}</span>;
}

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return <span className="tag">{children}</span>;
}

export function When({ time }: { time: string }): ReactNode {
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {ago(time)}
    </time>
  );
}

/** Text as it is, in a box that the keyboard can scroll. */
export function Code({ children }: { children: string }): ReactNode {
  return <pre tabIndex={0}>{children}</pre>;
}

/** Only a web or mail address becomes a link. It opens apart from the dashboard. */
export function OutsideLink({
  href = "",
  children,
}: {
  href?: string;
  children: ReactNode;
}): ReactNode {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
