import type { ReactNode } from "react";
import type { Check } from "../../../schema/checks.ts";
import type { TracingStatus } from "../../../schema/traces.ts";
import { useResource } from "../api/queries.ts";
import { Badge, StatusMark } from "../ui/marks.tsx";
import { Loaded } from "../ui/notices.tsx";
import { Facts, Panel } from "../ui/page.tsx";

/** Each read is a request to the collector. */
const REFRESH_MS = 30_000;

function Collector({ status, message }: Check): ReactNode {
  return (
    <StatusMark status={status} tone={status === "warning" ? "warn" : undefined}>
      {status !== "ok" && message}
    </StatusMark>
  );
}

function TracingFacts({ endpoint, service_name, content, collector }: TracingStatus): ReactNode {
  if (endpoint === null) {
    const setting = <code>OTEL_EXPORTER_OTLP_ENDPOINT</code>;
    return <Facts of={{ Tracing: <Badge status="off" />, "To turn it on, set": setting }} />;
  }
  return (
    <Facts
      of={{
        Tracing: <Badge status="on" />,
        "Sent to": <code>{endpoint}</code>,
        Service: <code>{service_name}</code>,
        Content: content ? "messages, arguments, results and errors' texts" : "none",
        Collector: <Collector {...collector} />,
      }}
    />
  );
}

export function Tracing(): ReactNode {
  const status = useResource<TracingStatus>("/api/tracing", { refreshMs: REFRESH_MS });
  return (
    <Panel title="Traces">
      <Loaded from={status}>{(data) => <TracingFacts {...data} />}</Loaded>
    </Panel>
  );
}
