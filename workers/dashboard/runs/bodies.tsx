import type { ReactNode } from "react";
import type { Body, Run } from "../../../schema/runs.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { indented } from "../format.ts";
import { Code } from "../ui/marks.tsx";
import { Problem } from "../ui/notices.tsx";
import { Fold, Panel } from "../ui/page.tsx";

/** Shows nothing unless DEBUG_BODIES was on during the run. */
export function Bodies({ run }: { run: Run }): ReactNode {
  const { data, error } = useResource<{ bodies: Body[] }>(path`/api/runs/${run.id}/bodies`, {
    refreshMs: false,
  });
  if (!data?.bodies.length) return <Problem error={error} />;
  return (
    <Panel title="Model requests and replies">
      {data.bodies.map(({ attempt, step, request, reply }) => (
        <Fold key={attempt} summary={`Request ${attempt}, in step ${step}`}>
          <h3>Request</h3>
          <Code>{indented(request)}</Code>
          <h3>Reply</h3>
          <Code>{indented(reply)}</Code>
        </Fold>
      ))}
    </Panel>
  );
}
