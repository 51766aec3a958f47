import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ConnectEntry } from "../../../schema/runs.ts";
import { isUsable } from "../../../schema/servers.ts";
import type { WithheldTool } from "../../../schema/tools.ts";
import { path } from "../api/client.ts";
import { useIsAdmin } from "../api/session.ts";
import { duration, plural } from "../format.ts";
import { Empty } from "../ui/feedback.tsx";
import { Badge, Tag } from "../ui/marks.tsx";
import { Fold } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";

function ServerCell({
  entry: { slug, source, cached, error, warning },
}: {
  entry: ConnectEntry;
}): ReactNode {
  const hasPage = useIsAdmin() && source === "admin";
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

const REASONS: Record<WithheldTool["reason"], string> = {
  name_taken: "lost its name to an earlier tool",
  too_many_tools: "is past the model's limit on tools",
  mode: "is not allowed in this mode",
  refused_by_provider: "was refused by the provider",
};

function WithheldLines({ tools }: { tools: WithheldTool[] }): ReactNode {
  return (
    <ul className="lines">
      {tools.map(({ name, source, server, reason, detail }, index) => (
        <li key={index}>
          <code>{name}</code> <Tag>{server ? `${source}: ${server}` : source}</Tag>{" "}
          {REASONS[reason]}
          {detail && <p className="muted">{detail}</p>}
        </li>
      ))}
    </ul>
  );
}

/** A mode holds back many tools for one reason, so those are folded, and a lost name stands out. */
export function WithheldList({ tools }: { tools: WithheldTool[] }): ReactNode {
  const { byMode, others } = Object.groupBy(tools, ({ reason }) =>
    reason === "mode" ? "byMode" : "others",
  );
  return (
    <>
      {others && <WithheldLines tools={others} />}
      {byMode && (
        <Fold summary={`${plural(byMode.length, "tool")} that the chat's mode does not allow`}>
          <WithheldLines tools={byMode} />
        </Fold>
      )}
    </>
  );
}
