import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ConnectEntry, Span } from "../../../schema/runs.ts";
import { isUsable } from "../../../schema/servers.ts";
import { path } from "../api/client.ts";
import { useSeesAll } from "../api/session.ts";
import { duration } from "../format.ts";
import { Badge, Tag } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Table } from "../ui/table.tsx";

function ServerCell({
  entry: { slug, source, cached, error, warning },
}: {
  entry: ConnectEntry;
}): ReactNode {
  const hasPage = useSeesAll() && source === "admin";
  return (
    <>
      <span className="row">
        <strong>{hasPage ? <Link href={path`/servers/${slug}`}>{slug}</Link> : slug}</strong>
        <Tag>{source}</Tag>
        {cached && <Tag>cached</Tag>}
      </span>
      {error && <p className="error">{error}</p>}
      {warning && <p className="warning">{warning}</p>}
    </>
  );
}

/** Servers have no entry until the wait for all of them is over. */
export function Unanswered({ timeline }: { timeline: Span[] }): ReactNode {
  const span = timeline.findLast(({ kind }) => kind === "preparation");
  const open = span?.waits?.filter(({ duration_ms }) => duration_ms === undefined) ?? [];
  if (span?.status === "ok" || open.length === 0) return null;
  return (
    <ul className="lines">
      {open.map(({ server }) => (
        <li key={server} className="row">
          <strong className="grow">{server}</strong>
          <Badge
            status={span?.status === "in_progress" ? "no answer yet" : "no answer"}
            tone="warn"
          />
        </li>
      ))}
    </ul>
  );
}

/** Each server's listing, as a turn met it. Those that failed come first. */
export function ConnectList({ entries }: { entries: ConnectEntry[] }): ReactNode {
  return (
    <Table
      rows={entries.toSorted((a, b) => Number(isUsable(a.outcome)) - Number(isUsable(b.outcome)))}
      empty={<Empty title="No server was asked for its tools" />}
      columns={[
        { head: "Server", kind: "main", cell: (entry) => <ServerCell entry={entry} /> },
        { head: "Outcome", cell: ({ outcome }) => <Badge status={outcome} /> },
        { head: "Listing took", kind: "number", cell: (entry) => duration(entry.duration_ms) },
        { head: "Turn waited", kind: "number", cell: (entry) => duration(entry.waited_ms) },
        { head: "Tools", kind: "number", cell: (entry) => entry.tool_count },
      ]}
    />
  );
}
