import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Notice as AlertNotice, Firing } from "../../../schema/alerts.ts";
import { useResource } from "../api/queries.ts";
import { Badge, When } from "../ui/marks.tsx";
import { Empty, Loaded, Notice } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

/** One condition, with the slugs of all the alerts that fire for it. */
type Row = AlertNotice & { alerts: string[] };

function rowsOf(firing: AlertNotice[]): Row[] {
  const byCondition = Map.groupBy(firing, ({ type, subject }) => `${type} ${subject}`);
  return [...byCondition.values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, alerts: same.map(({ alert }) => alert) })),
  );
}

/** A link has the deployment's public address, which need not be the one that is open. */
function pathOf(link: string): string {
  const { pathname, search } = new URL(link);
  return pathname + search;
}

const COLUMNS: Column<Row>[] = [
  {
    head: "Condition",
    kind: "main",
    cell: ({ message, link }) => (
      <Link className="alert-text" href={pathOf(link)}>
        {message}
      </Link>
    ),
  },
  {
    head: "Kind",
    cell: ({ type, ended_at }) => (
      <>
        <Badge status={type} tone="bad" /> {ended_at && <Badge status="clearing" tone="good" />}
      </>
    ),
  },
  { head: "Since", cell: ({ started_at }) => <When time={started_at} /> },
  { head: "Alerts", cell: ({ alerts }) => <Clipped text={alerts.join(", ")} /> },
];

export function FiringNow(): ReactNode {
  const state = useResource<Firing>("/api/firing");
  const checked = state.data?.checked_at && (
    <span className="muted">
      checked <When time={state.data.checked_at} />
    </span>
  );
  return (
    <Panel title="Firing now" aside={checked}>
      <Loaded from={state}>
        {({ firing, checked_at, error }) => (
          <>
            {error && (
              <Notice tone="warn">
                The last check failed, so this may be out of date. {error}
              </Notice>
            )}
            <Table
              rows={rowsOf(firing)}
              columns={COLUMNS}
              keyOf={({ condition_id }) => condition_id}
              empty={
                <Empty title="Nothing is firing">
                  {!checked_at && "Dunlin checks only for what an alert asks for."}
                </Empty>
              }
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
