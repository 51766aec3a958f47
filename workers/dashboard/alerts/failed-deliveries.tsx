import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Redelivery, UndeliveredPage, UndeliveredRun } from "../../../schema/deliveries.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useRole } from "../api/session.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { Pager, useFilters } from "../ui/filters.tsx";
import { Badge, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

/** Long enough for a receiver that works. The page shows what comes of a slower one. */
const WAIT_SECONDS = 10;

async function redeliver(runId: string): Promise<void> {
  const url = withQuery(path`/api/runs/${runId}/redeliver`, { wait: WAIT_SECONDS });
  const { failed_deliveries } = await api<Redelivery>("POST", url);
  const again = failed_deliveries.findLast(({ redelivering }) => !redelivering);
  if (again) throw new Error(`It failed again: ${again.error}`);
}

/** `among` names the rows of a list, which move up under the pointer as one goes. */
export function DeliveryActions(props: Redelivery & { among?: string }): ReactNode {
  const { run_id, failed_deliveries, among } = props;
  const isViewer = useRole() === "viewer";
  if (failed_deliveries.length === 0 || isViewer) return null;
  return (
    <div className="row actions alert-actions">
      {failed_deliveries.some(({ redelivering }) => redelivering) ? (
        <Badge status="sending_again" tone="live" />
      ) : (
        <ActionButton act={() => redeliver(run_id)} target={among}>
          Send again
        </ActionButton>
      )}
      <ConfirmButton
        label="Dismiss"
        question="Take this failure off the list? The reply can then no longer be sent again."
        act={() => api("DELETE", path`/api/runs/${run_id}/failed-deliveries`)}
      />
    </div>
  );
}

const COLUMNS: Column<UndeliveredRun>[] = [
  {
    head: "Delivery",
    kind: "main",
    cell: ({ run_id, failed_deliveries }) => (
      <Link className="alert-text" href={path`/runs/${run_id}`}>
        {failed_deliveries.map(({ channel, error }) => (
          <span key={channel + error}>{error}</span>
        ))}
      </Link>
    ),
  },
  { head: "Owner", cell: ({ owner }) => <Clipped text={owner} /> },
  { head: "Turn", cell: ({ started_at }) => <When time={started_at} /> },
];

function Deliveries({ runs }: UndeliveredPage): ReactNode {
  const isViewer = useRole() === "viewer";
  const among = runs.map(({ run_id }) => run_id).join();
  const actions: Column<UndeliveredRun> = {
    head: "Actions",
    cell: (run) => <DeliveryActions {...run} among={among} />,
  };
  return (
    <Table
      rows={runs}
      columns={isViewer ? COLUMNS : [...COLUMNS, actions]}
      keyOf={({ run_id }) => run_id}
      empty={<Empty title="No callback or Slack reply has been given up" />}
    />
  );
}

export function FailedDeliveries(): ReactNode {
  const page = useResource<UndeliveredPage>("/api/failed-deliveries", { query: useFilters() });
  return (
    <>
      <Panel title="Failed deliveries">
        <Loaded from={page}>{(data) => <Deliveries {...data} />}</Loaded>
      </Panel>
      <Pager next={page.data?.next_cursor ?? null} />
    </>
  );
}
