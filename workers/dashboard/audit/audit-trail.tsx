import type { ReactNode } from "react";
import { Link } from "wouter";
import type { AuditEvent, AuditPage } from "../../../schema/audit.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { words } from "../format.ts";
import { TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { SinceFilter } from "../ui/since-filter.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

const URL = "/api/audit";
/** The link to the run stands for these. */
const PLACE = new Set(["run_id", "call_id", "parent_id"]);

function describe({ detail }: AuditEvent): string {
  const phrases = Object.entries(detail).map(([name, value]) => {
    const isPlace = "run_id" in detail && (PLACE.has(name) || name === "chat_id");
    const text = [value ?? []].flat().map(String).join(", ");
    return !isPlace && text && `${words(name)}: ${text}`;
  });
  return phrases.filter(Boolean).join(" · ");
}

function What({ event }: { event: AuditEvent }): ReactNode {
  const { action, target, detail } = event;
  return (
    <>
      <code>{action}</code> <strong>{target}</strong>{" "}
      {typeof detail.run_id === "string" && (
        <Link href={path`/runs/${detail.run_id}`}>Its run</Link>
      )}
      <p className="muted">{describe(event)}</p>
    </>
  );
}

const COLUMNS: Column<AuditEvent>[] = [
  { head: "What", kind: "main", cell: (event) => <What event={event} /> },
  { head: "Who", cell: ({ actor }) => <Clipped text={actor} /> },
  { head: "When", cell: ({ at }) => <When time={at} /> },
];

export function AuditTrail(): ReactNode {
  const query = useFilters("actor", "action", "target", "since", "until");
  const { cursor: _, ...filters } = query;
  const page = useResource<AuditPage>(URL, { query });
  const isFiltered = Object.keys(query).length > 0;
  const empty = <Empty title={isFiltered ? "No event matches these filters" : "No events yet"} />;
  return (
    <>
      <div className="row">
        <p className="muted grow">Changes, sign-ins, approvals, and tool calls that write.</p>
        <a className="button" href={withQuery(URL, { ...filters, format: "csv" })} download>
          Export CSV
        </a>
      </div>
      <search className="filters">
        <TextFilter name="actor" label="Actor" />
        <TextFilter name="action" label="Action" />
        <TextFilter name="target" label="Target" />
        <SinceFilter />
      </search>
      <List from={page}>
        {({ events }) => (
          <Table rows={events} columns={COLUMNS} keyOf={({ id }) => id} empty={empty} />
        )}
      </List>
    </>
  );
}
